"""The screens that lie over another for a moment, and then give it back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import asdict, replace

from game.core.players import Player
from ui.controllers.services import Services
from ui.controllers.setup import SetupController
from ui.i18n import tr
from ui.views.game_screens import GameScreens
from ui.views.more.people import People
from ui.views.more.settings import SettingsScreen
from ui.views.notice import Notice
from ui.views.options import OptionsScreen
from ui.views.results.history import History
from ui.views.screen import Screen
from ui.views.setup.even_it_out import EvenItOut
from ui.views.setup.house_rules import house_rules_sheet
from ui.views.setup.setup import Setup
from ui.views.table.player_page import Place, PlayerPage
from ui.views.table.rule_book import RuleBook
from ui.widgets.controls.action import Action, Words
from ui.window import Window

T = TypeVar("T", bound=Screen)


class Questions:
    def __init__(self, window: Window, services: Services) -> None:
        self._window, self._services = window, services

    def ask(self, title: Words, text: Words, *answers: Action) -> Notice:
        notice = Notice(self._window, self._window.top.ground, title, text, answers)
        self._window.push(notice)
        return notice

    def tell(self, title: Words, text: Words) -> Notice:
        return self.ask(title, text, Action(lambda: tr("OK"), self._window.pop))

    def confirm(self, title: Words, text: Words, action: Action) -> None:
        def do() -> None:
            action.run()
            self._window.pop()

        self.ask(
            title, text, Action(lambda: tr("Cancel"), self._window.pop), Action(action.words, do)
        )

    def pick_player(
        self,
        title: Words,
        players: Sequence[Player],
        then: Callable[[Player], None],
        otherwise: Action | None = None,
    ) -> None:
        def actions(player: Player) -> list[Action]:
            return [Action(tr("Choose"), lambda: then(player))]

        self.open(People(self._window, title, lambda: players, actions, otherwise))

    def add_player(self, setup: Setup) -> None:
        add = self._window.closing(setup.plan.add)
        newcomer = Action(lambda: tr("Someone new"), self._window.closing(setup.add_newcomer))
        self.pick_player(lambda: tr("Add a player"), setup.plan.absent, add, newcomer)

    def play_as(self, plan: SetupController) -> None:
        choose = self._window.closing(plan.play_as)
        self.pick_player(lambda: tr("Who is playing?"), plan.absent, choose)

    def filter_by_player(self, history: History) -> None:
        def choose(player: Player | None) -> None:
            history.choose_player(player.name if player else None)
            self._window.pop()

        everyone = Action(lambda: tr("Everyone's games"), lambda: choose(None))
        self.pick_player(
            lambda: tr("Whose games?"), self._services.store.players.all(), choose, everyone
        )

    def settings(self) -> None:
        self.open(SettingsScreen(self._window, self._window.top.ground, self._services))

    def rule_book(self, screens: GameScreens) -> None:
        self.open(RuleBook(self._window, screens.tile.ground, screens.tile.title, screens.book))

    def house_rules(self, screens: GameScreens, plan: SetupController) -> None:
        sheet = house_rules_sheet(screens, plan, lambda: self.rule_book(screens))
        self.open(OptionsScreen(self._window, "wood", sheet))

    def place_card(self, screens: GameScreens, plan: SetupController, at: int) -> None:
        may_start = screens.setup.youngest_starts and len(plan.players) > 1

        def change(player: Player) -> None:
            # The colour on the page may only be lent.
            plan.change_player(at, **asdict(replace(player, token=plan.players[at].token)))

        def note() -> str:
            if may_start and at == plan.youngest:
                return tr("Starts the game.")
            return tr("All of this is remembered with the name.")

        def start_here() -> None:
            plan.choose_youngest(at)
            page.refresh()

        def steps() -> list[Action]:
            rule = tr("The youngest starts, and play goes clockwise")
            step = Action(tr("Youngest: goes first"), start_here, "flag", rule)
            return [step] if may_start and at != plan.youngest else []

        place = Place(
            player=lambda: replace(plan.players[at], token=plan.tokens[at]),
            rename=partial(plan.rename, at),
            change=change,
            fault=partial(plan.fault, at),
            note=note,
            last_step=Action(lambda: tr("Done"), self._window.pop),
            steps=steps,
            hints_for_some=plan.options.hints == "chosen",
        )
        page = self.open(PlayerPage(self._window, lambda: tr("Place card"), place))

    def even_it_out(self, screens: GameScreens, plan: SetupController) -> None:
        plan.head_starts.choose(for_all=True)
        # A name that has to be mended is in set-up.
        last_step = Action(lambda: tr("Start"), self._window.closing(plan.start))
        screen = EvenItOut(self._window, screens, plan.head_starts, last_step, lambda: plan.tokens)
        # Somebody may sit down by phone meanwhile.
        plan.changed.connect(self.open(screen).refresh)

    def open(self, screen: T) -> T:
        screen.dismissed.connect(self._window.pop)
        self._window.push(screen)
        return screen
