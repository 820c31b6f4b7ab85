"""What the shared screens need to know of a game. Each game's folder has one `GameScreens`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from game.core.feats import Feat
from game.core.match import Match, Rules, State
from game.core.players import Player
from game.host.scripts import Goal, Script
from game.words.language import Language
from ui.controllers.pieces import OwnPieces
from ui.controllers.services import Services
from ui.controllers.worker import Worker
from ui.presenters.result import Ending, Standing
from ui.views.home.tile import HomeTile
from ui.views.more.editor import Editor
from ui.views.practice.drill import Drill
from ui.views.practice.outcome import Outcome
from ui.views.practice.review import ReviewScreen
from ui.views.practice.themes import CourseScreens
from ui.views.practice.watching import Watch
from ui.views.screen import Screen
from ui.views.table.lesson import LessonOverlay
from ui.views.table.rule_book import Book
from ui.views.table.table import Table
from ui.widgets.controls.action import Words
from ui.widgets.controls.option_row import Option
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.table.ladder import Rung
from ui.wording.glossary import Headword
from ui.wording.seats import SeatWords


@dataclass(frozen=True)
class ScorePart:
    """A part of a `Standing`, as the reveal presents it."""

    meaning: str
    pieces: Sequence[Drawing]


S = TypeVar("S", bound=State)
E = TypeVar("E")
Options = TypeVar("Options")
Shown = TypeVar("Shown", bound=Screen, covariant=True)


@dataclass(frozen=True)
class Tool(Generic[Shown]):
    """A screen that only one game has, and the tile that leads to it."""

    title: str
    text: str
    picture: Drawing
    screen: Callable[[QWidget, Services], Shown]


@dataclass(frozen=True)
class ForSetup(Generic[Options]):
    first_options: Callable[[], Options]
    # For the chosen options, the players, and the places of those who have phones.
    options: Callable[[Options, Sequence[Player], set[int]], list[Option]]
    # The options that bring in the family's own dice or deck, if it has any, and their name.
    own_pieces: OwnPieces
    pieces: Callable[[], str]
    house_rules: Callable[[Options], list[Option]] = lambda options: []
    has_helps: bool = False
    youngest_starts: bool = False
    # Whether, with these options, one seat goes before the others.
    has_first_seat: Callable[[Options], bool] = lambda options: True
    # Loads what a game with these options will need. It runs off the UI thread.
    warm_up: Callable[[Options], object] = lambda options: None


@dataclass(frozen=True)
class ForResults(Generic[S]):
    # A table for the printed sheet, its heading first.
    details: Callable[[S], list[list[str]]]
    standing: Callable[[S, int], Standing]
    verdict: Callable[[S], str]
    # A daily deal's result, to be copied.
    boast: Callable[[S], str]
    # A solo game's measure in words.
    solo_score: Callable[[int], str]
    # Whether the winner has earned a crown. Somebody who plays alone always wins.
    crowns: Callable[[S], bool] = lambda state: True
    ladder: Callable[[S], list[Rung]] = lambda state: []
    # For a game whose winner is not plain at the table: each part of a standing, in its order.
    reveal: Callable[[S], list[ScorePart]] = lambda state: []
    # The words of a finished game, for their meanings.
    glossary: Callable[[S], list[Headword]] = lambda state: []

    def ending(self, state: S, feats: Mapping[int, Feat]) -> Ending:
        standing, verdict = partial(self.standing, state), partial(self.verdict, state)
        return Ending(state, standing, verdict, self.crowns(state), feats)


@dataclass(frozen=True)
class ForPractice(Generic[S, E]):
    coach: Callable[[QWidget, Match[S, E], Worker], ReviewScreen[Any]]
    watch: Watch
    # Slow. What the move that a replay shows after so many events lost, and a better one.
    remark: Callable[[Match[S, E], int], Words]
    # Slow. It is told where the player took over.
    judge_puzzle: Callable[[Match[S, E], int], Outcome]
    course: CourseScreens
    drill: Callable[[QWidget, Services, Language | None], Drill[Any]]
    # "How to score more", with examples in that language.
    guide: Callable[[Language | None], Book]
    # On the card of today's session. It is about as high as it is wide.
    picture: Drawing
    # A few characters, shown on the game's own pieces.
    spelt: Callable[[str], Drawing]
    # Of the scores over time, and of the share of the best.
    chart_titles: Callable[[], tuple[str, str]]
    # By the keys of a review's habits.
    habit_names: Callable[[], dict[str, str]]
    # Slow. For a game whose puzzles show the points to look for.
    puzzle_goal: Callable[[Match[S, E]], Goal | None] = lambda match: None
    aids: Callable[[], list[Tool[Screen]]] = list
    # For a game of words, the language that it was last played in.
    language: Callable[[Services], Language | None] = lambda services: None


@dataclass(frozen=True, eq=False)
class GameScreens:
    tile: HomeTile
    rules: Rules[Any, Any]
    badge: Drawing
    book: Callable[[], Book]
    seat_words: Callable[[], SeatWords]
    table: Callable[[QWidget, Match[Any, Any], Services, Script, bytes], Table]
    lesson: Callable[[QWidget, Services, Language | None], LessonOverlay]
    setup: ForSetup[Any]
    results: ForResults[Any]
    practice: ForPractice[Any, Any]
    # Behind More.
    editors: Callable[[], list[Tool[Editor[Any]]]]
    # Frees what `warm_up` loaded, when another game is played.
    put_away: Callable[[], None] = lambda: None
