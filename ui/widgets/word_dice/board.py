"""The tray and the rack, with the dice on them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from typing import Final

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMoveEvent, QPainter
from PySide6.QtWidgets import QWidget

from game.word_dice.dice import DICE, OGONEK, REROLL, TURNED, DiceSet, Faces, plain
from game.word_dice.laying import Laying, Place
from ui.i18n import tr
from ui.theme import colour, look, px, target
from ui.widgets.controls.base import Canvas, Drawn
from ui.widgets.controls.bubble import explain
from ui.widgets.controls.picture import Picture
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.backdrop import backdrop
from ui.widgets.word_dice.die import Die, Pose
from ui.widgets.word_dice.faces import Print
from ui.widgets.word_dice.furniture import draw_caret, draw_rack, draw_tray
from ui.widgets.word_dice.rack_parts import Gap, Tab
from ui.widgets.word_dice.throwing import Throwing
from ui.wording.dice import die_name, face_meaning

# In the tray a die lies turned by up to so many degrees, and is then so many edges tall.
_TILT: Final = 14
_TILTED_HEIGHT: Final = 1.48


@dataclass(frozen=True)
class BoardFacts:
    faces: Faces = ()
    laying: Laying = field(default_factory=lambda: Laying(()))
    # None once the turn is over: the tray is then cleared, and all dice lie in the rack.
    caret: int | None = None
    # For each letter of the word, what else its die could give.
    others: Sequence[str] = ()
    live_rerolls: frozenset[int] = frozenset()
    choosing_die: bool = False
    hands_off: bool = False
    big: bool = False


def _tray_and_rack(area: Area, big: bool) -> tuple[Area, Area]:
    area.bottom(target() - px(14))
    if big:
        return area, area.bottom(min(px(176), area.h * 0.42), px(12))
    # After a turn, the tray holds a heading and three rows of buttons.
    spare = area.h - 3 * target() - px(68)
    return area, area.bottom(min(px(128), area.h * 0.36, spare), px(16))


class Board(Canvas):
    # With the felt beneath it, so that what a moving die uncovers is one copy and no more.
    cached = True

    die_clicked = Signal(int)
    # A die, and the gap in the word, the die, or neither, that it was dropped on.
    dropped_in_rack = Signal(int, int)
    dropped_on_die = Signal(int, int)
    dropped_in_tray = Signal(int)
    gap_clicked = Signal(int)
    tab_clicked = Signal(int)

    # Its place on the table, and the size of the table.
    _felt = Drawn((0, 0, 1, 1))
    _big = Drawn(False)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._table = parent
        self.caret = Picture(self, draw_caret)
        self.dice = [self._make_die(die) for die in range(DICE)]
        self.tabs: list[Tab] = []
        self._gaps: list[Gap] = []
        self.throwing = Throwing(self, self.dice)
        self._facts = BoardFacts()
        self._drop_at: int | None = None
        self._scatter()
        self.arrange()

    def show_board(self, facts: BoardFacts) -> None:
        self._facts = facts
        places = facts.laying.places
        for number, die in enumerate(self.dice):
            self._dress(number, die)
        while len(self.tabs) < len(places):
            self._gaps.append(Gap(self, partial(self.gap_clicked.emit, len(self._gaps))))
            self.tabs.append(Tab(self, partial(self.tab_clicked.emit, len(self.tabs))))
        for gap, tab, place, others in zip_longest(self._gaps, self.tabs, places, facts.others):
            gap.show_letter(place.letter if place and place.die is None else "")
            tab.show_others(place, others or "")
        if facts.big != self._big:
            self._big = facts.big
            self.arrange()
        self._place_dice()

    def throw(self, dice: DiceSet) -> None:
        self._scatter()
        self._place_dice(at_once=True)
        self.throwing.throw(self._facts.faces, dice)

    def shuffle(self) -> None:
        self._scatter()
        self._place_dice()

    def place_of(self, die: int) -> int | None:
        return self._facts.laying.place_of(die)

    def arrange(self) -> None:
        self._felt = self.x(), self.y(), self._table.width(), self._table.height()
        self.tray, self.rack = _tray_and_rack(Area.of(self), self._big)
        self.throwing.place(self.tray)
        self._cells = [row.columns(DICE // 2) for row in self.tray.inset(px(22), px(8)).rows(2)]
        self._place_dice(at_once=True)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.arrange()

    def draw(self, painter: QPainter) -> None:
        x, y, width, height = self._felt
        tray, rack = _tray_and_rack(Area.of(self), self._big)
        painter.drawPixmap(-x, -y, backdrop(colour.felt, width, height, look.density))
        draw_tray(painter, tray)
        draw_rack(painter, rack)

    def _place_caret(self) -> None:
        caret = self._facts.caret if self._drop_at is None else self._drop_at
        self.caret.setVisible(caret is not None and not self._facts.hands_off)
        slot = self._slot(caret or 0)
        at = QPointF(slot.x - self._pitch / 2, slot.y)
        Area.around(at, px(4), slot.edge * 0.85).put(self.caret)

    def _dress(self, number: int, die: Die) -> None:
        facts = self._facts
        face, at, playing = facts.faces[number], self.place_of(number), facts.caret is not None
        spent = face == REROLL and number not in facts.live_rerolls
        shown = Print(face, other=TURNED.get(face.lower(), ""), dim=spent or not playing)
        name = die_name(face)
        if at is not None:
            place = facts.laying.places[at]
            shown = Print(face, place.letter) if face == OGONEK else self._print_for(place, at)
            name = die_name(face, at, place.letter)
        die.show_print(shown, lit=facts.choosing_die)
        die.draggable = playing and not facts.hands_off
        die.setEnabled(die.draggable)
        if not playing:
            die.let_go()
        die.setAccessibleName(name)
        turns = tr("Turn it over to get {letter}").format(letter=shown.other.upper())
        explain(die, face_meaning(face) or (turns if shown.other else ""))

    def _print_for(self, place: Place, at: int) -> Print:
        assert place.die is not None
        other = "" if place.joker or place.ogonek else TURNED.get(plain(place.letter), "")
        shares = place.ogonek is not None and self.place_of(place.ogonek) != at
        return Print(self._facts.faces[place.die], place.letter, other, shares)

    def _measure_the_rack(self) -> None:
        count = DICE if self._facts.caret is None else max(8, len(self._facts.laying.places))
        self._pitch = min((self.rack.w - px(48)) / count, (self.rack.h - px(28)) * 0.856)

    def _slot(self, at: int) -> Pose:
        first = self.rack.x + px(24) + self._pitch / 2
        return Pose(first + self._pitch * at, self.rack.centre.y(), self._pitch / 1.13)

    def _tray_pose(self, number: int) -> Pose:
        spot, across, down, angle = self._spots[number]
        if self._big:
            # In one row, nearly straight, where they can be larger.
            cell = self.tray.inset(px(12), px(8)).columns(DICE)[spot]
            edge = min(cell.w / 1.15, cell.h / _TILTED_HEIGHT)
            return Pose(cell.centre.x(), cell.centre.y(), edge, angle * 2)
        cell = self._cells[spot % 2][spot // 2]
        edge = min(px(84), cell.h / _TILTED_HEIGHT)
        x = cell.centre.x() + across * max(0.0, cell.w - edge * 1.3)
        y = cell.centre.y() + down * (cell.h - edge * _TILTED_HEIGHT)
        return Pose(x, y, edge, angle * _TILT)

    def _place_dice(self, *, at_once: bool = False) -> None:
        self._measure_the_rack()
        spare = DICE
        for number, face in enumerate(self._facts.faces):
            die, at = self.dice[number], self.place_of(number)
            if at is not None and face == OGONEK:
                # On the top left corner, which no accent reaches.
                x, y, edge, _ = self._slot(at)
                pose = Pose(x - edge * 0.42, y - edge * 0.55, edge * 0.44, -9)
                die.raise_()
            elif at is not None:
                pose = self._slot(at)
            elif self._facts.caret is None:
                spare -= 1
                slot = self._slot(spare)
                pose = Pose(slot.x, slot.y, slot.edge * 0.72)
            else:
                pose = self._tray_pose(number)
            die.go(pose, at_once=at_once)
        for at in range(len(self._facts.laying.places)):
            slot, gap, tab = self._slot(at), self._gaps[at], self.tabs[at]
            Area.around(QPointF(slot.x, slot.y), slot.edge, slot.edge * 1.1).put(gap)
            below = self.rack.y + self.rack.h - px(14)
            Area(slot.x - self._pitch / 2, below, self._pitch, target()).put(tab)
        self._place_caret()

    def _scatter(self) -> None:
        """Where the dice lie has no bearing on the game, so it needs no seed."""
        self._spots = [
            (spot, random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5), random.uniform(-1, 1))
            for spot in random.sample(range(DICE), DICE)
        ]

    def _gap_under(self, at: QPointF) -> int | None:
        if not self.rack.inset(0, -px(12)).rect.contains(at):
            return None
        gap = round((at.x() - self._slot(0).x) / self._pitch + 0.5)
        return max(0, min(gap, len(self._facts.laying.places)))

    def _drag(self, at: QPointF) -> None:
        if (gap := self._gap_under(at)) != self._drop_at:
            self._drop_at = gap
            self._place_caret()

    def _drop(self, number: int, at: QPointF) -> None:
        self._drop_at = None
        under = [
            other
            for other, die in enumerate(self.dice)
            if other != number and die.geometry().contains(at.toPoint())
        ]
        if under and self._facts.faces[number] in (OGONEK, REROLL):
            self.dropped_on_die.emit(number, under[0])
        elif (gap := self._gap_under(at)) is not None:
            self.dropped_in_rack.emit(number, gap)
        else:
            self.dropped_in_tray.emit(number)
        self._place_dice()

    def _make_die(self, number: int) -> Die:
        die = Die(self, partial(self.die_clicked.emit, number))
        die.dragged.connect(self._drag)
        die.dropped.connect(lambda at: self._drop(number, at))
        return die
