"""A turn's time. It counts only what the player could use."""

from dataclasses import dataclass, replace
from math import floor
from typing import Final

TICK: Final = 0.1
# The sand waits this long for the dice to settle, or until the player touches them.
SETTLING: Final = 1.5


@dataclass(frozen=True, slots=True)
class Sand:
    runs: int = 1
    run_seconds: int = 1
    used: float = 0.0
    settling: bool = False
    # When `used` was last counted, or when the dice will have settled. None while it is stopped.
    since: float | None = None

    @property
    def flowing(self) -> bool:
        return self.since is not None and not self.settling

    @property
    def left(self) -> float:
        return max(0.0, round(self.runs * self.run_seconds - self.used, 5))

    @property
    def run(self) -> int:
        """Counted from 1."""
        return min(self.runs, int(self.used // self.run_seconds) + 1)

    @property
    def fallen(self) -> float:
        """The share of this run that has gone."""
        return min(1.0, self.used / self.run_seconds - (self.run - 1))

    @property
    def to_store(self) -> float:
        """The time used, in half seconds, so that it is saved twice a second and no oftener."""
        return floor(self.used * 2) / 2

    def next_tick_in(self, now: float) -> float | None:
        if self.since is None:
            return None
        return max(0, self.since + (0 if self.settling else min(TICK, self.left)) - now)

    def started(self, now: float) -> "Sand":
        return self if self.flowing else replace(self, since=now + SETTLING * self.settling)

    def counted(self, now: float) -> "Sand":
        """Flowing from now on, with the time since the last count used."""
        passed = 0 if self.since is None else max(0, now - self.since)
        return replace(self, used=self.used + passed, settling=False, since=now)

    def stopped(self, now: float) -> "Sand":
        return replace(self.counted(now) if self.flowing else self, since=None)
