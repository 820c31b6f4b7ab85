"""What the shared screens need to know of a game. Each game's folder has one `GameScreens`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from game.core.match import Match, Rules
from game.core.players import Player
from game.host.scripts import Goal, Script
from game.words.language import Language
from ui.controllers.pieces import OwnPieces
from ui.controllers.services import Services
from ui.controllers.worker import Worker
from ui.views.home.tile import HomeTile
from ui.views.more.editor import Editor
from ui.views.practice.coach import CoachScreen
from ui.views.practice.drill import Drill
from ui.views.practice.outcome import Outcome
from ui.views.practice.themes import CourseScreens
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
class Standing:
    """A player's line on the result."""

    parts: Sequence[tuple[str, int]]
    note: str = ""


@dataclass(frozen=True)
class ScorePart:
    """A part of a `Standing`, as the reveal presents it."""

    meaning: str
    pieces: Sequence[Drawing]


S = TypeVar("S", bound=Screen, covariant=True)


@dataclass(frozen=True)
class Tool(Generic[S]):
    """A screen that only one game has, and the tile that leads to it."""

    title: str
    text: str
    picture: Drawing
    screen: Callable[[QWidget, Services], S]


@dataclass(frozen=True, eq=False)
class GameScreens:
    tile: HomeTile
    rules: Rules[Any, Any]
    badge: Drawing
    # A few characters, shown on the game's own pieces.
    spelt: Callable[[str], Drawing]
    book: Callable[[], Book]
    first_options: Callable[[], Any]
    # For the chosen options and the players.
    options: Callable[[Any, Sequence[Player]], list[Option]]
    house_rules: Callable[[Any], list[Option]]
    has_helps: bool
    seat_words: Callable[[], SeatWords]
    # The options that bring in the family's own dice or deck, if it has any, and their name.
    own_pieces: OwnPieces
    pieces: Callable[[], str]
    table: Callable[[QWidget, Match[Any, Any], Services, Script, bytes], Table]
    lesson: Callable[[QWidget, Services], LessonOverlay]
    # These read a state.
    # A table for the printed sheet, its heading first.
    details: Callable[[Any], list[list[str]]]
    standing: Callable[[Any, int], Standing]
    verdict: Callable[[Any], str]
    # A daily deal's result, to be copied.
    boast: Callable[[Any], str]
    # A solo game's measure in words.
    solo_score: Callable[[int], str]
    coach: Callable[[QWidget, Match[Any, Any], Worker], CoachScreen[Any]]
    # Slow. It is told where the player took over.
    judge_puzzle: Callable[[Match[Any, Any], int], Outcome]
    course: CourseScreens
    drill: Callable[[QWidget, Services], Drill[Any]]
    # Of the scores over time, and of the share of the best.
    chart_titles: Callable[[], tuple[str, str]]
    # Slow. What the move that a replay shows after so many events lost, and a better one.
    remark: Callable[[Match[Any, Any], int], Words]
    # By the keys of a `Lesson`'s habits.
    habit_names: Callable[[], dict[str, str]] = dict
    youngest_starts: bool = False
    # Whether, with these options, one seat goes before the others.
    has_first_seat: Callable[[Any], bool] = lambda options: True
    # "How to score more", with examples in that language.
    guide: Callable[[Language | None], Book] | None = None
    # Whether the winner has earned a crown. Somebody who plays alone always wins.
    crowns: Callable[[Any], bool] = lambda state: True
    # Slow. For a game whose puzzles show the points to look for.
    puzzle_goal: Callable[[Match[Any, Any]], Goal | None] = lambda match: None
    ladder: Callable[[Any], list[Rung]] = lambda state: []
    # For a game whose winner is not plain at the table: each part of a standing, in its order.
    reveal: Callable[[Any], list[ScorePart]] = lambda state: []
    # The words of a finished game, for their meanings.
    glossary: Callable[[Any], list[Headword]] = lambda state: []
    # Behind More, and behind Practise.
    editors: Callable[[], list[Tool[Editor[Any]]]] = list
    aids: Callable[[], list[Tool[Screen]]] = list
    # For a game of words, the language that it was last played in.
    language: Callable[[Services], Language | None] = lambda services: None
    # Loads what a game with these options will need. It runs off the UI thread, during set-up.
    warm_up: Callable[[Any], object] = lambda options: None
    # Frees that again, when another game is played.
    put_away: Callable[[], None] = lambda: None
