"""One die: it tumbles, glides, turns over and can be dragged."""

import random
from collections.abc import Hashable, Sequence
from math import cos, hypot, pi, pow, radians, sin
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QQuaternion, QVector3D
from PySide6.QtWidgets import QApplication, QWidget

from game.word_dice.dice import plain
from ui.theme import Ms, colour, faded
from ui.widgets.area import Area
from ui.widgets.base import Piece
from ui.widgets.motion import Curve, Tween
from ui.widgets.paint import disc, focus_ring, mix, outline, placed, span
from ui.widgets.stamps import moving_stamp, stamp
from ui.widgets.word_dice.cube import draw_cube
from ui.widgets.word_dice.faces import CORNER, Print, draw_die

# A die at the top of its bounce, in edges.
_NEARER: Final = 0.22
_HIGHER: Final = 0.28


class Pose(NamedTuple):
    x: float
    y: float
    edge: float
    angle: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(mix(a, b, share) for a, b in zip(self, other, strict=True)))


def _bounce(time: float) -> float:
    return abs(sin(time * 3 * pi)) * pow(1 - time, 1.5)


def _draw_shadow(painter: QPainter, area: Area) -> None:
    for radius in (1, 0.88, 0.76):
        disc(painter, area.centre, radius * area.w / 2, faded(colour.shadow, 0.07))


def _stamp_die(
    painter: QPainter, centre: QPointF, shown: Print, pose: Pose, *, moving: bool = False
) -> None:
    def draw(painter: QPainter, area: Area) -> None:
        draw_die(painter, area.centre, pose.edge, pose.angle, shown)

    area = Area.around(centre, pose.edge, pose.edge)
    (moving_stamp if moving else stamp)(
        painter, area, (shown, pose.angle), draw, round(pose.edge * 0.3)
    )


class Die(Piece):
    dragged = Signal(QPointF)
    dropped = Signal(QPointF)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.shown = Print("")
        self.pose = self._from = self._to = Pose(0, 0, 1)
        self.draggable = False
        self._lit = False
        # How it last lay still.
        self._rested = self.shown, self.pose
        self._sides: Sequence[str] = ()
        self._grip: QPointF | None = None
        self._dragging = False
        self._axis = QVector3D(0, 1, 0)
        self._glide = Tween(self, Ms.GLIDE, Curve.OutCubic, self._move)
        self._tumble = Tween(self, Ms.TUMBLE, step=self._move)
        self._turn = Tween(self, Ms.FLIP, Curve.OutBack)

    def show_print(self, shown: Print, *, lit: bool = False) -> None:
        if (shown, lit) == (self.shown, self._lit):
            return
        before, after = (plain(each.letter or each.face.lower()) for each in (self.shown, shown))
        if shown.face == self.shown.face and shown.face.isalpha() and before != after:
            self._turn.play()
        self.shown, self._lit = shown, lit

    def go(self, pose: Pose, *, at_once: bool = False) -> None:
        if self._dragging or (pose == self._to and not at_once and not self._astray()):
            return
        self._tumble.skip()
        self._from, self._to = pose if at_once else self.pose, pose
        (self._glide.finish if at_once else self._glide.play)()

    def tumble(self, start: Pose, sides: Sequence[str], delay: int = 0) -> None:
        """Roll from `start` to where the die now belongs."""
        self._glide.stop()
        self._from, self._sides = start, sides
        across, down = self._to.x - start.x, self._to.y - start.y
        if hypot(across, down) < 1:
            across = 1
        self._axis = QVector3D(-down, across, 0).normalized()
        self._axis += QVector3D(*(random.uniform(-0.5, 0.5) for _ in range(3)))
        self._tumble.play(delay)

    def looks(self) -> Hashable:
        if self._tumble.running or self._glide.running or self._turn.running:
            return None
        return self.shown, self.pose, self._lit, self.hovered and self.draggable

    def draw(self, painter: QPainter) -> None:
        centre = QPointF(self.pose.x - self.x(), self.pose.y - self.y())
        if self._tumble.progress < 1:
            self._draw_tumbling(painter, centre, self._tumble.progress)
            return
        edge = self.pose.edge
        spin = (self._turn.progress - 1) * (180 if self.shown.face in "WM" else 90)
        lift = QPointF(0, edge * -0.03 if self.hovered and self.draggable else 0)
        if spin:
            draw_die(painter, centre + lift, edge, self.pose.angle, self.shown, spin)
        elif self._glide.running:
            self._draw_gliding(painter, centre)
        else:
            self._rested = self.shown, self.pose
            _stamp_die(painter, centre + lift, self.shown, self.pose)
        if self._lit:
            with placed(painter, centre, angle=self.pose.angle):
                outline(painter, self._ring(), edge * CORNER * 0.6, colour.gold, edge * 0.06, True)

    def draw_focus(self, painter: QPainter) -> None:
        centre = QPointF(self.pose.x - self.x(), self.pose.y - self.y())
        with placed(painter, centre, angle=self.pose.angle):
            focus_ring(painter, self._ring(), self.pose.edge * CORNER * 0.6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.draggable and event.button() == Qt.MouseButton.LeftButton:
            self._grip = self.mapToParent(event.position())
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self.mapToParent(event.position())
        if self._grip is None:
            return
        if self._dragging or (at - self._grip).manhattanLength() > QApplication.startDragDistance():
            self._glide.stop()
            self._tumble.skip()
            self._dragging = True
            self.setDown(False)
            self.raise_()
            self._place(Pose(at.x(), at.y(), self.pose.edge))
            self.dragged.emit(at)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        was_dragging = self._dragging
        self.let_go()
        super().mouseReleaseEvent(event)
        if was_dragging:
            self.dropped.emit(QPointF(self.pose.x, self.pose.y))

    def let_go(self) -> None:
        self._grip, self._dragging = None, False

    def _astray(self) -> bool:
        return self.pose != self._to and not (self._glide.running or self._tumble.running)

    def _ring(self) -> Area:
        return Area.around(QPointF(), self.pose.edge * 1.11, self.pose.edge * 1.22)

    def _move(self) -> None:
        if self._tumble.progress < 1:
            share = 1 - (1 - self._tumble.progress) ** 2.6
        else:
            share = self._glide.progress if self._glide.running else 1
        self._place(self._to if share == 1 else self._from.towards(self._to, share))

    def _place(self, pose: Pose) -> None:
        # Tight round a die at rest, so that its neighbours can be clicked.
        self.pose = pose
        if self._tumble.progress == 1:
            turn = radians(pose.angle)
            width = pose.edge * 1.12 * (abs(cos(turn)) + 0.7 * abs(sin(turn)))
            size = width, width + pose.edge * 0.2
        else:
            # Tight round one in the air too, because all beneath it is painted at each frame.
            bounce = _bounce(self._tumble.progress)
            edge = pose.edge * (1 + _NEARER * bounce)
            size = edge * 1.48, edge * (1.66 + 2 * _HIGHER * bounce)
        Area.around(QPointF(pose.x, pose.y), *size).put(self)
        self.update()

    def _draw_gliding(self, painter: QPainter, centre: QPointF) -> None:
        """Moves the picture that it had at rest, because ten new ones would cost a frame."""
        if self._rested[0].face != self.shown.face:
            self._rested = self.shown, self._to
        shown, rest = self._rested
        if self.pose == rest:
            _stamp_die(painter, centre, shown, rest)
            return
        with placed(painter, centre, self.pose.edge / rest.edge, self.pose.angle - rest.angle):
            _stamp_die(painter, QPointF(), shown, rest, moving=True)

    def _draw_tumbling(self, painter: QPainter, centre: QPointF, time: float) -> None:
        if time == 0 and self._from != self._to:
            return
        left, bounce = 1 - time, _bounce(time)
        edge = self.pose.edge * (1 + _NEARER * bounce)
        spot = Area.around(centre + QPointF(0, edge * 0.14), *[round(edge * 0.33) * 4] * 2)
        stamp(painter, spot, "a die's shadow", _draw_shadow)
        turn = QQuaternion.fromAxisAndAngle(self._axis, -800 * left**2)
        turn *= QQuaternion.fromAxisAndAngle(QVector3D(0, 0, 1), self._to.angle)
        above = centre - QPointF(0, edge * _HIGHER * bounce)
        draw_cube(painter, above, edge, turn, self._sides, span(time, 0.72, 0.97))
