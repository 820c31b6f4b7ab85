"""A long piece of thinking for a screen, with its progress."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from game.core.progress import Progress
from ui.controllers.worker import Worker

T = TypeVar("T")


class _Unwanted(Exception):
    pass


class BackgroundJob(QObject, Generic[T]):
    """Starting anew, or going away, calls the earlier job off at its next report."""

    changed = Signal()
    progressed = Signal(float)

    def __init__(self, parent: QObject, worker: Worker) -> None:
        super().__init__(parent)
        self._worker = worker
        self._running: list[object] = []
        self.result: T | None = None
        self.destroyed.connect(self._running.clear)

    def drop(self) -> None:
        self.result = None
        self._running.clear()

    def start(self, job: Callable[[Progress], T]) -> None:
        self.result = None
        ticket, running, emit = object(), self._running, self.progressed.emit
        running[:] = [ticket]

        def report(share: float) -> None:
            if ticket not in running:
                raise _Unwanted
            # The screen may go in the very moment between.
            with suppress(RuntimeError):
                emit(share)

        def work() -> T | None:
            with suppress(_Unwanted):
                report(0)
                return job(report)
            return None

        def done(result: T | None) -> None:
            if ticket in running:
                self.result = result
                self.changed.emit()

        self._worker.run(self, work, done)
