"""Animation. It follows the state and never holds it: any tween can jump to its end."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from ui.theme import look
from ui.widgets.drawing.paint import span

Curve = QEasingCurve.Type


class Tween(QVariantAnimation):
    """`progress` runs from 0 to 1 by elapsed time, and rests at 1."""

    def __init__(
        self,
        owner: QWidget,
        ms: int,
        curve: Curve = Curve.Linear,
        step: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(owner)
        self.progress = 1.0
        self.running = False
        self._owner = owner
        self._ms = ms
        self._delay = 0
        self._curve = QEasingCurve(curve)
        self._step = step or owner.update
        self._then: Callable[[], object] | None = None
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._advance)

    def updateState(self, state: QVariantAnimation.State, _: QVariantAnimation.State) -> None:
        self.running = state == QVariantAnimation.State.Running

    def play(self, delay: int = 0, then: Callable[[], object] | None = None) -> None:
        self._then = then
        if look.calm or not self._owner.isVisible():
            self.finish()
            return
        self.stop()
        self._delay = delay
        self.setDuration(self._ms + delay)
        self.start()
        self._reach(0.0)

    def skip(self) -> None:
        if self.running:
            self.finish()

    def finish(self) -> None:
        self.stop()
        self._reach(1.0)

    def _advance(self) -> None:
        if self.running and self.currentTime():
            self._reach(span(self.currentTime(), self._delay, self.duration()))

    def _reach(self, share: float) -> None:
        self.progress = 1.0 if share == 1 else self._curve.valueForProgress(share)
        self._step()
        if share == 1 and self._then:
            self._then()


def tween(ms: int, curve: Curve = Curve.Linear) -> cached_property[Tween]:
    """Declares a tween beside a widget's `Drawn` fields. Each of its frames repaints the widget."""
    return cached_property(lambda widget: Tween(widget, ms, curve))


def is_moving(widget: QWidget) -> bool:
    return any(part.running for part in vars(widget).values() if type(part) in (Tween, Counter))


def skip_animations(root: QWidget) -> None:
    for tween in root.findChildren(Tween):
        tween.skip()


class Counter(Tween):
    """A number that counts its way to each new value."""

    def __init__(self, owner: QWidget, ms: int) -> None:
        super().__init__(owner, ms, Curve.OutCubic)
        self._from = self._to = 0

    @property
    def shown(self) -> int:
        return round(self._from + (self._to - self._from) * self.progress)

    def count_to(self, value: int, *, at_once: bool = False) -> None:
        if value != self._to:
            self._from, self._to = self.shown, value
            self.play()
        if at_once:
            self.skip()


def counter(ms: int) -> cached_property[Counter]:
    return cached_property(lambda widget: Counter(widget, ms))
