"""What the table of Word Dice sounds like, to the ear and to a screen reader."""

from math import ceil
from typing import Any, Final

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from game.host.effects import Effect
from game.word_dice.host import effects
from game.word_dice.host.snapshot import Phase
from ui.controllers.word_dice.dice_table import DiceController
from ui.i18n import tr
from ui.sound import Sound
from ui.widgets.controls.base import Label
from ui.widgets.controls.screen_reader import announce
from ui.widgets.word_dice.side import LAST_SECONDS
from ui.wording import spoken
from ui.wording.word_dice import cheer

_TICKS_FROM: Final = 5


class Commentary(QObject):
    def __init__(self, table: QWidget, game: DiceController[Any], status: Label) -> None:
        super().__init__(table)
        self._table, self._game, self._status = table, game, status
        self._play = game.services.speaker.play
        self._second = 0
        self._rack: tuple[object, str] = (None, "")
        game.changed.connect(self._say_rack)
        game.happened.connect(self._follow)
        game.time_passed.connect(self._ticked)

    def _follow(self, effect: Effect) -> None:
        match effect:
            case effects.Thrown() | effects.Rerolled():
                self._play(Sound.RATTLE if isinstance(effect, effects.Thrown) else Sound.DIE)
                announce(self._table, spoken.dice(self._game.shown))
            case effects.Checked(_, counts):
                self._play(Sound.GOOD if counts else Sound.REFUSED)
                self._say_status()
            case effects.WordScored() if cheer(self._game.shown):
                self._play(Sound.FANFARE)
            case effects.Decided(counts):
                self._play(Sound.GOOD if counts else Sound.REFUSED)
            case effects.SandTurned():
                self._say_time()
            case effects.TimeUp():
                self._play(Sound.TIME_UP)
                announce(self._table, tr("Time is up"))

    def _is_laying(self) -> bool:
        """Whether somebody at the laptop is making a word."""
        view = self._game.shown
        return view.phase is Phase.PLAY and not view.hands_off

    def _say_rack(self) -> None:
        view = self._game.shown
        whose = (view.seat, view.throws) if self._is_laying() else None
        (whose_before, before), self._rack = self._rack, (whose, view.attempt.rack.text)
        # A word that is checked leaves the rack, and its verdict says enough.
        edited = view.attempt.rack.text != before and not view.attempt.checked
        if whose and whose == whose_before and edited:
            announce(self._table, spoken.rack(view))
            if view.attempt.laying.missing:
                self._say_status()

    def _ticked(self) -> None:
        before, self._second = self._second, ceil(self._game.shown.sand.left)
        if self._second != before and self._second <= _TICKS_FROM:
            self._play(Sound.TICK)
        elif self._second != before and self._second == LAST_SECONDS:
            self._say_time()

    def _say_status(self) -> None:
        announce(self._table, self._status.text())

    def _say_time(self) -> None:
        announce(self._table, spoken.time_left(self._game.shown))
