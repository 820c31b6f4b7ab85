"""Slow work, off the UI thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

T = TypeVar("T")


class Worker(QObject):
    """Runs jobs one after another, and hands each result back on the UI thread."""

    _done = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="worker")
        self._waiting: dict[Future[Any], tuple[QObject, Callable[[Any], None] | None]] = {}
        self._done.connect(self._deliver_soon, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def run(
        self, owner: QObject, job: Callable[[], T], then: Callable[[T], None] | None = None
    ) -> None:
        """`then` is dropped if its owner has gone by the time that the job is done."""
        future = self._pool.submit(job)
        self._waiting[future] = (owner, then)
        future.add_done_callback(self._done.emit)

    def stop(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _deliver_soon(self, future: Future[Any]) -> None:
        # A timer waits for the painting that is due, so a quick job can't delay a click's answer.
        QTimer.singleShot(0, self, lambda: self._deliver(future))

    def _deliver(self, future: Future[Any]) -> None:
        owner, then = self._waiting.pop(future)
        if not future.cancelled():
            result = future.result()
            if then and isValid(owner):
                then(result)
