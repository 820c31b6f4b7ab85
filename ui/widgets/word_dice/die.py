"""One die: it glides, turns over and can be dragged."""

from collections.abc import Callable
from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from game.word_dice.dice import plain
from ui.theme import Ms, colour, px
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.motion import Curve, Tween, tween
from ui.widgets.drawing.paint import focus_ring, mix, outline, placed
from ui.widgets.drawing.pixmap_cache import draw_cached, draw_cached_moving
from ui.widgets.word_dice.faces import CORNER, Print, draw_die


class Pose(NamedTuple):
    x: float
    y: float
    edge: float
    angle: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(mix(a, b, share) for a, b in zip(self, other, strict=True)))


def _draw_cached_die(
    painter: QPainter, centre: QPointF, shown: Print, pose: Pose, *, moving: bool = False
) -> None:
    def draw(painter: QPainter, area: Area) -> None:
        draw_die(painter, area.centre, pose.edge, pose.angle, shown)

    area = Area.around(centre, pose.edge, pose.edge)
    copy = draw_cached_moving if moving else draw_cached
    copy(painter, area, (shown, pose.angle), draw, round(pose.edge * 0.3))


class Die(Pressable):
    dragged = Signal(QPointF)
    dropped = Signal(QPointF)

    shown = Drawn(Print(""))
    pose = Drawn(Pose(0, 0, 1))
    draggable = Drawn(False)
    _lit = Drawn(False)
    _turn = tween(Ms.FLIP, Curve.OutBack)

    def __init__(self, parent: QWidget, action: Callable[[], object]) -> None:
        super().__init__(parent, action)
        self._from = self._to = self.pose
        self.in_the_air = False
        # How it last lay still.
        self._rested = self.shown, self.pose
        self._grip: QPointF | None = None
        self._dragging = False
        self._glide = Tween(self, Ms.GLIDE, Curve.OutCubic, self._move)

    def show_print(self, shown: Print, *, lit: bool = False) -> None:
        if (shown, lit) == (self.shown, self._lit):
            return
        before, after = (plain(each.letter or each.face.lower()) for each in (self.shown, shown))
        if shown.face == self.shown.face and shown.face.isalpha() and before != after:
            self._turn.play()
        self.shown, self._lit = shown, lit

    def go(self, pose: Pose, *, at_once: bool = False, delay: int = 0) -> None:
        if self._dragging or (pose == self._to and not at_once and not self._astray()):
            return
        self.land()
        self._from, self._to = pose if at_once else self.pose, pose
        if at_once:
            self._glide.finish()
        else:
            self._glide.play(delay)

    def take_off(self) -> None:
        """It is not drawn until it lands, or is given another place."""
        self._glide.skip()
        self.in_the_air = True
        self.setUpdatesEnabled(False)

    def land(self) -> None:
        if self.in_the_air:
            self.in_the_air = False
            self.setUpdatesEnabled(True)

    def draw(self, painter: QPainter) -> None:
        centre = QPointF(self.pose.x - self.x(), self.pose.y - self.y())
        edge = self.pose.edge
        spin = (self._turn.progress - 1) * (180 if self.shown.face in "WM" else 90)
        lift = QPointF(0, edge * -0.03 if self.hovered and self.draggable else 0)
        if spin:
            draw_die(painter, centre + lift, edge, self.pose.angle, self.shown, spin)
        elif self._glide.running:
            self._draw_gliding(painter, centre)
        else:
            self._rested = self.shown, self.pose
            _draw_cached_die(painter, centre + lift, self.shown, self.pose)
        if self._lit:
            with placed(painter, centre, angle=self.pose.angle):
                width = min(edge, px(90)) * 0.06
                outline(painter, self._ring(), edge * CORNER * 0.6, colour.gold, width, True)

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
            self.land()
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
        return self.pose != self._to and not self._glide.running

    def _ring(self) -> Area:
        return Area.around(QPointF(), self.pose.edge * 1.11, self.pose.edge * 1.22)

    def _move(self) -> None:
        share = self._glide.progress if self._glide.running else 1
        self._place(self._to if share == 1 else self._from.towards(self._to, share))
        self.update()

    def _place(self, pose: Pose) -> None:
        # Tight round a die at rest, so that its neighbours can be clicked.
        self.pose = pose
        turn = radians(pose.angle)
        width = pose.edge * 1.12 * (abs(cos(turn)) + 0.7 * abs(sin(turn)))
        Area.around(QPointF(pose.x, pose.y), width, width + pose.edge * 0.2).put(self)

    def _draw_gliding(self, painter: QPainter, centre: QPointF) -> None:
        """Moves the picture that it had at rest, because ten new ones would cost a frame."""
        if self._rested[0].face != self.shown.face:
            self._rested = self.shown, self._to
        shown, rest = self._rested
        if self.pose == rest:
            _draw_cached_die(painter, centre, shown, rest)
            return
        with placed(painter, centre, self.pose.edge / rest.edge, self.pose.angle - rest.angle):
            _draw_cached_die(painter, QPointF(), shown, rest, moving=True)
