"""The way from screen to screen."""

from collections.abc import Callable
from typing import Any, Final

from PySide6.QtCore import QObject

from game.core.chance import new_seed
from game.core.match import Match, State
from game.core.players import Player
from ui.appearance import Appearance
from ui.asides import Asides
from ui.controllers.clock import Clock
from ui.controllers.services import Services
from ui.controllers.settings import SettingsController
from ui.controllers.setup import SetupController
from ui.controllers.table import SURPRISE
from ui.controllers.worker import Worker
from ui.i18n import tr
from ui.sound import Sound, Speaker
from ui.views.games import GameKind
from ui.views.home import Home
from ui.views.lucky_box.kind import KIND as LUCKY_BOX
from ui.views.notice import Answer, Notice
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
        self.services = Services(clock, Worker(self), SettingsController(self), Speaker(self))
        Appearance(window, self.services)
        self.asides = Asides(window, self.services)
        # At most one game of each kind is in progress. It waits while Home is shown.
        self._tables: dict[GameKind, Table] = {}
        self._last_players: dict[bool, list[Player]] = {}
        self._last_options: dict[GameKind, Any] = {}
        self._quitting: Notice | None = None
        self.home = Home(window, KINDS, self._open_games)
        self.home.chosen.connect(self.set_up)
        self.home.lesson_wanted.connect(self.learn)
        self.home.continued.connect(self._continue)
        self.home.language_chosen.connect(lambda code: self.services.settings.set("language", code))
        self.home.settings.clicked.connect(self.asides.settings)
        window.neglected.connect(self._pause_the_clock)
        window.may_close = self._may_close
        window.show_screens(self.home)

    def set_up(self, kind: GameKind, solo: bool) -> None:
        options = self._last_options.get(kind) or kind.first_options()
        players = self._last_players.get(solo, [])
        plan = SetupController(self, kind.rules, players, options, least=1 if solo else 2)
        setup = Setup(self.window, kind, plan)
        setup.dismissed.connect(self.window.go_home)
        setup.learn.clicked.connect(lambda: self.learn(kind))
        setup.rules.clicked.connect(lambda: self.asides.rule_book(kind))
        setup.house_rules.clicked.connect(lambda: self.asides.house_rules(kind, plan))
        setup.helps_wanted.connect(lambda place: self.asides.helps(kind, plan, place))
        plan.started.connect(lambda match: self._start(kind, match))
        self.window.show_screens(self.home, setup)

    def play(self, match: Match[Any, Any], *, paused: bool = False) -> None:
        kind = next(kind for kind in KINDS if kind.rules is match.rules)
        if match.state.finished:
            self._show_result(kind, match, lambda: True)
            return
        self._clear_table(kind)
        table = self._tables[kind] = kind.table(self.window, match, self.services)
        table.kept = True
        table.controller.finished.connect(lambda: self._finish(kind))
        self._furnish(kind, table)
        self._continue(kind, paused=paused)

    def learn(self, kind: GameKind) -> None:
        table = kind.lesson(self.window, self.services)
        assert table.guide is not None
        table.guide.finished.connect(lambda: self.set_up(kind, solo=False))
        table.guide.repeated.connect(lambda: self.learn(kind))
        self._furnish(kind, table)
        self.window.show_screens(self.home, table)

    def _furnish(self, kind: GameKind, table: Table) -> None:
        table.dismissed.connect(self.window.go_home)
        table.pause_wanted.connect(lambda: self.asides.pause(table))
        table.rules_wanted.connect(lambda: self.asides.rule_book(kind))

    def _open_games(self) -> list[tuple[GameKind, State]]:
        return [(kind, table.controller.state) for kind, table in self._tables.items()]

    def _start(self, kind: GameKind, match: Match[Any, Any]) -> None:
        self._last_players[len(match.players) == 1] = list(match.players)
        self._last_options[kind] = match.options
        if kind not in self._tables:
            self.play(match)
            return
        self.asides.ask(
            lambda: tr("Start a new game?"),
            lambda: tr("A game of {game} is not finished. It would be lost.").format(
                game=kind.title()
            ),
            Answer(lambda: tr("Go back"), self.window.pop),
            Answer(lambda: tr("Start the new game"), lambda: self.play(match)),
        )

    def _continue(self, kind: GameKind, *, paused: bool = True) -> None:
        self.window.show_screens(self.home, self._tables[kind])
        if paused:
            self._pause_the_clock()

    def _finish(self, kind: GameKind) -> None:
        clock, match = self.services.clock, self._tables[kind].controller.match
        ready_at = clock.now() + SURPRISE
        self._show_result(kind, match, lambda: clock.now() >= ready_at)
        self._clear_table(kind)
        self.services.speaker.play(Sound.FANFARE)

    def _show_result(
        self, kind: GameKind, match: Match[Any, Any], ready: Callable[[], bool]
    ) -> None:
        seating = match.state.seating
        players = [seating.players[seat] for seat in seating.present]

        def rematch() -> None:
            if ready():
                self._start(kind, Match(kind.rules, players, match.options, new_seed()))

        result = Result(self.window, kind, match.state)
        result.dismissed.connect(self.window.go_home)
        result.rematch_wanted.connect(rematch)
        self.window.show_screens(self.home, result)

    def _clear_table(self, kind: GameKind) -> None:
        if table := self._tables.pop(kind, None):
            table.deleteLater()

    def _pause_the_clock(self) -> None:
        top = self.window.top
        if isinstance(top, Table) and top.controller.against_the_clock:
            self.asides.pause(top)

    def _may_close(self) -> bool:
        # Closing again while the question stands is an answer too.
        if not self._tables or self.window.top is self._quitting:
            return True
        self._quitting = self.asides.ask(
            lambda: tr("Quit Kitchen Table?"),
            lambda: tr("A game is not finished. It would be lost."),
            Answer(lambda: tr("Stay"), self.window.pop),
            Answer(lambda: tr("Quit"), self.window.close),
        )
        return False
