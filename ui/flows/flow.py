"""What the flows have in common."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

from game.code import GameCode
from game.core.match import Match
from game.core.players import Player
from ui.controllers.services import Services
from ui.controllers.setup import SetupController
from ui.flows.files import Files
from ui.flows.questions import Questions
from ui.views.game_screens import GameScreens
from ui.window import Window


class Games(Protocol):
    """The application, as its flows see it."""

    window: Window
    services: Services
    questions: Questions
    files: Files
    all_screens: Sequence[GameScreens]

    def set_up(
        self, screens: GameScreens, solo: bool, *, players: Sequence[Player] = ()
    ) -> SetupController: ...
    def use_code(self, code: GameCode) -> None: ...
    def play(self, match: Match[Any, Any]) -> None: ...
    def open_game(self, game_id: str) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def replay(self, game_id: str) -> None: ...
    def review(self, game_id: str) -> None: ...


class Flow:
    def __init__(self, games: Games) -> None:
        self._games, self._window, self._questions = games, games.window, games.questions
        self._services, self._store, self._files = games.services, games.services.store, games.files
