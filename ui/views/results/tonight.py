"""Tonight: everybody's best moments and wins of this evening, across both games."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from game.core.feats import Feat
from ui.controllers.history import Tally, Wins
from ui.i18n import tr
from ui.theme import px
from ui.views.home.tile import HomeTile
from ui.views.screen import TitledScreen
from ui.widgets.controls.entry import ListEntry
from ui.widgets.controls.entry_list import EntryList
from ui.widgets.table.avatar import avatar_picture
from ui.widgets.table.tally_strip import TallyStrip, Winner
from ui.wording.feats import feat_in_words
from ui.wording.rich import Rich


def fill_strip(strip: TallyStrip, tally: Tally) -> None:
    games = tr("%n game(s)", None, tally.games)
    winners = [
        Winner(w.player.token or 0, w.player.name, w.total) for w in tally.players if w.total
    ]
    strip.show_tally(tr("Tonight"), games, winners)
    spoken = [f"{w.name}: {tr('%n win(s)', None, w.wins)}" for w in winners]
    strip.setAccessibleName(". ".join([f"{tr('Tonight')}: {games}", *spoken]))


class Tonight(TitledScreen):
    def __init__(
        self,
        window: QWidget,
        ground: str,
        tally: Tally,
        feats: Sequence[Sequence[Feat]],
        tiles: Sequence[HomeTile],
    ) -> None:
        """The `feats` are in the order of the tally's players."""
        super().__init__(window, ground)
        self._tally, self._feats, self._tiles = tally, feats, tiles
        self.list = EntryList(self)

    def fill(self) -> None:
        self.name(tr("Tonight"), tr("%n game(s)", None, self._tally.games))
        everyone = zip(self._tally.players, self._feats, strict=True)
        entries = [self._entry(w, feats) for w, feats in everyone if w.total or not w.player.bot]
        self.list.show_all(tr("Tonight"), entries)

    def arrange(self) -> None:
        self.body().centred(w=max(px(1100), 988)).put(self.list)

    def _entry(self, wins: Wins, feats: Sequence[Feat]) -> ListEntry:
        told = [feat_in_words(feat) for feat in feats[:2]]
        first, *more = told or ["" if wins.player.bot else tr("Thanks for playing!")]
        won = [f"{t.title()}: {n}" for t in self._tiles if (n := wins.by_game.get(t.game))]
        return ListEntry(
            wins.player.name,
            Rich(((first, "^"), *((f" · {each}", "") for each in more))),
            avatar_picture(wins.player, crowned=wins.total == self._tally.players[0].total),
            figure=tr("%n win(s)", None, wins.total) if wins.total else "",
            note=" · ".join(won) if len(won) > 1 else "",
        )
