"""A game's box: its rules, and what saving, codes, practice and `simulate` need beside them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, Generic, NamedTuple

from game.core.feats import Feat
from game.core.match import E, Match, Rules, S
from game.core.players import Level, OwnWords, Player
from game.core.topic import Topic
from game.words.language import Language

MOST_PUZZLES: Final = 3
BEST_WORDS: Final = 5


class Lesson(NamedTuple):
    """What a played game has to teach one player."""

    # How near they came to the best, from 0 to 1. None where the program can't know the best.
    share: float | None
    # The positions worth meeting again, the costliest first.
    puzzles: list[Match[Any, Any]]
    # The points lost to each of the game's habits. The keys are stored.
    habits: Mapping[str, float] = {}


class Terms(NamedTuple):
    """What games of words must share to be drawn on one line."""

    words: OwnWords
    target: int


class Showing(NamedTuple):
    """How one player did in a game, for their statistics."""

    score: float
    # None is a penalty, which is never above zero.
    parts: Mapping[Topic | None, int]
    words: Sequence[tuple[str, int]] = ()
    terms: Terms | None = None


def best_of(words: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    """A word that was played twice is listed once, at its best. Of equals, the earlier leads."""
    best: dict[str, int] = {}
    for word, points in sorted(words, key=lambda word: -word[1]):
        best.setdefault(word, points)
    return list(best.items())[:BEST_WORDS]


class Box(ABC, Generic[S, E]):
    rules: Rules[S, E]
    # Of the measure of a solo game.
    less_is_better = False
    # Whether a player's strength is told in points a turn, and not in a final score.
    scored_by_turns = False

    def language(self, options: Any) -> Language | None:
        return None

    def for_table(self, options: Any, players: Sequence[Player]) -> Any:
        """The options that were chosen, less any that mean nothing for these players."""
        return options

    @abstractmethod
    def as_bought(self, options: Any, language: Language | None) -> Any:
        """The same options, but with the pieces that come with the game."""

    @abstractmethod
    def has_bought_pieces(self, options: Any) -> bool: ...

    @abstractmethod
    def usual_options(self, language: Language | None) -> Any: ...

    @abstractmethod
    def is_usual(self, options: Any, player: Player) -> bool:
        """Whether a solo game on these terms could be the daily deal."""

    @abstractmethod
    def solo_terms(self, options: Any, player: Player) -> object:
        """What two solo games must share to be compared. It is stored, so it must not change."""

    @abstractmethod
    def solo_measure(self, state: S) -> int: ...

    @abstractmethod
    def next_event(self, match: Match[S, E], levels: Sequence[Level]) -> E:
        """Chance's or a computer's, in a game with a computer in every seat."""

    def turn_points(self, state: S) -> list[list[int]] | None:
        """For each seat, in a game that is scored turn by turn."""
        return None

    def played_it_all(self, match: Match[S, E], seat: int) -> bool:
        """Whether the seat's game is a person's own, and so fit for their statistics."""
        seating = match.state.seating
        return not (seating.players[seat].bot or seat in seating.stood_in_for)

    def head_starts(self, state: S) -> tuple[int, ...]:
        """The part of each score that its seat began with."""
        return tuple(player.head_start or 0 for player in state.seating.players)

    def came_late(self, match: Match[S, E], seat: int) -> bool:
        return seat >= len(match.players)

    def computers_points(self, level: Level, options: Any, player: Player) -> float:
        """What that level makes in the player's seat. Without it, a game suggests no head start."""
        return 0

    def usual_score(self, options: Any, usual: float, best: float) -> float:
        """Of a player who makes the `usual` points, at a table whose strongest makes the `best`."""
        return usual

    def had_a_vote(self, state: S, seat: int) -> bool:
        """Whether a part of the seat's score was voted in, so that it is no record."""
        return False

    def feats(self, match: Match[S, E]) -> Iterable[Feat]:
        """All that can be told of a finished game, less what a computer did in a person's stead."""
        return ()

    @abstractmethod
    def lesson(self, match: Match[S, E], seat: int) -> Lesson:
        """It takes a whole review, so it is for a worker thread."""

    def expert_score(self, *, alone: bool) -> float | None:
        """The mean of the expert's `Showing.score`, if it has been measured."""
        return None

    @abstractmethod
    def showing(self, state: S, seat: int) -> Showing | None:
        """None for a player who never had a turn."""
