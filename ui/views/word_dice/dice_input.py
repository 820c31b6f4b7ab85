"""What clicking and dragging the dice of the board come to."""

from PySide6.QtCore import QObject

from game.host.effects import Effect, Refused
from game.word_dice.dice import OGONEK, REROLL, plain
from game.word_dice.host.effects import DiceFault
from game.word_dice.host.intents import Accent, ChangeLetter, ChooseDie, MoveLetter, RerollDie
from ui.presenters.word_dice.rack import dropped
from ui.views.word_dice.dice_table import DiceTable
from ui.widgets.controls.bubble import remark
from ui.widgets.word_dice.board import Board


class DiceInput(QObject):
    def __init__(self, table: DiceTable, board: Board) -> None:
        super().__init__(table)
        self._table, self._board = table, board
        board.die_clicked.connect(self._click)
        board.dropped_in_rack.connect(self._drop_in_rack)
        board.dropped_on_die.connect(self._drop_on_die)
        board.dropped_in_tray.connect(self._take_back)
        board.gap_clicked.connect(self._lift)
        board.tab_clicked.connect(self._change)
        table.game.happened.connect(self._follow)

    def _face(self, die: int) -> str:
        return self._table.page.throw.faces[die]

    def _click(self, die: int) -> None:
        page = self._table.page
        if self._board.place_of(die) is not None and not page.rerolling:
            self._take_back(die)
        elif page.dice:
            self._table.press(page.dice[die])

    def _lift(self, at: int) -> None:
        for letter in self._table.page.letters[at : at + 1]:
            self._table.press(letter.lift)

    def _change(self, at: int) -> None:
        for letter in self._table.page.letters[at : at + 1]:
            self._table.press(letter.change)

    def _take_back(self, die: int) -> None:
        if (at := self._board.place_of(die)) is None:
            return
        if self._face(die) == OGONEK:
            self._table.act(ChangeLetter(at, plain(self._table.view.attempt.word[at : at + 1])))
        else:
            self._lift(at)

    def _drop_in_rack(self, die: int, gap: int) -> None:
        page, at = self._table.page, self._board.place_of(die)
        if at is not None and self._face(die) != OGONEK:
            self._table.act(MoveLetter(at, gap - (gap > at)))
        elif at is None and page.dice and (offer := page.dice[die]) and self._face(die) != REROLL:
            self._table.press(dropped(offer, gap))

    def _drop_on_die(self, die: int, under: int) -> None:
        table, at = self._table, self._board.place_of(under)
        if self._face(die) == REROLL:
            # Taking up a `?` that can't be used has the host say why.
            table.act(RerollDie(under) if die in table.page.live_rerolls else ChooseDie(die))
        elif at is not None:
            table.act(Accent(at))
        elif self._face(under).isalpha():
            self._click(under)
            table.act(Accent(table.view.attempt.rack.caret - 1))

    def _follow(self, effect: Effect) -> None:
        if not isinstance(effect, Refused) or not (why := self._table.game.refusal(effect)):
            return
        if isinstance(effect.intent, ChooseDie):
            remark(self._board.dice[effect.intent.die], why)
        elif effect.reason is DiceFault.RACK_FULL:
            remark(self._board.tabs[-1], why)
        elif ogoneks := self._table.page.throw.showing(OGONEK):
            remark(self._board.dice[ogoneks[0]], why)
