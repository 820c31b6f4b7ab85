"""What clicking, dragging and typing do to the dice."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QWidget

from game.host.effects import Effect, Refused
from game.host.intents import Intent
from game.word_dice.dice import JOKERS, OGONEK, REROLL, joker_letters, plain
from game.word_dice.host.effects import DiceFault, Touched
from game.word_dice.host.intents import (
    Accent,
    CarryOn,
    ChangeLetter,
    ChooseDie,
    LayDie,
    MoveLetter,
    RemoveLetter,
    RerollDie,
    TypeLetters,
)
from game.word_dice.host.snapshot import Phase
from game.words.language import ALPHABET, normalise
from ui.controllers.word_dice.game import WordDiceController
from ui.widgets.controls.bubble import remark
from ui.widgets.word_dice.board import Board
from ui.widgets.word_dice.rack_keys import OpenRack, RackKeys
from ui.widgets.word_dice.rack_parts import LetterPicker
from ui.wording.word_dice import rack_fault


class DiceInput(QObject):
    picker_toggled = Signal()

    def __init__(self, table: QWidget, board: Board, game: WordDiceController) -> None:
        super().__init__(table)
        self._board, self._game = board, game
        self.picker = LetterPicker(board)
        self._when_picked: Callable[[str], Intent] = TypeLetters
        self._last_touched = 0
        self.keys = RackKeys(table, board.caret, self._open_rack, self.act, self._shortcut)
        game.changed.connect(self.keys.follow)
        board.die_clicked.connect(self._click)
        board.dropped_in_rack.connect(self._drop_in_rack)
        board.dropped_on_die.connect(self._drop_on_die)
        board.dropped_in_tray.connect(self._take_back)
        board.gap_clicked.connect(lambda at: self.act(RemoveLetter(at)))
        board.tab_clicked.connect(self._change)
        self.picker.picked.connect(lambda letter: self.act(self._when_picked(letter)))
        game.happened.connect(self._follow)

    def act(self, intent: Intent) -> None:
        """For whoever has the dice."""
        self._game.act(self._game.shown.seat, intent)

    def _open_rack(self) -> OpenRack | None:
        view = self._game.shown
        if view.phase is not Phase.PLAY or view.hands_off or view.paused:
            return None
        return OpenRack.of(view.attempt.rack, view.throw)

    def _shortcut(self, text: str) -> bool:
        """Whether the text was a choice, and not a letter for the word."""
        view = self._game.shown
        letter, faces = normalise(text), view.throw.faces
        if self.picker.isVisible() and letter in list(self.picker.letters):
            self.act(self._when_picked(letter))
        elif text == REROLL and REROLL in faces:
            self.act(ChooseDie(min(view.unspent, default=faces.index(REROLL))))
        elif view.attempt.choosing_die and letter.upper() in faces:
            self.act(RerollDie(faces.index(letter.upper())))
        else:
            return False
        return True

    def _face(self, die: int) -> str:
        return self._game.shown.throw.faces[die]

    def _click(self, die: int) -> None:
        if self._game.shown.attempt.choosing_die:
            self.act(RerollDie(die))
        elif self._board.place_of(die) is not None:
            self._take_back(die)
        elif self._face(die) == REROLL:
            self.act(ChooseDie(die))
        else:
            self._lay(die, None)

    def _lay(self, die: int, at: int | None) -> None:
        face, language = self._face(die), self._game.shown.throw.language
        self._last_touched = die
        if face == OGONEK:
            self.act(Accent())
        elif face in JOKERS:
            letters = "".join(c for c in ALPHABET[language] if c in joker_letters(face, language))
            self._offer(letters, self._board.dice[die], lambda pick: LayDie(die, pick, at))
        elif face != REROLL:
            self.act(LayDie(die, face.lower(), at))

    def _take_back(self, die: int) -> None:
        at, word = self._board.place_of(die), self._game.shown.attempt.word
        if at is not None and self._face(die) == OGONEK:
            self.act(ChangeLetter(at, plain(word[at : at + 1])))
        elif at is not None:
            self.act(RemoveLetter(at))

    def _drop_in_rack(self, die: int, gap: int) -> None:
        at = self._board.place_of(die)
        if at is None:
            self._lay(die, gap)
        elif self._face(die) != OGONEK:
            self.act(MoveLetter(at, gap - (gap > at)))

    def _drop_on_die(self, die: int, under: int) -> None:
        self._last_touched = die
        face, at = self._face(under), self._board.place_of(under)
        if self._face(die) == REROLL:
            # Taking up a `?` that can't be used has the host say why.
            usable = self._game.shown.may_reroll and die in self._game.shown.unspent
            self.act(RerollDie(under) if usable else ChooseDie(die))
        elif at is not None:
            self.act(Accent(at))
        elif face.isalpha():
            self.act(LayDie(under, face.lower()))
            self.act(Accent(self._game.shown.attempt.rack.caret - 1))

    def _change(self, at: int) -> None:
        others = self._game.shown.attempt.others[at]
        if len(others) == 1:
            self.act(ChangeLetter(at, others))
        else:
            self._offer(others, self._board.tabs[at], lambda pick: ChangeLetter(at, pick))

    def _offer(self, letters: str, near: QWidget, then: Callable[[str], Intent]) -> None:
        self.act(CarryOn())
        self._when_picked = then
        board = self._board
        self.picker.open(letters, lambda: QPoint(near.geometry().center().x(), round(board.rack.y)))
        self.picker_toggled.emit()
        if near.hasFocus():
            self.picker.buttons[0].setFocus()

    def _follow(self, effect: Effect) -> None:
        dice = self._board.dice
        match effect:
            case Touched() if not self.picker.isHidden():
                self.picker.hide()
                self.picker_toggled.emit()
            case Refused(reason=DiceFault.RACK_FULL):
                remark(self._board.tabs[-1], rack_fault(DiceFault.RACK_FULL))
            case Refused(reason=DiceFault.NO_PLACE_FOR_OGONEK):
                remark(dice[self._last_touched], rack_fault(DiceFault.NO_PLACE_FOR_OGONEK))
            case Refused(intent=ChooseDie(die), reason=DiceFault() as fault):
                remark(dice[die], rack_fault(fault))
