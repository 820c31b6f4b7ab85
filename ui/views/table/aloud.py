"""The switch at a table that has the laptop call aloud, and says why if it can't."""

import sys
from typing import Any

from PySide6.QtWidgets import QWidget

from game.host.intents import Pause, Resume
from ui.controllers.caller import Caller
from ui.controllers.table import TableController
from ui.i18n import WINDOW_LANGUAGES, tr
from ui.widgets.controls.bubble import explain, remark
from ui.widgets.controls.button import Button
from ui.widgets.controls.screen_reader import is_speaking


class AloudSwitch(Button):
    def __init__(self, table: QWidget, game: TableController[Any]) -> None:
        super().__init__(table, self._switch, icon="aloud")
        self._game, self._services = game, game.services
        self._caller = Caller(game, is_speaking)
        self._caller.lacks_a_voice.connect(self._say_what_is_lacking)

    def fill(self) -> None:
        self.setVisible(bool(self._game.stored))
        self.say("", spoken=tr("Call aloud"))
        self.choose(self._caller.on)
        explain(self, tr("The laptop calls out numbers, turns and words."))

    def _switch(self) -> None:
        settings = self._services.settings
        settings.toggle("aloud")
        self.fill()
        if not self._caller.on:
            return
        if is_speaking():
            remark(self, tr("A screen reader is on, so the laptop will not talk over it."))
        elif settings.language not in self._load_voices():
            self._say_what_is_lacking(settings.language)
        else:
            remark(self, self.accessibleDescription())

    def _load_voices(self) -> frozenset[str]:
        """It can hold the window up for seconds, which nobody's sand should lose."""
        timed = self._game.shown.against_the_clock
        if timed:
            self._game.act(None, Pause())
        languages = self._services.voice.languages
        if timed:
            self._game.act(None, Resume())
        return languages

    def _say_what_is_lacking(self, code: str) -> None:
        said = tr("This laptop has no voice for this language: {language}.")
        cure = tr("Add one in the system's speech settings.")
        if sys.platform == "linux":
            cure = tr("Install {packages}.").format(packages="speech-dispatcher-espeak-ng")
        remark(self, f"{said.format(language=WINDOW_LANGUAGES[code])} {cure}")
