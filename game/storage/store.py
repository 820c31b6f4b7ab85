"""The way in to all stored data.

Home waits for this module, so the parts that bring in the games' rules are imported on first use.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.progress import Progress, part, unwatched
from game.storage.database import Database
from game.storage.evening import Evening
from game.storage.faults import Recovery, Saving
from game.storage.history import History
from game.storage.paths import Paths, user_paths
from game.storage.players import Players
from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.storage.backup.reconcile import Restored
    from game.storage.courses import Courses
    from game.storage.family_words import FamilyWords
    from game.storage.games import Games
    from game.storage.practice import Practice
    from game.words.language import Language


class Store:
    """Safe to call from any thread. A disk fault shows in `saving`, and never raises."""

    def __init__(self, home: Path | None = None, now: Callable[[], float] = time.time) -> None:
        self.paths = Paths(home.absolute()) if home else user_paths()
        # Called when `saving` changes or there is a recovery to take. It runs in the middle of
        # whichever call met the fault, on its thread, so it should only post a message.
        self.on_change: Callable[[], None] = lambda: None
        self._database = Database(self.paths, now, lambda: self.on_change())
        self.history = History(self._database)
        self.evening = Evening(self._database)
        self.players = Players(self._database)
        self.settings = Settings(self._database)

    @cached_property
    def games(self) -> Games:
        from game.storage.games import Games

        return Games(self._database)

    @cached_property
    def practice(self) -> Practice:
        from game.storage.practice import Practice

        return Practice(self._database)

    @cached_property
    def courses(self) -> Courses:
        from game.storage.courses import Courses

        return Courses(self._database)

    def family_words(self, language: Language) -> FamilyWords:
        from game.storage.family_words import FamilyWords

        return FamilyWords(self._database, language)

    @property
    def saving(self) -> Saving:
        return self._database.saving

    def retry(self) -> bool:
        """Tries to save all that was missed, and returns whether it is saving now."""
        return self._database.retry()

    def take_recoveries(self) -> list[Recovery]:
        """Those that the player has not been told of."""
        return self._database.take_recoveries()

    def maintain(self) -> None:
        """Purges, checks the file against its backups and makes another. For a worker thread."""
        self.games.purge()
        self._database.check_and_back_up()

    def back_up(self, path: Path, progress: Progress = unwatched) -> None:
        """Works even while not saving. Raises BadInput if `path` can't be written."""
        from game.storage.backup.backup_file import save_backup
        from game.storage.backup.contents import everything

        contents = self._database.read(lambda db: everything(db, part(progress, 0, 0.7)))
        save_backup(path, contents, part(progress, 0.7, 1))

    def restore(self, path: Path, progress: Progress = unwatched) -> Restored:
        """Adds a backup to what is here, or raises BadInput and changes nothing."""
        from game.storage.backup.backup_file import load_backup
        from game.storage.backup.reconcile import Origin, reconcile

        contents = load_backup(path)
        restored = self._database.write_slowly(
            lambda db, progress: reconcile(db, contents, Origin.BACKUP, progress), progress
        )
        self._database.forget_latest()
        return restored

    def close(self) -> bool:
        """Retries one last time, and returns whether everything is saved."""
        return self._database.close()
