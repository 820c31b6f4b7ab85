"""Coach as I play: from a mistake at the table to the coach's board, and back."""

from collections.abc import Callable
from typing import Any

from game.core.match import Match
from ui.controllers.table import unless_too_soon
from ui.flows.flow import Games
from ui.views.game_screens import GameScreens
from ui.views.practice.watching import Mistake, MistakeScreen, Watching
from ui.views.table.table import Table


def watch(
    games: Games,
    screens: GameScreens,
    table: Table,
    sit_down_again: Callable[[Match[Any, Any]], object],
) -> None:
    """Luck is drawn from the seed, so a move that is made again meets the same dice or numbers."""
    game, window, services = table.controller, games.window, games.services

    def show(mistake: Mistake) -> None:
        def again() -> None:
            match = game.match.copy()
            match.rewind(mistake.event)
            # First, so that the old table has saved for the last time.
            window.pop()
            window.pop()
            sit_down_again(match)

        screen = games.questions.open(MistakeScreen(window, table.ground, services.worker, mistake))
        screen.again.clicked.connect(unless_too_soon(services.clock, again))
        screen.carry_on.clicked.connect(unless_too_soon(services.clock, window.pop))

    Watching(table, screens.practice.watch).noticed.connect(show)
