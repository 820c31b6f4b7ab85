"""A turn's time. It counts only what the player could use."""

from typing import Final

from PySide6.QtCore import QObject, Signal

from ui.controllers.clock import Clock

TICK: Final = 0.1
# A tick this late means that the laptop slept or the program was stopped.
LONGEST_TICK: Final = 2.0


class Sand(QObject):
    ticked = Signal()
    turned = Signal()
    ran_out = Signal()
    slept = Signal()

    def __init__(self, parent: QObject, clock: Clock) -> None:
        super().__init__(parent)
        self._clock = clock
        self._alarm = clock.alarm(self, self._tick)
        self._since = (0.0, 0.0)
        self._run_seen = 1
        self.runs = 1
        self.run_seconds = 1
        self.used = 0.0
        self.flowing = False

    @property
    def left(self) -> float:
        return max(0.0, self.runs * self.run_seconds - self.used)

    @property
    def run(self) -> int:
        """Counted from 1."""
        return min(self.runs, int(self.used // self.run_seconds) + 1)

    @property
    def fallen(self) -> float:
        """The share of this run that has gone."""
        return min(1.0, self.used / self.run_seconds - (self.run - 1))

    def fill(self, runs: int, run_seconds: int) -> None:
        self.stop()
        self.runs, self.run_seconds, self.used = runs, run_seconds, 0.0
        self._run_seen = 1

    def skip(self, seconds: float) -> None:
        self.used = max(0.0, seconds)
        self._run_seen = self.run

    def start(self) -> None:
        if not self.flowing:
            self.flowing = True
            self._since = (self._clock.now(), self._clock.wall())
            self._alarm.set(min(TICK, self.left))

    def stop(self) -> None:
        if self.flowing:
            self._count()
        self.flowing = False
        self._alarm.cancel()

    def _count(self) -> bool:
        """Add the time since the last count, unless the player can't have had it."""
        before, self._since = self._since, (self._clock.now(), self._clock.wall())
        passed, on_the_wall = (now - then for now, then in zip(self._since, before, strict=True))
        awake = max(passed, on_the_wall) < LONGEST_TICK
        if awake:
            self.used += passed
        return awake

    def _tick(self) -> None:
        if not self._count():
            self.stop()
            self.slept.emit()
        elif self.left <= 0:
            self.stop()
            self.ran_out.emit()
        else:
            self._alarm.set(min(TICK, self.left))
            self.ticked.emit()
            if self.run > self._run_seen:
                self._run_seen = self.run
                self.turned.emit()
