"""The screens that lie over another for a moment, and then give it back."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.core.players import LEVELS, Level, Player
from ui.controllers.services import Services
from ui.controllers.setup import SetupController
from ui.i18n import tr
from ui.views.games import GameKind
from ui.views.helps import helps_sheet
from ui.views.history import History
from ui.views.house_rules import house_rules_sheet
from ui.views.notice import Answer, Notice, Words
from ui.views.options import OptionsScreen
from ui.views.people import People
from ui.views.players import Players
from ui.views.rule_book import RuleBook
from ui.views.screen import Screen
from ui.views.settings import SettingsScreen
from ui.views.setup import Setup
from ui.views.table import Table
from ui.widgets.entry_row import Deed
from ui.widgets.place_card import level_name
from ui.window import Window

T = TypeVar("T", bound=Screen)


class Asides:
    def __init__(self, window: Window, services: Services) -> None:
        self._window, self._services = window, services

    def ask(self, title: Words, text: Words, *answers: Answer) -> Notice:
        notice = Notice(self._window, self._window.top.ground, title, text, answers)
        self._window.push(notice)
        return notice

    def tell(self, title: Words, text: Words) -> Notice:
        return self.ask(title, text, Answer(lambda: tr("OK"), self._window.pop))

    def confirm(self, title: Words, text: Words, deed: Answer) -> None:
        def do() -> None:
            deed.action()
            self._window.pop()

        self.ask(
            title, text, Answer(lambda: tr("Cancel"), self._window.pop), Answer(deed.label, do)
        )

    def furnish(self, kind: GameKind, table: Table) -> None:
        table.pause_wanted.connect(lambda: self.pause(table))
        table.rules_wanted.connect(lambda: self.rule_book(kind))

    def pause(self, table: Table) -> None:
        game = table.controller

        def text() -> str:
            now = tr("Now playing: {name}. Nothing moves until you go on.").format(
                name=game.player.name
            )
            secret = tr("Everyone else, look away: you will get the same nine numbers.")
            return f"{now} {secret}" if game.private else now

        answers = [Answer(lambda: tr("Go on"), self._window.pop)]
        if game.stored and not game.state.finished:
            answers.append(Answer(lambda: tr("Players"), lambda: self.players(table)))
            answers.append(Answer(lambda: tr("Share"), table.share_wanted.emit))
        self.ask(
            lambda: tr("Paused"),
            text,
            *answers,
            Answer(lambda: tr("Settings"), self.settings),
            Answer(lambda: tr("Home"), self._window.go_home),
        )

    def pick_player(
        self,
        title: Words,
        players: Sequence[Player],
        then: Callable[[Player], None],
        otherwise: Answer | None = None,
    ) -> None:
        def deeds(player: Player) -> list[Deed]:
            return [Deed(tr("Choose"), lambda: then(player))]

        self.open(People(self._window, title, lambda: players, deeds, otherwise))

    def add_player(self, setup: Setup) -> None:
        def add(player: Player | None) -> None:
            self._window.pop()
            if player:
                setup.plan.add(player)
            else:
                setup.add_newcomer()

        newcomer = Answer(lambda: tr("Someone new"), lambda: add(None))
        self.pick_player(lambda: tr("Add a player"), setup.plan.absent, add, newcomer)

    def filter_by_player(self, history: History) -> None:
        def choose(player: Player | None) -> None:
            history.choose_player(player.name if player else None)
            self._window.pop()

        everyone = Answer(lambda: tr("Everyone's games"), lambda: choose(None))
        self.pick_player(
            lambda: tr("Whose games?"), self._services.store.players.all(), choose, everyone
        )

    def settings(self) -> None:
        self.open(SettingsScreen(self._window, self._window.top.ground, self._services))

    def rule_book(self, kind: GameKind) -> None:
        self.open(RuleBook(self._window, kind.lid.ground, kind.lid.title, kind.book))

    def house_rules(self, kind: GameKind, plan: SetupController) -> None:
        sheet = house_rules_sheet(kind, plan, lambda: self.rule_book(kind))
        self.open(OptionsScreen(self._window, "wood", sheet))

    def helps(self, kind: GameKind, plan: SetupController, place: int) -> None:
        sheet = helps_sheet(plan, place, with_helps=kind.has_helps)
        self.open(OptionsScreen(self._window, "wood", sheet))

    def players(self, table: Table) -> None:
        screen = self.open(Players(self._window, table.ground, table.controller))
        screen.leave_wanted.connect(lambda seat: self._ask_to_leave(table, seat))

    def _ask_to_leave(self, table: Table, seat: int) -> None:
        game = table.controller

        def stand_in(level: Level) -> Answer:
            def take_over() -> None:
                game.hand_to_robot(seat, level)
                self._window.pop()

            return Answer(
                lambda: tr("A computer plays on: {level}").format(level=level_name(level)),
                take_over,
            )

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
            *[stand_in(level) for level in LEVELS if not game.state.seating.players[seat].bot],
        )

    def open(self, screen: T) -> T:
        screen.dismissed.connect(self._window.pop)
        self._window.push(screen)
        return screen
