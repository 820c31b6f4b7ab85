"""Practise: today's session, and four tiles for all the rest."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from ui.controllers.today import TodayController
from ui.i18n import tr
from ui.theme import px
from ui.views.game_screens import GameScreens
from ui.views.practice.today import TodayCard
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action
from ui.widgets.controls.button import Button
from ui.widgets.controls.picture_tile import PictureTile
from ui.widgets.drawing.area import put_each
from ui.wording.word_languages import language_wordings


class PracticeScreen(TitledScreen):
    """It stays beneath whatever is played from it, so that Back comes here."""

    def __init__(
        self,
        window: QWidget,
        screens: GameScreens,
        today: TodayController,
        actions: Callable[[], Sequence[Action]],
    ) -> None:
        super().__init__(window, "wood")
        self._screens, self._course, self._actions = screens, today.course, actions
        self.card = TodayCard(self, screens, today)
        self.tiles = [PictureTile(self) for _ in actions()]
        self.aids = [Button(self, icon="book") for _ in screens.practice.aids()]
        self.words = Button(self, self._change_language, icon="speech")
        self.who = Button(self)
        self.corner = [*self.aids, self.words, self.who]

    def fill(self) -> None:
        course = self._course
        self.name(tr("Practise"), self._screens.tile.title())
        self.card.fill()
        for tile, action in zip(self.tiles, self._actions(), strict=True):
            tile.show_action(action)
        for button, aid in zip(self.aids, self._screens.practice.aids(), strict=True):
            button.say(aid.title)
            button.setAccessibleDescription(aid.text)
        self.words.setVisible(course.language is not None)
        self.words.say(language_wordings()[course.language].nouns if course.language else "")
        self.who.say(tr("Write your name") if course.is_alone else tr("Someone else"))

    def arrange(self) -> None:
        area = self.body().inset(px(14), 0)
        area.bottom(px(10))
        area.left(area.w * 0.61, px(18)).put(self.card)
        put_each(self.tiles, area.rows(len(self.tiles), px(12)))

    def _change_language(self) -> None:
        self._course.next_language()
        self.refresh()
