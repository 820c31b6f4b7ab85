"""The system's voices. Nothing of them is loaded until one is asked for."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QLocale, QObject

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech


class Voice(QObject):
    # With no name it is the system's own.
    engine: ClassVar[str] = ""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Each text with its language. An engine's own queue has one language for all.
        self._waiting: list[tuple[str, str]] = []

    @property
    def languages(self) -> frozenset[str]:
        return frozenset(self._locales)

    def say(self, lines: Iterable[tuple[str, str]]) -> None:
        """After the line being spoken, and in place of those that wait: they are out of date."""
        self._waiting = [(text, code) for text, code in lines if code in self._locales]
        self._say_next()

    def hush(self) -> None:
        self._waiting = []
        if "_speech" in vars(self):
            self._speech.stop()

    @cached_property
    def _speech(self) -> "QTextToSpeech":
        from PySide6.QtTextToSpeech import QTextToSpeech

        speech = QTextToSpeech(self.engine, self)
        speech.stateChanged.connect(self._say_next)
        return speech

    @cached_property
    def _locales(self) -> dict[str, QLocale]:
        """For each language the system's own region, or else Britain, whose English this is."""
        regions = QLocale.system().territory(), QLocale.Country.UnitedKingdom
        found = self._speech.availableLocales()
        found.sort(key=lambda each: [each.territory() == region for region in regions])
        return {QLocale.languageToCode(each.language()): each for each in found}

    def _say_next(self) -> None:
        speech = self._speech
        if self._waiting and speech.state() in (speech.State.Ready, speech.State.Error):
            text, code = self._waiting.pop(0)
            # Setting it again would swap the voice that the user has chosen for the first one.
            if speech.locale() != self._locales[code]:
                speech.setLocale(self._locales[code])
            speech.say(text)
