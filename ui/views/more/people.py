"""The players whom the program remembers."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from game.core.players import Player
from ui.i18n import tr
from ui.theme import px, target
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action, Words
from ui.widgets.controls.button import Button, Kind, line_up
from ui.widgets.controls.entry import ListEntry
from ui.widgets.controls.entry_list import EntryList
from ui.widgets.drawing.art import draw_players
from ui.widgets.table.avatar import avatar_picture
from ui.wording.word_dice import wishes_in_words


class People(TitledScreen):
    """Also serves to pick one of them. `otherwise` is the answer for none of them."""

    def __init__(
        self,
        window: QWidget,
        title: Words,
        players: Callable[[], Sequence[Player]],
        actions: Callable[[Player], Sequence[Action]],
        otherwise: Action | None = None,
    ) -> None:
        super().__init__(window, "wood")
        self._words, self._players, self._actions = title, players, actions
        self._otherwise = otherwise
        self.otherwise = Button(self, otherwise.run if otherwise else None, Kind.GOLD)
        self.list = EntryList(self, when_empty=draw_players)

    def fill(self) -> None:
        self.name(self._words())
        self.otherwise.setVisible(self._otherwise is not None)
        if self._otherwise:
            self.otherwise.say(self._otherwise.label, "Enter")
        entries = [
            ListEntry(
                player.name, wishes_in_words(player), avatar_picture(player), self._actions(player)
            )
            for player in self._players()
        ]
        self.list.show_all(
            self._words(),
            entries,
            tr("Nobody yet. Whoever plays under their own name is remembered."),
        )

    def arrange(self) -> None:
        area = self.body().centred(w=max(px(960), 860))
        line_up(area.top(target(50) if self._otherwise else 0, px(10)), [self.otherwise], px(320))
        area.put(self.list)
