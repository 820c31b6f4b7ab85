"""Calls a table's numbers, turns and words aloud, each once."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from PySide6.QtCore import QObject, QTimer, Signal

from ui.controllers.table import TableController
from ui.i18n import speaking
from ui.presenters.calls import Call
from ui.presenters.page import Surface

# How long the table waits for somebody before it says so.
PATIENCE_SECONDS: Final = 20


class Caller(QObject):
    # The code of a language that was needed. It comes once for each.
    lacks_a_voice = Signal(str)

    def __init__(self, game: TableController[Any], must_be_quiet: Callable[[], bool]) -> None:
        super().__init__(game)
        self._game, self._must_be_quiet = game, must_be_quiet
        self._settings, self._voice = game.services.settings, game.services.voice
        self._calls: Sequence[Call] = ()
        self._lacking: set[str] = set()
        self._patience = game.services.clock.alarm(self, self._remind)
        # Once the table is drawn, and has not been paused again straight away.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._follow)
        game.changed.connect(self._changed)
        self._settings.changed.connect(self._changed)

    @property
    def on(self) -> bool:
        """A lesson, an exercise or a replay has no room to call to."""
        return bool(self._game.stored) and self._settings.now.aloud

    def _changed(self) -> None:
        if self.on or self._calls:
            self._soon.start()

    def _follow(self) -> None:
        game, before = self._game, self._calls
        if not self.on or (view := game.view(None)).paused:
            self._calls = ()
            self._patience.cancel()
            if before:
                self._voice.hush()
            return
        with speaking(self._settings.language):
            self._calls = game.calls(game.page(view, None, Surface.LAPTOP), view)
        new = [each for each in self._calls if each not in before]
        if any(each.reminder for each in new):
            self._patience.set(PATIENCE_SECONDS)
        self._say([each for each in new if not each.reminder])

    def _remind(self) -> None:
        self._say([each for each in self._calls if each.reminder])

    def _say(self, calls: Sequence[Call]) -> None:
        if not calls or self._must_be_quiet():
            return
        self._voice.say((each.text, each.language) for each in calls)
        for code in {each.language for each in calls} - self._voice.languages - self._lacking:
            self._lacking.add(code)
            self.lacks_a_voice.emit(code)
