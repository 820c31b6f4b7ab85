"""What the shared screens need to know of a game. Each game's folder has one `GameKind`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from game.core.match import Match, Rules
from ui.controllers.clock import Clock
from ui.controllers.worker import Worker
from ui.views.table import Table
from ui.widgets.picture import Drawing


@dataclass(frozen=True)
class Option:
    field: str
    title: str
    choices: Sequence[tuple[object, str]]
    meaning: str


@dataclass(frozen=True)
class Standing:
    """A player's line on the result."""

    parts: Sequence[tuple[str, int]]
    note: str = ""


@dataclass(frozen=True)
class GameKind:
    rules: Rules[Any, Any]
    ground: str
    picture: Drawing
    title: Callable[[], str]
    blurb: Callable[[], str]
    first_options: Callable[[], Any]
    # For the chosen options and the number of players.
    options: Callable[[Any, int], list[Option]]
    table: Callable[[QWidget, Match[Any, Any], Clock, Worker], Table]
    # These three read a state.
    progress: Callable[[Any], str]
    standing: Callable[[Any, int], Standing]
    verdict: Callable[[Any], str]
