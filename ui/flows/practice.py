"""What lies behind Practise: solo games, the daily deal, puzzles, drills and statistics."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from msgspec.structs import replace

from game.core.match import Match
from game.core.players import Player, is_stand_in, name_fault, tidy_name
from game.practice.daily import daily_match
from ui.controllers.services import Services
from ui.controllers.setup import SetupController, stand_in
from ui.flows.asides import Asides
from ui.flows.coaching import Coaching
from ui.i18n import tr
from ui.views.games import GameKind, Tool
from ui.views.more import Door, More
from ui.views.notice import Answer
from ui.views.prompt import Prompt
from ui.views.screen import Screen
from ui.views.statistics import StatisticsScreen
from ui.widgets import art
from ui.widgets.stamps import Drawing
from ui.widgets.text_field import name_hint
from ui.window import Window


class Games(Protocol):
    def set_up(self, kind: GameKind, solo: bool) -> SetupController: ...
    def play(self, match: Match[Any, Any]) -> None: ...
    def open_game(self, game_id: str) -> None: ...


class Practice:
    def __init__(
        self, window: Window, services: Services, asides: Asides, coaching: Coaching, games: Games
    ) -> None:
        self._window, self._services, self._asides = window, services, asides
        self._coaching, self._games, self._store = coaching, games, services.store

    def open(self, kind: GameKind) -> None:
        doors = partial(self._doors, kind)
        self._asides.open(
            More(self._window, lambda: tr("Practise"), doors, subtitle=kind.lid.title)
        )

    def _doors(self, kind: GameKind) -> list[Door]:
        practice, name, today = self._store.practice, kind.rules.name, self._services.clock.today()

        def door(
            title: str, text: str, picture: Drawing, action: Callable[[GameKind], object]
        ) -> Door:
            return Door(title, text, kind.lid.ground, picture, lambda: action(kind))

        best, streak, due = (
            practice.solo_best(name),
            practice.streak(name, today),
            len(practice.due_puzzles(name, today)),
        )
        solo = (
            tr("Best so far: {score} ({name})").format(
                name=best[0].name, score=kind.solo_score(best[1])
            )
            if best
            else tr("Set a personal best.")
        )
        daily = (
            tr("%n day(s) in a row.", None, streak)
            if streak
            else tr("The same for everyone today.")
        )
        puzzles = tr("%n waiting for you.", None, due) if due else tr("What you missed comes back.")
        untimed = door(
            tr("Solo, no clock"),
            tr("Reach the target in few throws."),
            art.icon_picture("no clock"),
            partial(self._solo, no_clock=True),
        )
        return [
            door(tr("Solo"), solo, kind.lid.picture, self._solo),
            *[untimed] * kind.has_helps,
            door(
                tr("Against the computer"),
                tr("Easy, medium or expert."),
                art.icon_picture("robot"),
                self._duel,
            ),
            door(tr("Daily deal"), daily, art.icon_picture("calendar"), self._daily),
            door(tr("Puzzles"), puzzles, kind.spelt("??"), self._puzzle),
            door(
                tr("Scoring drill"),
                tr("Work the score out yourself."),
                kind.spelt("8+4"),
                self._drill,
            ),
            *(
                Door(aid.title, aid.text, kind.lid.ground, aid.picture, partial(self._use, aid))
                for aid in kind.aids()
            ),
            door(
                tr("Statistics"),
                tr("Watch your scores rise."),
                art.icon_picture("chart"),
                self._statistics,
            ),
        ]

    def _solo(self, kind: GameKind, *, no_clock: bool = False) -> SetupController:
        plan = self._games.set_up(kind, solo=True)
        if kind.has_helps:
            plan.choose_clock(no_clock=no_clock)
        return plan

    def _duel(self, kind: GameKind) -> None:
        self._games.set_up(kind, solo=True).add_robot()

    def _daily(self, kind: GameKind) -> None:
        today, language = self._services.clock.today(), kind.language(self._store)
        if begun := self._store.practice.daily(kind.rules.name, today, language):
            self._games.open_game(begun.id)
            return
        people = (player for player in self._store.players.last_table(solo=True) if not player.bot)
        last = next(people, Player(stand_in(1)))

        def play(player: Player) -> None:
            self._games.play(daily_match(kind.rules.name, today, player, language))

        def named(typed: str) -> str | None:
            if fault := name_fault(typed, ()):
                return name_hint(fault)
            play(self._store.players.find(typed) or replace(last, name=tidy_name(typed)))
            return None

        if not is_stand_in(last.name):
            play(last)
            return
        prompt = Prompt(
            self._window,
            lambda: tr("Who is playing?"),
            lambda: tr("Write your name, to have your scores kept under it."),
            named,
        )
        prompt.field.setText(stand_in(1))
        self._asides.open(prompt)

    def _puzzle(self, kind: GameKind) -> None:
        self._coaching.puzzle(kind, Answer(lambda: tr("Play solo"), lambda: self._solo(kind)))

    def _drill(self, kind: GameKind) -> None:
        drill = self._asides.open(kind.drill(self._window, self._services))
        drill.rules.clicked.connect(lambda: self._asides.rule_book(kind))

    def _use(self, aid: Tool[Screen]) -> None:
        self._asides.open(aid.screen(self._window, self._services))

    def _statistics(self, kind: GameKind) -> None:
        screen = self._asides.open(StatisticsScreen(self._window, self._services, kind))
        screen.play.clicked.connect(lambda: self._solo(kind))
