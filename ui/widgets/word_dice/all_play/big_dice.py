"""The dice of all play: spread out for the whole room, or laid as one word after another."""

import random
from dataclasses import dataclass
from functools import partial
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.word_dice.dice import DICE, OGONEK, REROLL, TURNED, DiceSet, Faces
from game.word_dice.laying import Laying
from ui.i18n import tr
from ui.theme import SMALLEST_TARGET, Ms, px
from ui.widgets.controls.base import Canvas, Drawn
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.motion import Curve, Tween
from ui.widgets.drawing.paint import mix
from ui.widgets.word_dice.die import Die, Pose
from ui.widgets.word_dice.faces import Print
from ui.widgets.word_dice.furniture import draw_rack, draw_tray
from ui.widgets.word_dice.throwing import Throwing
from ui.wording.dice import die_name, face_meaning

_TILT: Final = 5
# A die that the word leaves over, as a share of one in the word.
_SPARE: Final = 0.52
# And one that has been used, of the others in the tray.
_USED: Final = 0.74


@dataclass(frozen=True)
class DiceFacts:
    faces: Faces = ()
    # None while they are spread out.
    laying: Laying | None = None
    live_rerolls: frozenset[int] = frozenset()
    clickable: bool = False
    # The word that is being written. Its dice stay where they lie, and step back.
    used: Laying | None = None


class BigDice(Canvas):
    """It lies under the whole table, so that dice can glide from any `area` to the next."""

    die_clicked = Signal(int)

    area = Drawn(Area(0, 0, 1, 1))
    # The strip that the rack lies in, and its width before and after it stretches.
    _rack = Drawn[Area | None](None)
    _widths = Drawn((0.0, 0.0))

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.dice = [Die(self, partial(self.die_clicked.emit, number)) for number in range(DICE)]
        self.throwing = Throwing(self, self.dice)
        self._facts = self._placed = DiceFacts()
        self._stretch = Tween(self, Ms.GLIDE, Curve.OutCubic, self._redraw_rack)
        self._scatter()

    def show_dice(self, facts: DiceFacts) -> None:
        self._facts = facts
        for number, die in enumerate(self.dice):
            self._dress(number, die)

    def place(self, area: Area) -> None:
        facts, before = self._facts, self._placed
        glide = facts != before and facts.faces == before.faces
        if facts == before and area == self.area:
            return
        if facts.laying is not None:
            self.throwing.settle()
        self.area, self._placed = area, facts
        self.throwing.place(area)
        width = self._rack_width()
        self._widths = (self._widths[1] if glide else width, width)
        self._rack = None if facts.laying is None else self._strip()
        self._stretch.play()
        for number, pose in (self._spread() if facts.laying is None else self._laid()).items():
            at = self.place_of(number)
            delay = 0 if at is None else Ms.GLIDE + at * Ms.LAY_STAGGER
            self.dice[number].go(pose, at_once=not glide, delay=delay)

    def throw(self, dice: DiceSet) -> None:
        self._scatter()
        for number, pose in self._spread().items():
            self.dice[number].go(pose, at_once=True)
        self.throwing.throw(self._facts.faces, dice)

    def place_of(self, die: int) -> int | None:
        return self._facts.laying.place_of(die) if self._facts.laying else None

    def draw(self, painter: QPainter) -> None:
        if self._rack is None:
            draw_tray(painter, self.area)
        elif width := mix(*self._widths, self._stretch.progress):
            draw_rack(painter, self._rack.centred(w=width))

    def _redraw_rack(self) -> None:
        self.update(self.area.inset(-px(12)).rect.toAlignedRect())

    def _dress(self, number: int, die: Die) -> None:
        facts = self._facts
        face, at = facts.faces[number], self.place_of(number)
        idle = facts.laying is not None or (face == REROLL and number not in facts.live_rerolls)
        shown = Print(face, other=TURNED.get(face.lower(), ""), dim=idle)
        name = die_name(face)
        if facts.used and (used := facts.used.place_of(number)) is not None:
            shown = shown._replace(dim=True)
            name = die_name(face, used, facts.used.places[used].letter)
        if facts.laying and at is not None:
            place = facts.laying.places[at]
            shares = place.ogonek is not None and self.place_of(place.ogonek) != at
            shown = Print(face) if face == OGONEK else Print(face, place.letter, ogonek=shares)
            name = die_name(face, at, place.letter)
        die.show_print(shown, lit=facts.clickable and bool(facts.live_rerolls))
        # Spread out, they can be reached by a screen reader, even if a press does nothing.
        die.setEnabled(facts.laying is None)
        die.setAccessibleName(name)
        turns = tr("Turn it over to get {letter}").format(letter=shown.other.upper())
        again = tr("The thrower may throw one die again")
        meaning = again if face == REROLL else face_meaning(face)
        explain(die, meaning or (turns if shown.other else ""))

    def _spread(self) -> dict[int, Pose]:
        inside = self.area.inset(px(16), px(8))
        rows = max((1, 2), key=lambda rows: min(inside.w * rows / DICE, inside.h / rows / 1.15))
        lines = inside.rows(rows)
        cells = [cell for row in lines for cell in row.columns(DICE // rows, 0, row.h * 1.1)]
        edge = min(cells[0].w / 1.22, cells[0].h / 1.42)
        return {
            number: Pose(cell.centre.x(), cell.centre.y(), self._edge(number, edge), tilt * _TILT)
            for cell, (number, tilt) in zip(cells, self._spots, strict=True)
        }

    def _edge(self, die: int, whole: float) -> float:
        if self._facts.used and self._facts.used.place_of(die) is not None:
            return min(whole, max(whole * _USED, SMALLEST_TARGET))
        return whole

    def _spare(self) -> list[tuple[int, float]]:
        return [spot for spot in self._spots if self.place_of(spot[0]) is None]

    def _letters(self) -> int:
        return len(self._facts.laying.places) if self._facts.laying else 0

    def _pitch(self) -> float:
        beside = (len(self._spare()) + 1) // 2 * _SPARE * 1.25
        return min(
            (self.area.h - px(28)) * 0.856, self.area.w / (self._letters() + 2 * beside + 0.7)
        )

    def _strip(self) -> Area:
        return self.area.centred(h=self._pitch() / 0.856 + px(28))

    def _rack_width(self) -> float:
        return self._letters() and self._pitch() * (self._letters() + 0.5)

    def _laid(self) -> dict[int, Pose]:
        pitch, x, y = self._pitch(), self.area.centre.x(), self.area.centre.y()
        edge, poses = pitch / 1.13, {}
        for number, face in enumerate(self._facts.faces):
            if (at := self.place_of(number)) is not None:
                across = x + (at - (self._letters() - 1) / 2) * pitch
                poses[number] = Pose(across, y, edge)
                if face == OGONEK:
                    poses[number] = Pose(across + edge * 0.44, y - edge * 0.56, edge * 0.42, 9)
                    self.dice[number].raise_()
        for index, (number, tilt) in enumerate(self._spare()):
            out = self._rack_width() / 2 + (index // 2 + 0.6) * pitch * _SPARE * 1.25
            side = 1 if index % 2 else -1
            poses[number] = Pose(x + side * out, y + tilt * edge * 0.2, edge * _SPARE, tilt * 12)
        return poses

    def _scatter(self) -> None:
        """Where the dice lie has no bearing on the game, so it needs no seed."""
        self._spots = [(die, random.uniform(-1, 1)) for die in random.sample(range(DICE), DICE)]
