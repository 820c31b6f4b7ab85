"""Entering a word at the laptop. The dice stay where they lie, so as not to give it away."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QWidget

from game.host.effects import Effect, Refused
from game.host.intents import Intent
from game.word_dice.dice import JOKERS, OGONEK, REROLL, TURNED, joker_letters
from game.word_dice.host.all_play.intents import Answered
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.effects import DiceFault
from game.word_dice.host.intents import (
    Accent,
    CarryOn,
    CheckWord,
    ClearRack,
    ReplaceLetters,
    RerollDie,
    TypeLetters,
)
from game.words.language import ALPHABET
from ui.controllers.word_dice.all_play import AllPlayController
from ui.i18n import tr
from ui.widgets.controls.bubble import remark
from ui.widgets.word_dice.all_play.big_dice import BigDice
from ui.widgets.word_dice.all_play.slip import Slip
from ui.widgets.word_dice.rack_keys import OpenRack, RackKeys, rubbing_out
from ui.widgets.word_dice.rack_parts import LetterPicker
from ui.wording import all_play as wording
from ui.wording import word_dice
from ui.wording.judging import take_spelling


class Entering(QObject):
    picker_toggled = Signal()

    def __init__(self, table: QWidget, dice: BigDice, game: AllPlayController) -> None:
        super().__init__(table)
        self._dice, self._game = dice, game
        self.slip = Slip(table)
        self.picker = LetterPicker(table)
        self.keys = RackKeys(table, self.slip.word, self._open_rack, self.act)
        game.changed.connect(self.keys.follow)
        game.happened.connect(self._follow)
        dice.die_clicked.connect(self._click)
        self.picker.picked.connect(lambda letter: self.act(TypeLetters(letter)))
        self.slip.rub_out.clicked.connect(lambda: self.act(rubbing_out(game.shown.attempt.rack)))

    def act(self, intent: Intent) -> None:
        """For whoever has the laptop."""
        self._close_picker()
        self._game.act(self._game.shown.seat, intent)

    def fill(self, view: AllPlayView) -> None:
        self.slip.setVisible(view.rack_open)
        if not view.rack_open:
            self.picker.hide()
            return
        assert view.seat is not None
        hints, note = self._game.hints, word_dice.best_so_far(view, with_sum=False)
        if step := hints.step(view.seat):
            note = word_dice.hint(view, hints.answer(view.seat), step)
        status, warning = wording.status(view, hints.given_away(view.seat))
        self.slip.avatar.show_player(view.tokens[view.seat], view.player.name)
        self.slip.word.show_rack(view.attempt.rack, secret=view.seat == view.entrant)
        self.slip.show_remarks(status, note, warning=warning)

    def gold(self, view: AllPlayView) -> tuple[str, Callable[[], None] | None]:
        """What the gold button says, and what it does if there is anything to do."""
        attempt = view.attempt
        if attempt.asking_to_end:
            return tr("Keep looking"), lambda: self.act(CarryOn())
        if spelling := attempt.spelling:
            # The button can be read from across the table.
            secret = view.seat == view.entrant
            label = tr("Enter it with its accents") if secret else take_spelling(spelling)
            return label, lambda: self._check(spelling.word)
        label = tr("Enter the word") if view.seat == view.entrant else tr("Check word")
        return label, self._check if attempt.word else None

    def back_out(self) -> bool:
        """Whether there was anything to back out of."""
        attempt = self._game.shown.attempt
        if self.picker.isVisible() or attempt.asking_to_end:
            self.act(CarryOn())
        elif attempt.word:
            self.act(ClearRack())
        else:
            return False
        return True

    def _check(self, respelt: str = "") -> None:
        if respelt:
            self.act(ReplaceLetters(0, len(self._game.shown.attempt.rack.tiles), respelt))
        self.act(CheckWord())

    def _open_rack(self) -> OpenRack | None:
        view = self._game.shown
        if not view.rack_open or view.paused:
            return None
        return OpenRack.of(view.attempt.rack, view.throw)

    def _click(self, die: int) -> None:
        view = self._game.shown
        face, language = view.throw.faces[die], view.throw.language
        if view.stage is Stage.SETTLE:
            self.act(RerollDie(die))
        elif not view.rack_open or face == REROLL:
            return
        elif face == OGONEK:
            self.act(Accent())
        elif face in JOKERS:
            allowed = joker_letters(face, language)
            self._offer("".join(letter for letter in ALPHABET[language] if letter in allowed), die)
        elif face.lower() in TURNED:
            self._offer(face.lower() + TURNED[face.lower()], die)
        else:
            self.act(TypeLetters(face.lower()))

    def _offer(self, letters: str, die: int) -> None:
        near = self._dice.dice[die]
        self.picker.open(letters, lambda: QPoint(near.geometry().center().x(), self.slip.y()))
        self.picker_toggled.emit()
        if near.hasFocus():
            self.picker.buttons[0].setFocus()

    def _close_picker(self) -> None:
        if not self.picker.isHidden():
            self.picker.hide()
            self.picker_toggled.emit()

    def _follow(self, effect: Effect) -> None:
        seat = self._game.shown.seat
        match effect:
            case Answered() if not self._game.shown.attempt.word:
                self._close_picker()
            case Refused(reason=DiceFault() as fault) if effect.seat == seat:
                remark(self.slip.word, word_dice.rack_fault(fault))
