"""The stored games, as Home and History list them."""

from game.storage.evening import Tally, Wins
from game.storage.history import Standing, Summary
from game.storage.store import Store

__all__ = ["HistoryController", "Standing", "Summary", "Tally", "Wins"]


class HistoryController:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.open_games = store.history.open_games
        self.count, self.page = store.history.count, store.history.page

    @property
    def may_undo(self) -> bool:
        return self._store.games.last_deleted() is not None

    def delete(self, game_id: str) -> None:
        # Asking for `games` any sooner would have Home wait for the rules.
        self._store.games.delete(game_id)

    def undo(self) -> None:
        if game_id := self._store.games.last_deleted():
            self._store.games.undo_delete(game_id)
