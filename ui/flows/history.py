"""History, the leaderboard, and stepping through a stored game."""

from functools import partial

from game.host.replay import Replay
from game.host.scripts import FREE_PLAY
from game.storage.games import SavedGame
from ui.controllers.history import HistoryController
from ui.flows.flow import Flow
from ui.i18n import tr
from ui.views.game_screens import GameScreens
from ui.views.results.history import History, Leaderboard
from ui.views.table.replay import ReplayBar


class HistoryFlow(Flow):
    def open(self) -> None:
        history = History(self._window, HistoryController(self._store), self._games.all_screens)
        self._questions.open(history)
        history.opened.connect(self._games.open_game)
        history.replayed.connect(self._games.replay)
        history.reviewed.connect(self._games.review)
        history.player.clicked.connect(lambda: self._questions.filter_by_player(history))
        history.leaderboard.clicked.connect(lambda: self._leaderboard(history.game))

    def step_through(self, screens: GameScreens, saved: SavedGame) -> None:
        # The table winds its match to and fro, while the coach reads the whole of it.
        match = saved.match
        table = screens.table(self._window, match.at_the_start(), self._services, FREE_PLAY, b"")
        replay = Replay(table.controller.host, match)
        if not replay.moves:
            table.deleteLater()
            self._questions.tell(
                screens.tile.title, lambda: tr("This game has no finished move to show yet.")
            )
            return
        judge = partial(screens.practice.remark, match)
        bar = ReplayBar(table, replay, judge, has_result=match.state.finished)
        bar.result_wanted.connect(lambda: self._games.open_game(saved.id))
        table.rules_wanted.connect(lambda: self._questions.rule_book(screens))
        self._questions.open(table)

    def _leaderboard(self, game: str | None) -> None:
        history = self._store.history
        standings = {each: history.leaderboard(each.rules.name) for each in self._games.all_screens}
        self._questions.open(Leaderboard(self._window, standings, game))
