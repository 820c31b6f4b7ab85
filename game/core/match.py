"""A game in play: its events, and the states that they add up to."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import reduce
from typing import Any, Final, Generic, Protocol, TypeVar

from msgspec.structs import replace

from game.core.errors import BadInput, Cause
from game.core.players import MOST_HEAD_START, HintRule, Join, Player, Rename, Seating


class State(Protocol):
    """What the states of every game can say. Each is a frozen msgspec Struct."""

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

# To spare memory, a match keeps this many of its latest states, and one in this many of the rest.
_STATES_KEPT: Final = 256


@dataclass(frozen=True)
class Rules(Generic[S, E]):
    """All that records, matches and commands need to know of a game."""

    name: str
    most_players: int
    options_type: type[Any]
    event_type: Any
    start: Callable[[Seating, Any], S]
    apply: Callable[[S, E], S]
    # The language of a player's words unless they have their own. None in a game without words.
    table_words: Callable[[Any], str | None] = lambda options: None
    # An event from a file, in the one spelling that it is kept in.
    tidy: Callable[[S, E], E] = lambda state, event: event
    hint_rule: Callable[[Any], HintRule] = lambda options: None
    most_head_start: Callable[[Any], int] = lambda options: MOST_HEAD_START


class Match(Generic[S, E]):
    def __init__(
        self, rules: Rules[S, E], players: Sequence[Player], options: Any, seed: str
    ) -> None:
        if not 1 <= len(players) <= rules.most_players:
            raise BadInput(
                Cause.PLAYER_COUNT, game=rules.name, most=rules.most_players, found=len(players)
            )
        most = rules.most_head_start(options)
        for seat, player in enumerate(players):
            if not 0 <= (player.head_start or 0) <= most:
                detail = f"expected 0 to {most}, not {player.head_start}"
                raise BadInput(Cause.BAD_VALUE, field=f"players[{seat}].head_start", detail=detail)
        self.rules = rules
        # A head start of 0 is none, and needs no newer format.
        self.players = tuple(replace(each, head_start=each.head_start or None) for each in players)
        self.options = options
        self.seed = seed
        self._events: list[E] = []
        self._states = {0: rules.start(Seating(self.players), options)}

    @property
    def state(self) -> S:
        return self._states[len(self._events)]

    @property
    def events(self) -> Sequence[E]:
        return self._events

    @property
    def arrivals(self) -> tuple[Player, ...]:
        """Every seat's player as they sat down, latecomers too."""
        if len(self.state.seating.players) == len(self.players):
            return self.players
        return (*self.players, *(event.who for event in self._events if isinstance(event, Join)))

    def state_before(self, index: int) -> S:
        index = range(len(self._events) + 1)[index]
        if index not in self._states:
            # It is then kept too, so that going through a game in order replays each event once.
            kept = next(at for at in range(index, -1, -1) if at in self._states)
            events = self._events[kept:index]
            self._states[index] = reduce(self.rules.apply, events, self._states[kept])
        return self._states[index]

    def steps(self) -> Iterator[tuple[S, E, S]]:
        """Each event, between the state before it and the state after."""
        state = self._states[0]
        for event in self._events:
            before, state = state, self.rules.apply(state, event)
            yield before, event, state

    def last_place(self, kind: type, before: int | None = None) -> int:
        """That of the latest event of a kind."""
        places = range(len(self._events))[:before]
        return next(at for at in reversed(places) if isinstance(self._events[at], kind))

    def play(self, event: E) -> S:
        """Add an event, or raise IllegalMove and change nothing."""
        state = self.rules.apply(self.state, event)
        self._events.append(event)
        played = len(self._events)
        self._states[played] = state
        if played % _STATES_KEPT:
            self._states.pop(played - _STATES_KEPT, None)
        return state

    def rewind(self, index: int) -> None:
        """Take back event `index` and all after it."""
        left = len(self._events[:index])
        self._states[left] = self.state_before(left)
        self._states = {at: state for at, state in self._states.items() if at <= left}
        del self._events[left:]

    def copy(self) -> "Match[S, E]":
        other = copy(self)
        other._events, other._states = list(self._events), dict(self._states)
        return other

    def at_the_start(self) -> "Match[S, E]":
        return Match(self.rules, self.players, self.options, self.seed)

    def renamed(self, names: Sequence[str]) -> "Match[S, E]":
        """A copy in which each seat's last name is the one given. Nothing is replayed."""
        last = {
            event.player: at for at, event in enumerate(self._events) if isinstance(event, Rename)
        }

        def with_names(state: Any, played: int) -> Any:
            players = list(state.seating.players)
            for seat, name in enumerate(names[: len(players)]):
                if last.get(seat, -1) < played:
                    players[seat] = replace(players[seat], name=name)
            return replace(state, seating=replace(state.seating, players=tuple(players)))

        events: list[Any] = list(self._events)
        for seat, name in enumerate(names):
            if seat in last:
                events[last[seat]] = Rename(seat, name)
        joins = (at for at, event in enumerate(events) if isinstance(event, Join))
        for seat, at in enumerate(joins, len(self.players)):
            if seat not in last and seat < len(names):
                events[at] = replace(events[at], who=replace(events[at].who, name=names[seat]))
        other = copy(self)
        other._events = events
        other._states = {at: with_names(state, at) for at, state in self._states.items()}
        other.players = other._states[0].seating.players
        return other
