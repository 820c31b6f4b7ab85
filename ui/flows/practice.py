"""What lies behind Practise: solo games, the daily deal, puzzles, drills and statistics."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from game.core.match import Match
from game.core.players import Player
from game.practice.statistics import categories_of, players_of, statistics
from ui.controllers.daily import DailyController
from ui.controllers.services import Services
from ui.controllers.setup import SetupController, stand_in
from ui.flows.coaching import Coaching
from ui.flows.questions import Questions
from ui.i18n import tr
from ui.views.game_screens import GameScreens, Tool
from ui.views.practice.course import solved_in_words
from ui.views.practice.daily import DailyScreen
from ui.views.practice.menu import PracticeScreen
from ui.views.practice.statistics import Source, StatisticsScreen
from ui.views.prompt import name_prompt
from ui.views.screen import Screen
from ui.views.table.rule_book import RuleBook
from ui.widgets.controls.action import Action
from ui.widgets.drawing import art
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.window import Window


class Games(Protocol):
    def set_up(self, screens: GameScreens, solo: bool) -> SetupController: ...
    def play(self, match: Match[Any, Any]) -> None: ...
    def open_game(self, game_id: str) -> None: ...


class Practice:
    def __init__(
        self,
        window: Window,
        services: Services,
        questions: Questions,
        coaching: Coaching,
        games: Games,
    ) -> None:
        self._window, self._services, self._questions = window, services, questions
        self._coaching, self._games, self._store = coaching, games, services.store

    def open(self, screens: GameScreens) -> None:
        actions = partial(self._actions, screens)
        title = screens.tile.title
        self._questions.open(
            PracticeScreen(self._window, lambda: tr("Practise"), actions, subtitle=title)
        )

    def _actions(self, screens: GameScreens) -> list[Action]:
        practice, name, today = (
            self._store.practice,
            screens.rules.name,
            self._services.clock.today(),
        )

        def offer(
            title: str, text: str, picture: Drawing, run: Callable[[GameScreens], object]
        ) -> Action:
            return Action(
                title, lambda: run(screens), text=text, ground=screens.tile.ground, picture=picture
            )

        best, due = practice.solo_best(name), len(practice.due_puzzles(name, today))
        keenest = max(self._todays(screens).places(), key=lambda place: place.streak, default=None)
        solo = (
            tr("Best so far: {score} ({name})").format(
                name=best[0].name, score=screens.results.solo_score(best[1])
            )
            if best
            else tr("Set a personal best.")
        )
        daily = (
            tr("{name}: %n day(s) in a row.", None, keenest.streak).format(name=keenest.player.name)
            if keenest and keenest.streak
            else tr("The same for everyone today.")
        )
        course = self._coaching.puzzles.course(screens)
        progress = course.progress()
        puzzles = tr("A course, from easy to hard.")
        if due:
            puzzles = tr("%n waiting for you.", None, due)
        elif progress.solved:
            puzzles = f"{course.player.name} · {solved_in_words(progress)}"
        guide = offer(
            tr("How to score more"),
            tr("A few tips, in pictures."),
            art.icon_picture("bulb"),
            self._guide,
        )
        return [
            offer(tr("Play a game"), solo, screens.tile.picture, self._solo),
            offer(tr("Daily deal"), daily, art.icon_picture("calendar"), self._daily),
            guide,
            offer(
                tr("Puzzles"), puzzles, screens.practice.spelt("??"), self._coaching.puzzles.open
            ),
            offer(
                tr("Scoring drill"),
                tr("Work the score out yourself."),
                screens.practice.spelt("8+4"),
                self._drill,
            ),
            *(
                Action(
                    aid.title,
                    partial(self._use, aid),
                    text=aid.text,
                    ground=screens.tile.ground,
                    picture=aid.picture,
                )
                for aid in screens.practice.aids()
            ),
            offer(
                tr("Statistics"),
                tr("Watch your scores rise."),
                art.icon_picture("chart"),
                self._statistics,
            ),
        ]

    def _solo(self, screens: GameScreens) -> None:
        self._games.set_up(screens, solo=True)

    def _daily(self, screens: GameScreens) -> None:
        daily = self._todays(screens)
        if not daily.places():
            self._ask_who(daily)
            return
        screen = self._questions.open(DailyScreen(self._window, screens, daily))
        screen.chosen.connect(partial(self._play_daily, daily))
        screen.newcomer_wanted.connect(lambda: self._ask_who(daily))

    def _todays(self, screens: GameScreens) -> DailyController:
        return DailyController(
            self._services, screens.rules.name, screens.practice.language(self._services)
        )

    def _play_daily(self, daily: DailyController, player: Player) -> None:
        if game_id := daily.take_up(player):
            self._games.open_game(game_id)
        else:
            self._games.play(daily.deal(player))

    def _ask_who(self, daily: DailyController) -> None:
        def named(typed: str) -> None:
            self._window.pop()
            self._play_daily(daily, daily.player_called(typed))

        prompt = name_prompt(self._window, named)
        prompt.field.setText(stand_in(1))
        self._questions.open(prompt)

    def _guide(self, screens: GameScreens) -> None:
        book, tile = (
            partial(screens.practice.guide, screens.practice.language(self._services)),
            screens.tile,
        )
        self._questions.open(RuleBook(self._window, tile.ground, tile.title, book))

    def _drill(self, screens: GameScreens) -> None:
        drill = self._questions.open(screens.practice.drill(self._window, self._services))
        drill.rules.clicked.connect(lambda: self._questions.rule_book(screens))

    def _use(self, aid: Tool[Screen]) -> None:
        self._questions.open(aid.screen(self._window, self._services))

    def _statistics(self, screens: GameScreens) -> None:
        game, worker = screens.rules.name, self._services.worker
        names = players_of(self._store, game)
        source = Source(
            partial(categories_of, self._store, game), partial(statistics, self._store, game)
        )
        screen = StatisticsScreen(self._window, screens, worker, source, names)
        self._questions.open(screen)
        screen.play.clicked.connect(lambda: self._solo(screens))
