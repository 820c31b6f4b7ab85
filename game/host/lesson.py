"""A guided first game: it passes on to the host only those intents that keep to its steps."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from game.host.effects import Effect, HostFault, Refused
from game.host.host import Host
from game.host.intents import Intent
from game.host.views import V

LEARNER = 0


@dataclass(frozen=True)
class LessonStep(Generic[V]):
    # These read the learner's view. The last step is never done.
    done: Callable[[V], object] = lambda view: False
    allows: Collection[Intent] = ()
    once: Callable[[V], object] = lambda view: True


class Lesson(Generic[V]):
    def __init__(
        self, host: Host[Any, Any, V], steps: Sequence[LessonStep[V]], guarded: tuple[type, ...]
    ) -> None:
        """`guarded` are the kinds of intent that could spoil it, and so need a step's leave."""
        self._host, self._steps, self._guarded = host, steps, guarded
        self.room_view = host.room_view
        self.at = 0

    @property
    def over(self) -> bool:
        return self.at == len(self._steps) - 1

    def allows(self, intent: Intent) -> bool:
        step = self._steps[self.at]
        if not isinstance(intent, self._guarded):
            return True
        return intent in step.allows and bool(step.once(self._host.view(LEARNER)))

    def act(self, seat: int | None, intent: Intent, now: float) -> list[Effect]:
        if not self.allows(intent):
            return [Refused(seat, intent, HostFault.OFF_LESSON)]
        effects = self._host.act(seat, intent, now)
        while self._steps[self.at].done(self._host.view(LEARNER)):
            self.at += 1
        return effects
