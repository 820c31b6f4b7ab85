"""Tonight: everybody's wins of this evening, across both games."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ui.controllers.history import Tally, Wins
from ui.i18n import tr
from ui.theme import px
from ui.views.home.tile import HomeTile
from ui.views.screen import TitledScreen
from ui.widgets.controls.entry import ListEntry
from ui.widgets.controls.entry_list import EntryList
from ui.widgets.table.avatar import avatar_picture
from ui.widgets.table.tally_strip import TallyStrip, Winner


def fill_strip(strip: TallyStrip, tally: Tally) -> None:
    games = tr("%n game(s)", None, tally.games)
    winners = [Winner(w.player.token or 0, w.player.name, w.total) for w in tally.players]
    strip.show_tally(tr("Tonight"), games, winners)
    spoken = [f"{w.name}: {tr('%n win(s)', None, w.wins)}" for w in winners if w.wins]
    strip.setAccessibleName(". ".join([f"{tr('Tonight')}: {games}", *spoken]))


class Tonight(TitledScreen):
    def __init__(
        self, window: QWidget, ground: str, tally: Tally, tiles: Sequence[HomeTile]
    ) -> None:
        super().__init__(window, ground)
        self._tally, self._tiles = tally, tiles
        self.list = EntryList(self)

    def fill(self) -> None:
        games = tr("%n game(s)", None, self._tally.games)
        self.name(tr("Tonight"), games + " · " + tr("Six hours without a move end an evening."))
        self.list.show_all(tr("Tonight"), [self._entry(wins) for wins in self._tally.players])

    def arrange(self) -> None:
        self.body().centred(w=max(px(960), 860)).put(self.list)

    def _entry(self, wins: Wins) -> ListEntry:
        played = [tile for tile in self._tiles if tile.game in wins.by_game]
        return ListEntry(
            wins.player.name,
            " · ".join(f"{tile.title()}: {wins.by_game[tile.game]}" for tile in played),
            avatar_picture(wins.player, crowned=wins.total == self._tally.players[0].total),
            figure=tr("%n win(s)", None, wins.total),
        )
