"""Which seated phones are away: locked, switched off or out of reach."""

from collections.abc import Callable, Iterable
from typing import Final

from PySide6.QtCore import QObject

from ui.controllers.clock import Clock

# Longer than a page takes to load again.
AWAY_SECONDS: Final = 5


class Absences:
    def __init__(self, owner: QObject, clock: Clock, ask_again: Callable[[], None]) -> None:
        self._clock, self._alarm = clock, clock.alarm(owner, ask_again)
        self._away_at: dict[int, float] = {}

    def among(self, unconnected: Iterable[int]) -> frozenset[int]:
        """Of the seats whose phones have no connection now, those that have long had none."""
        now = self._clock.now()
        self._away_at = {seat: self._away_at.get(seat, now + AWAY_SECONDS) for seat in unconnected}
        if soon := [at for at in self._away_at.values() if at > now]:
            self._alarm.set(min(soon) - now)
        return frozenset(seat for seat, at in self._away_at.items() if at <= now)
