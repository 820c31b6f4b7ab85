"""The family's table for today's deal: who has played, how well, and who has yet to."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ui.controllers.daily import Contender, DailyController
from ui.i18n import day_in_words, tr
from ui.theme import Weight, px, target
from ui.views.game_screens import GameScreens
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action
from ui.widgets.controls.base import Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.entry import ListEntry
from ui.widgets.controls.entry_list import EntryList
from ui.widgets.controls.picture import Picture
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.avatar import avatar_picture
from ui.wording.word_languages import language_wordings


class DailyScreen(TitledScreen):
    # A player, who wants to begin, to go on, or to see their result.
    chosen = Signal(object)
    newcomer_wanted = Signal()

    def __init__(self, window: QWidget, screens: GameScreens, daily: DailyController) -> None:
        super().__init__(window, screens.tile.ground)
        self._screens, self._daily = screens, daily
        self._next: Contender | None = None
        self._picture = Picture(self, screens.tile.picture)
        self.headline = Label(self, Style(32, Weight.BLACK, align="centre"))
        self._text = Label(self, Style(19, tone="soft_paper", align="centre"))
        self.play = Button(self, self._play, Kind.GOLD)
        self.newcomer = Button(self, self.newcomer_wanted.emit, icon="plus")
        self.list = EntryList(self)

    def fill(self) -> None:
        places = self._daily.places()
        self.name(
            tr("Daily deal"), f"{self._screens.tile.title()} · {day_in_words(self._daily.day)}"
        )
        results = [result for place in places if (result := _result(place)) is not None]
        leaders = [place for place in places if len(results) > 1 and _result(place) == results[0]]
        if len(leaders) == 1:
            self.headline.say(tr("{name} is in the lead").format(name=leaders[0].player.name))
        else:
            self.headline.say(tr("Level at the top!") if leaders else tr("Who is playing?"))
        self._text.say(tr("One try each, with the same luck for everyone."))
        unfinished = (place for place in places if not (place.daily and place.daily.game.finished))
        self._next = next(unfinished, None)
        self.play.setVisible(self._next is not None)
        if self._next:
            self.play.say(tr("Play as {name}").format(name=self._next.player.name), "Enter")
        self.newcomer.say(tr("Someone new"))
        entries = [self._entry(place, place in leaders) for place in places]
        self.list.show_all(tr("Daily deal"), entries)

    def arrange(self) -> None:
        area = self.body()
        side = area.left(max(px(400), 330), px(22)).centred(h=px(560))
        area.put(self.list)
        side.bottom(target(48), px(10)).put(self.newcomer)
        side.bottom(target(56), px(14)).put(self.play)
        side.bottom(line_height(19, 2), px(4)).put(self._text)
        side.bottom(line_height(32, 2), px(8)).put(self.headline)
        side.put(self._picture)

    def _entry(self, place: Contender, leads: bool) -> ListEntry:
        game = place.daily.game if place.daily else None
        language = place.daily.language if place.daily else None
        notes = [
            *[tr("%n day(s) in a row", None, place.streak)] * bool(place.streak),
            *(each.nouns for code, each in language_wordings().items() if code == language),
            *[tr("with hints")] * bool(game and game.hinted),
            *[tr("sets no record")] * bool(game and game.amended and not game.hinted),
        ]
        if place.daily and place.daily.deleted:
            notes.append(tr("deleted"))
        verb = tr("Play") if not game else tr("Result") if game.finished else tr("Continue")
        result = _result(place)
        return ListEntry(
            place.player.name,
            " · ".join(notes),
            avatar_picture(place.player, crowned=leads),
            [Action(verb, partial(self.chosen.emit, place.player))],
            "" if result is None else self._screens.results.solo_score(result),
        )

    def _play(self) -> None:
        if self._next:
            self.chosen.emit(self._next.player)


def _result(place: Contender) -> int | None:
    return place.daily.result if place.daily else None
