"""The screens that lie over another for a moment, and then give it back."""

from typing import TypeVar

from ui.controllers.services import Services
from ui.controllers.setup import SetupController
from ui.i18n import tr
from ui.views.games import GameKind
from ui.views.helps import helps_sheet
from ui.views.house_rules import house_rules_sheet
from ui.views.notice import Answer, Notice, Words
from ui.views.options import OptionsScreen
from ui.views.players import Players
from ui.views.rule_book import RuleBook
from ui.views.screen import Screen
from ui.views.settings import SettingsScreen
from ui.views.table import Table
from ui.window import Window

T = TypeVar("T", bound=Screen)


class Asides:
    def __init__(self, window: Window, services: Services) -> None:
        self._window, self._services = window, services

    def ask(self, title: Words, text: Words, *answers: Answer) -> Notice:
        notice = Notice(self._window, self._window.top.ground, title, text, answers)
        self._window.push(notice)
        return notice

    def pause(self, table: Table) -> None:
        answers = [Answer(lambda: tr("Go on"), self._window.pop)]
        if not table.guide and not table.controller.state.finished:
            answers.append(Answer(lambda: tr("Players"), lambda: self.players(table)))
        self.ask(
            lambda: tr("Paused"),
            lambda: tr("The table is covered, and nothing moves until you go on."),
            *answers,
            Answer(lambda: tr("Settings"), self.settings),
            Answer(lambda: tr("Home"), self._window.go_home),
        )

    def settings(self) -> None:
        self._open(SettingsScreen(self._window, self._window.top.ground, self._services))

    def rule_book(self, kind: GameKind) -> None:
        self._open(RuleBook(self._window, kind.ground, kind.title, kind.book))

    def house_rules(self, kind: GameKind, plan: SetupController) -> None:
        sheet = house_rules_sheet(kind, plan, lambda: self.rule_book(kind))
        self._open(OptionsScreen(self._window, "wood", sheet))

    def helps(self, kind: GameKind, plan: SetupController, place: int) -> None:
        sheet = helps_sheet(plan, place, with_helps=kind.has_helps)
        self._open(OptionsScreen(self._window, "wood", sheet))

    def players(self, table: Table) -> None:
        screen = self._open(Players(self._window, table.ground, table.controller))
        screen.leave_wanted.connect(lambda seat: self._ask_to_leave(table, seat))

    def _ask_to_leave(self, table: Table, seat: int) -> None:
        game = table.controller

        def leave() -> None:
            self._window.pop()
            game.leave(seat)
            # Leaving can end the game, and a finished game takes no more changes.
            if table in self._window.screens and game.state.finished:
                self._window.show_screens(self._window.screens[0], table)
            self._window.top.refresh()

        self.ask(
            lambda: tr("Is {name} leaving?").format(name=game.state.seating.players[seat].name),
            lambda: tr("The others play on. There is no way back into this game."),
            Answer(lambda: tr("Stay"), self._window.pop),
            Answer(lambda: tr("Leave the game"), leave),
        )

    def _open(self, screen: T) -> T:
        screen.dismissed.connect(self._window.pop)
        self._window.push(screen)
        return screen
