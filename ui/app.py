"""The way from screen to screen."""

from collections.abc import Callable
from typing import Any, Final

from PySide6.QtCore import QObject

from game.core.chance import new_seed
from game.core.match import Match, State
from game.core.players import Player
from ui.controllers.clock import Clock
from ui.controllers.setup import SetupController
from ui.controllers.table import SURPRISE
from ui.controllers.worker import Worker
from ui.i18n import tr
from ui.views.games import GameKind
from ui.views.home import Home
from ui.views.lucky_box.kind import KIND as LUCKY_BOX
from ui.views.notice import Answer, Notice, Words
from ui.views.result import Result
from ui.views.setup import Setup
from ui.views.table import Table
from ui.views.word_dice.kind import KIND as WORD_DICE
from ui.window import Window

KINDS: Final = (WORD_DICE, LUCKY_BOX)


class App(QObject):
    def __init__(self, window: Window, clock: Clock) -> None:
        super().__init__(window)
        self.window = window
        self.worker = Worker(self)
        self._clock = clock
        # At most one game of each kind is in progress. It waits while Home is shown.
        self._tables: dict[GameKind, Table] = {}
        self._last_players: dict[bool, list[Player]] = {}
        self._last_options: dict[GameKind, Any] = {}
        self._quitting: Notice | None = None
        self._home = Home(window, KINDS, self._open_games)
        self._home.chosen.connect(self._set_up)
        self._home.continued.connect(self._continue)
        window.neglected.connect(self._pause_the_clock)
        window.may_close = self._may_close
        self.go_home()

    def go_home(self) -> None:
        self.window.show_screens(self._home)

    def play(self, match: Match[Any, Any], *, paused: bool = False) -> None:
        kind = next(kind for kind in KINDS if kind.rules is match.rules)
        if match.state.finished:
            self._show_result(kind, match, lambda: True)
            return
        self._clear_table(kind)
        table = self._tables[kind] = kind.table(self.window, match, self._clock, self.worker)
        table.kept = True
        table.dismissed.connect(self.go_home)
        table.pause_wanted.connect(self._pause)
        table.controller.finished.connect(lambda: self._finish(kind))
        self._continue(kind, paused=paused)

    def tell(self, title: Words, text: Words) -> None:
        self._ask(title, text, Answer(lambda: tr("OK"), self.window.pop))

    def _open_games(self) -> list[tuple[GameKind, State]]:
        return [(kind, table.controller.state) for kind, table in self._tables.items()]

    def _set_up(self, kind: GameKind, solo: bool) -> None:
        options = self._last_options.get(kind) or kind.first_options()
        players = self._last_players.get(solo, [])
        plan = SetupController(self, kind.rules, players, options, least=1 if solo else 2)
        setup = Setup(self.window, kind, plan)
        setup.dismissed.connect(self.go_home)
        plan.started.connect(lambda match: self._start(kind, match))
        self.window.push(setup)

    def _start(self, kind: GameKind, match: Match[Any, Any]) -> None:
        self._last_players[len(match.players) == 1] = list(match.players)
        self._last_options[kind] = match.options
        if kind not in self._tables:
            self.play(match)
            return
        self._ask(
            lambda: tr("Start a new game?"),
            lambda: tr("A game of {game} is not finished. It would be lost.").format(
                game=kind.title()
            ),
            Answer(lambda: tr("Go back"), self.window.pop),
            Answer(lambda: tr("Start the new game"), lambda: self.play(match)),
        )

    def _continue(self, kind: GameKind, *, paused: bool = True) -> None:
        self.window.show_screens(self._home, self._tables[kind])
        if paused:
            self._pause_the_clock()

    def _finish(self, kind: GameKind) -> None:
        controller = self._tables[kind].controller
        ready_at = self._clock.now() + SURPRISE
        self._show_result(kind, controller.match, lambda: self._clock.now() >= ready_at)
        self._clear_table(kind)

    def _show_result(
        self, kind: GameKind, match: Match[Any, Any], ready: Callable[[], bool]
    ) -> None:
        seating = match.state.seating
        players = [seating.players[seat] for seat in seating.present]

        def rematch() -> None:
            if ready():
                self._start(kind, Match(kind.rules, players, match.options, new_seed()))

        result = Result(self.window, kind, match.state)
        result.dismissed.connect(self.go_home)
        result.rematch_wanted.connect(rematch)
        self.window.show_screens(self._home, result)

    def _clear_table(self, kind: GameKind) -> None:
        if table := self._tables.pop(kind, None):
            table.deleteLater()

    def _pause_the_clock(self) -> None:
        top = self.window.top
        if isinstance(top, Table) and top.controller.against_the_clock:
            self._pause()

    def _pause(self) -> None:
        self._ask(
            lambda: tr("Paused"),
            lambda: tr("The table is covered, and nothing moves until you go on."),
            Answer(lambda: tr("Go on"), self.window.pop),
            Answer(lambda: tr("Home"), self.go_home),
        )

    def _may_close(self) -> bool:
        # Closing again while the question stands is an answer too.
        if not self._tables or self.window.top is self._quitting:
            return True
        self._quitting = self._ask(
            lambda: tr("Quit Kitchen Table?"),
            lambda: tr("A game is not finished. It would be lost."),
            Answer(lambda: tr("Stay"), self.window.pop),
            Answer(lambda: tr("Quit"), self.window.close),
        )
        return False

    def _ask(self, title: Words, text: Words, *answers: Answer) -> Notice:
        notice = Notice(self.window, self.window.top.ground, title, text, answers)
        self.window.push(notice)
        return notice
