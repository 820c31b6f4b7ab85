"""The head starts of a game that has yet to begin: who gets one, and what has been changed."""

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from game.core.match import Match, Rules
from game.core.players import Player, name_key
from game.head_starts import Handicapper, Suggestion
from game.storage.store import Store

# The seed of the last game that was evened out. If nobody needed points, its record can't say so.
_LAST_EVENED: Final = "evened"


class Lane(NamedTuple):
    player: Player
    points: int
    suggestion: Suggestion


class HeadStarts(QObject):
    changed = Signal()

    def __init__(
        self,
        parent: QObject,
        store: Store,
        rules: Rules[Any, Any],
        table: Callable[[], tuple[Sequence[Player], Any]],
    ) -> None:
        """`table` gives the players and the options, which may still change."""
        super().__init__(parent)
        self._store, self._rules, self._table = store, rules, table
        self._handicapper = Handicapper(store, rules.name)
        # Until the table says, only children get one: those who are new, and these.
        self._for_all: bool | None = None
        self._children: set[str] = set()
        self._typed: dict[str, int] = {}

    @property
    def possible(self) -> bool:
        return len(self._table()[0]) > 1

    @property
    def evened(self) -> bool:
        return bool(self._for_all) and self.possible

    @property
    def most(self) -> int:
        return self._rules.most_head_start(self._table()[1])

    @property
    def points(self) -> list[int]:
        """It reads no history unless somebody is to have a head start."""
        players = self._table()[0]
        if self.possible and any(map(self._gets_one, players)):
            return [lane.points for lane in self.lanes]
        return [0] * len(players)

    @property
    def lanes(self) -> list[Lane]:
        players, options = self._table()
        lanes = []
        for player, found in zip(players, self._handicapper.suggest(players, options), strict=True):
            points = min(self._typed.get(name_key(player.name), found.head_start), self.most)
            lanes.append(Lane(player, points if self._gets_one(player) else 0, found))
        return lanes

    def follow(self, last: Match[Any, Any]) -> None:
        """Those who could have a head start in that game have it worked out again."""
        had = [seat for seat, player in enumerate(last.players) if player.head_start]
        players = [last.state.seating.players[seat] for seat in had]
        self._children = {name_key(player.name) for player in players if player.child}
        evened = self._store.settings.get(_LAST_EVENED, "") == last.seed
        self._for_all = True if evened or len(self._children) < len(had) else None
        self.changed.emit()

    def choose(self, *, for_all: bool) -> None:
        """For all or for nobody."""
        self._for_all = for_all
        if not for_all:
            self._typed.clear()
        self.changed.emit()

    def change(self, place: int, points: int) -> None:
        self._typed[name_key(self._table()[0][place].name)] = max(0, min(points, self.most))
        self.changed.emit()

    def reset(self) -> None:
        self._typed.clear()
        self.changed.emit()

    def give(self, seed: str) -> list[Player]:
        """The players, as they begin the game with that seed."""
        if self.evened:
            self._store.settings.set(_LAST_EVENED, seed)
        starts = zip(self._table()[0], self.points, strict=True)
        return [replace(player, head_start=points or None) for player, points in starts]

    def _gets_one(self, player: Player) -> bool:
        if self._for_all is not None:
            return self._for_all
        had_one = name_key(player.name) in self._children
        return player.child and (had_one or not self._handicapper.has_history(player))
