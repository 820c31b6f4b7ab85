"""A stored game, looked at a move at a time. It stands in for the host, and takes no move."""

from typing import Generic

from game.core.match import E, Match, S
from game.host.effects import Changed, Effect
from game.host.host import Host
from game.host.intents import Intent, ShowMove
from game.host.views import V


class Replay(Generic[S, E, V]):
    def __init__(self, host: Host[S, E, V], whole: Match[S, E]) -> None:
        """The host has a match of its own, with the same start, which is wound to and fro."""
        self._host, self._events = host, tuple(whole.events)
        self._snapshots = host.snapshots_of(whole)
        self.moves = len(self._snapshots)
        self.at = 0
        host.match.rewind(0)
        if self.moves:
            self._show(0)

    def act(self, seat: int | None, intent: Intent, now: float) -> list[Effect]:
        if not isinstance(intent, ShowMove):
            return []
        self._show(max(0, min(intent.move, self.moves - 1)))
        return [Changed()]

    def room_view(self, asked: int | None = None) -> V:
        """Moves that are still secret are not among those shown, so nothing need be hidden."""
        active = self._host.active
        return self._host.view(asked if active is None else active)

    def _show(self, move: int) -> None:
        self.at, match, snapshot = move, self._host.match, self._snapshots[move]
        match.rewind(snapshot.events)
        for event in self._events[len(match.events) : snapshot.events]:
            match.play(event)
        self._host.show(snapshot)
