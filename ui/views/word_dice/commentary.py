"""What a table of Word Dice sounds like, to the ear and to a screen reader."""

from collections.abc import Callable
from math import ceil
from typing import Any, Final

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from game.host.effects import Effect
from game.word_dice.host import effects
from game.word_dice.host.all_play.intents import Answered, Revealed
from ui.controllers.word_dice.dice_table import DiceController
from ui.i18n import tr
from ui.presenters.word_dice.page import DicePage
from ui.presenters.word_dice.time import LAST_SECONDS
from ui.sound import Sound
from ui.widgets.controls.screen_reader import announce
from ui.wording import spoken

_TICKS_FROM: Final = 5


class Commentary(QObject):
    def __init__(
        self, table: QWidget, game: DiceController[Any], page: Callable[[], DicePage]
    ) -> None:
        super().__init__(table)
        self._table, self._game, self._page = table, game, page
        self._play = game.services.speaker.play
        self._second = 0
        self._rack: tuple[object, str] = (None, "")
        game.changed.connect(self._say_rack)
        game.happened.connect(self._follow)
        game.time_passed.connect(self._ticked)

    def _follow(self, effect: Effect) -> None:
        view, page = self._game.shown, self._page()
        cheered = page.shown and page.shown.cheered
        match effect:
            case effects.Thrown() | effects.Rerolled():
                self._play(Sound.RATTLE if isinstance(effect, effects.Thrown) else Sound.DIE)
                announce(self._table, spoken.dice(view))
            case effects.Checked(view.seat, counts):
                # A sound would tell the whole room.
                if not page.entering:
                    self._play(Sound.GOOD if counts else Sound.REFUSED)
                announce(self._table, str(page.remark))
            case Revealed() if cheered:
                self._play(Sound.FANFARE)
            case effects.WordScored() if cheered and not view.options.all_play:
                self._play(Sound.FANFARE)
            case Revealed() if page.shown and page.shown.turn.word:
                # Each better word sounds a step higher.
                self._play(Sound.CHAIN, len(view.answers) - 1)
            case Answered() | Revealed():
                self._play(Sound.FLIP)
            case effects.Decided(counts):
                self._play(Sound.GOOD if counts else Sound.REFUSED)
            case effects.SandTurned():
                self._say_time()
            case effects.TimeUp():
                self._play(Sound.TIME_UP)
                announce(self._table, tr("Time is up"))

    def _say_rack(self) -> None:
        view, page = self._game.shown, self._page()
        whose = (view.seat, view.throws) if page.writes else None
        (whose_before, before), self._rack = self._rack, (whose, view.attempt.word)
        # A word that is checked leaves the rack, and its verdict says enough.
        edited = view.attempt.word != before and not view.attempt.checked
        if whose and whose == whose_before and edited:
            announce(self._table, spoken.rack(view))
            if view.attempt.laying.missing:
                announce(self._table, str(page.remark))

    def _ticked(self) -> None:
        before, self._second = self._second, ceil(self._game.shown.sand.left)
        if self._second != before and self._second <= _TICKS_FROM:
            self._play(Sound.TICK)
        elif self._second != before and self._second == LAST_SECONDS:
            self._say_time()

    def _say_time(self) -> None:
        announce(self._table, spoken.time_left(self._game.shown))
