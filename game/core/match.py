"""A game in play: its events, and the states that they add up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from game.core.errors import BadInput
from game.core.players import Player, Seating


class State(Protocol):
    """What the states of every game can say."""

    @property
    def seating(self) -> Seating: ...
    @property
    def finished(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


S = TypeVar("S", bound=State)
E = TypeVar("E")


@dataclass(frozen=True)
class Rules(Generic[S, E]):
    """All that records, matches and commands need to know of a game."""

    name: str
    most_players: int
    options_type: type[Any]
    event_type: Any
    start: Callable[[Seating, Any], S]
    apply: Callable[[S, E], S]


class Match(Generic[S, E]):
    def __init__(
        self, rules: Rules[S, E], players: Sequence[Player], options: Any, seed: str
    ) -> None:
        if not 1 <= len(players) <= rules.most_players:
            raise BadInput(
                f"{rules.name} is for 1 to {rules.most_players} players, not {len(players)}"
            )
        self.rules = rules
        self.players = tuple(players)
        self.options = options
        self.seed = seed
        self._events: list[E] = []
        self._states = [rules.start(Seating(self.players), options)]

    @property
    def state(self) -> S:
        return self._states[-1]

    @property
    def events(self) -> Sequence[E]:
        return self._events

    def state_before(self, index: int) -> S:
        return self._states[index]

    def play(self, event: E) -> S:
        """Add an event, or raise IllegalMove and change nothing."""
        self._states.append(self.rules.apply(self.state, event))
        self._events.append(event)
        return self.state

    def rewind(self, index: int) -> None:
        """Take back event `index` and all after it."""
        del self._events[index:]
        del self._states[index + 1 :]
