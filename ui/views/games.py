"""What the shared screens need to know of a game. Each game's folder has one `GameKind`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from game.core.match import Match, Rules
from ui.controllers.services import Services
from ui.views.rule_book import Book
from ui.views.table import Table
from ui.widgets.ladder import Rung
from ui.widgets.option_row import Option
from ui.widgets.picture import Drawing


@dataclass(frozen=True)
class Standing:
    """A player's line on the result."""

    parts: Sequence[tuple[str, int]]
    note: str = ""


@dataclass(frozen=True, eq=False)
class GameKind:
    rules: Rules[Any, Any]
    ground: str
    picture: Drawing
    title: Callable[[], str]
    blurb: Callable[[], str]
    book: Callable[[], Book]
    first_options: Callable[[], Any]
    # For the chosen options and the number of players.
    options: Callable[[Any, int], list[Option]]
    house_rules: Callable[[Any], list[Option]]
    has_helps: bool
    table: Callable[[QWidget, Match[Any, Any], Services], Table]
    lesson: Callable[[QWidget, Services], Table]
    # These read a state.
    progress: Callable[[Any], str]
    standing: Callable[[Any, int], Standing]
    verdict: Callable[[Any], str]
    ladder: Callable[[Any], list[Rung]] = lambda state: []
