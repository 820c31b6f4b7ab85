"""The scoring drill: ten questions, their answers, and a memory of what goes wrong."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from game.core.chance import Chance, new_seed
from game.core.topic import Topic
from game.practice.drill import QUESTIONS, Question, Sum
from game.practice.topics import Weights, learn
from ui.controllers.services import Services

Q = TypeVar("Q", bound=Question)


class DrillController(QObject, Generic[Q]):
    changed = Signal()
    # The last question has been answered. With whether each answer was right.
    completed = Signal(object)

    def __init__(
        self, parent: QObject, services: Services, ask: Callable[[Chance, Weights, Sequence[Q]], Q]
    ) -> None:
        """`ask` is told the questions so far."""
        super().__init__(parent)
        self._store, self._ask = services.store, ask
        self.weights: Weights = self._store.settings.get("drill", {}, dict[Topic, float])
        self._asked: list[Q] = []
        self.answers: list[bool] = []
        self.answer: int | None = None
        self.next()

    @property
    def number(self) -> int:
        return len(self._asked)

    @property
    def over(self) -> bool:
        return len(self.answers) == QUESTIONS

    def give(self, answer: int) -> None:
        self.answer = answer
        self.answers.append(answer == self.question.answer)
        if isinstance(self.question, Sum):
            self.weights = learn(self.weights, self.question.parts, answer)
            self._store.settings.set("drill", self.weights)
        if self.over:
            self.completed.emit(self.answers)
        self.changed.emit()

    def next(self) -> None:
        self.answer = None
        self.question: Q = self._ask(Chance(new_seed(), "drill"), self.weights, self._asked)
        self._asked.append(self.question)
        self.changed.emit()
