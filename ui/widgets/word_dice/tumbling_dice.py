"""Dice on their way from the cup to the tray."""

import random
from collections.abc import Sequence
from functools import reduce
from math import pi, sin
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Ms, colour, faded
from ui.widgets.controls.base import Decoration
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.motion import Tween
from ui.widgets.drawing.paint import disc, placed
from ui.widgets.drawing.pixmap_cache import draw_cached
from ui.widgets.word_dice.cube import ROLLS, draw_cube
from ui.widgets.word_dice.die import Die, Pose

# A die at the top of its bounce, in edges.
_NEARER: Final = 0.22
_HIGHER: Final = 0.28
# The side of a square that holds a die and its shadow throughout, in edges.
_REACH: Final = 2.5
# The most that a die spins flat as it rolls, in degrees, so that no two look alike.
_TWIST: Final = 70


class _Toss(NamedTuple):
    start: Pose
    end: Pose
    # The first ends on top.
    sides: Sequence[str]
    delay: int
    roll: int
    twist: float


class TumblingDice(Decoration):
    """Draws all tumbling dice, which is much quicker than moving a widget for each.

    Their widgets wait unseen where they will land.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._tosses: dict[Die, _Toss] = {}
        self._tumble = Tween(self, Ms.TUMBLE, step=self._advance)

    def toss(self, die: Die, start: Pose, sides: Sequence[str], delay: int = 0) -> None:
        """Has it roll from `start` to where it lies now, once `let_fly` is called."""
        self._tumble.skip()
        die.take_off()
        roll, twist = random.randrange(len(ROLLS)), random.uniform(-_TWIST, _TWIST)
        self._tosses[die] = _Toss(start, die.pose, sides, delay, roll, twist)

    def let_fly(self) -> None:
        ends = [pose for toss in self._tosses.values() for pose in (toss.start, toss.end)]
        spots = [Area.around(QPointF(at.x, at.y), *[at.edge * _REACH] * 2).rect for at in ends]
        self.setGeometry(reduce(QRectF.united, spots).toAlignedRect())
        self.raise_()
        self.show()
        self._tumble.play(max(toss.delay for toss in self._tosses.values()))

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        for die, toss in self._tosses.items():
            if die.in_the_air and (time := self._time_of(toss)) >= 0:
                _draw_tumbling(painter, toss, time)

    def _time_of(self, toss: _Toss) -> float:
        """From 0 as it leaves the cup to 1 as it comes to rest."""
        return (self._tumble.currentTime() - toss.delay) / Ms.TUMBLE

    def _advance(self) -> None:
        moving = False
        for die, toss in list(self._tosses.items()):
            time = self._time_of(toss) if self._tumble.running else 1
            moving = moving or time >= 0
            if time >= 1 or not die.in_the_air:
                die.land()
                del self._tosses[die]
        if not self._tosses:
            self.hide()
        elif moving:
            self.update()


def _draw_tumbling(painter: QPainter, toss: _Toss, time: float) -> None:
    left = 1 - time
    x, y, edge, _ = toss.start.towards(toss.end, 1 - left**2.6)
    bounce = abs(sin(time * 3 * pi)) * left**1.5
    edge *= 1 + _NEARER * bounce
    side = round(edge * 0.33) * 4
    spot = Area.around(QPointF(x, y + edge * 0.14), side, side)
    draw_cached(painter, spot, "a die's shadow", _draw_shadow)
    above = QPointF(x, y - edge * _HIGHER * bounce)
    with placed(painter, above, edge / 2, toss.end.angle + toss.twist * left**2):
        draw_cube(painter, toss.roll, time, toss.sides)


def _draw_shadow(painter: QPainter, area: Area) -> None:
    for radius in (1, 0.88, 0.76):
        disc(painter, area.centre, radius * area.w / 2, faded(colour.shadow, 0.07))
