"""Slow work on a file, off the UI thread, behind a notice that shows how far it has got."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QTimer, Signal

from game.core.errors import BadInput
from game.core.progress import Progress
from ui.controllers.worker import Worker
from ui.i18n import tr
from ui.theme import px
from ui.views.notice import Notice
from ui.widgets.controls.action import Action, Words
from ui.widgets.controls.progress import ProgressBar
from ui.widgets.drawing.area import Area
from ui.window import Window

T = TypeVar("T")
Job = Callable[[Progress], T]


class _CalledOff(Exception):
    pass


class Waiting(Notice):
    # It has left the window, and what was to follow it has been done.
    over = Signal()
    _progressed = Signal(float)

    def __init__(self, window: Window, title: Words, *, writes: bool = False) -> None:
        """A job that `writes` makes its change whole or not at all."""
        cancel = Action(lambda: tr("Cancel"), self._cancel)
        super().__init__(
            window, window.top.ground, title, lambda: tr("A large file takes a while."), [cancel]
        )
        self._window, self._writes = window, writes
        self._called_off = Event()
        self._next_step: Callable[[], object] | None = None
        self.bar = ProgressBar(self)
        self._progressed.connect(self.bar.show_share)

    def run(
        self,
        worker: Worker,
        job: Job[T],
        then: Callable[[T], object],
        refuse: Callable[[BadInput], None],
    ) -> None:
        called_off, ended, emit = self._called_off, Event(), self._progressed.emit

        def report(share: float) -> None:
            # The store makes a change again if the disk was full at first, and nobody waits then.
            if ended.is_set():
                return
            if called_off.is_set():
                raise _CalledOff
            # Closing the window takes the notice away, and lets the job finish.
            with suppress(RuntimeError):
                emit(share)

        def work() -> Callable[[], object]:
            try:
                report(0)
                return partial(then, job(report))
            except BadInput as error:
                return partial(refuse, error)
            except _CalledOff:
                return lambda: None
            finally:
                ended.set()

        def done(next_step: Callable[[], object]) -> None:
            self._next_step = next_step
            self._go_on()

        self._window.push(self)
        worker.run(self, work, done)

    def fill(self) -> None:
        super().fill()
        self.bar.setAccessibleName(self._title.text())

    def arrange(self) -> None:
        super().arrange()
        box = self._text.geometry()
        area = Area(box.x(), box.y(), box.width(), box.height())
        area.bottom(px(28)).top(px(16)).centred(w=px(400)).put(self.bar)
        area.put(self._text)

    def entered(self) -> None:
        super().entered()
        QTimer.singleShot(0, self, self._go_on)

    def _cancel(self) -> None:
        self._called_off.set()
        # It may be too late to stop a change, and then the player must be told that it was made.
        if not self._writes:
            self._window.pop()
            self.over.emit()

    def _go_on(self) -> None:
        # A notice that has come up in the meantime, as of lost games, is to be read first.
        if self._next_step and self._window.top is self:
            self._window.pop()
            self._next_step()
            self.over.emit()
