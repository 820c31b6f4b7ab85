"""How an exercise or a puzzle went."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from game.core.match import Match
from game.host.scripts import Goal
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.screen import Screen
from ui.widgets.controls.action import Action, Words
from ui.widgets.controls.base import Label
from ui.widgets.controls.button import Button, Kind, line_up
from ui.widgets.controls.charts import BarChart
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.confetti import Confetti

W = TypeVar("W", bound=QWidget)


@dataclass(frozen=True)
class Exhibit(Generic[W]):
    make: Callable[[QWidget], W]
    # In the language of the moment.
    fill: Callable[[W], None] = lambda widget: None


@dataclass(frozen=True)
class Outcome:
    good: bool
    title: Words
    exhibit: Exhibit[Any]
    text: Words = str
    # Under the exhibit: where this leaves the player in a course.
    note: Words = str
    # Of a miss: the same without the answer, for whoever wants another try.
    unspoilt: "Outcome | None" = None


@dataclass(frozen=True)
class Retry:
    """One turn of a played game, to be played again and judged at once. These are slow."""

    position: Callable[[], Match[Any, Any]]
    # It is told where the player took over.
    judge: Callable[[Match[Any, Any], int], Outcome]
    goal: Goal | None = None


def comparison(now: int, before: int, expert: int, *, alone: bool) -> Outcome:
    """`alone` tells whether the first time was a solo game too."""

    def title() -> str:
        if now > before:
            return tr("Better than before!")
        return tr("The same as before") if now == before else tr("Less than before")

    def text() -> str:
        behind = tr("The expert finds %n more point(s).", None, max(0, expert - now))
        level = behind if now < expert else tr("The expert does no better.")
        return level if alone else f"{level} " + tr("All three are scored as solo games.")

    scores = bars(lambda: [(tr("Now"), now), (tr("Before"), before), (tr("The expert"), expert)])
    return Outcome(now > before, title, scores, text)


def bars(scores: Callable[[], Sequence[tuple[str, int]]], title: Words = str) -> Exhibit[BarChart]:
    """The first is the gold one."""
    chart = partial(BarChart, size=26)
    return Exhibit(chart, lambda each: each.show_bars(title(), scores(), gold=0))


class OutcomeScreen(Screen):
    def __init__(
        self, window: QWidget, ground: str, outcome: Outcome, answers: Sequence[Action]
    ) -> None:
        """The last answer is the gold one."""
        super().__init__(window, ground)
        self._outcome = outcome
        self.headline = Label(self, Style(44, Weight.BLACK, align="centre"))
        self._text = Label(self, Style(19, tone="soft_paper", align="centre"))
        self._exhibit = outcome.exhibit.make(self)
        self._note = Label(self, Style(18, Weight.BOLD, "gold_text", "centre"))
        self._buttons = [
            Button(self, one.run, Kind.GOLD if one is answers[-1] else Kind.GLASS, label=one.words)
            for one in answers
        ]
        self._confetti = Confetti(self)

    def entered(self) -> None:
        super().entered()
        if self._outcome.good:
            self._confetti.throw()

    def fill(self) -> None:
        self.setAccessibleName(self._outcome.title())
        self.headline.say(self._outcome.title())
        self._text.say(self._outcome.text())
        self._note.say(self._outcome.note())
        self._outcome.exhibit.fill(self._exhibit)

    def arrange(self) -> None:
        Area.of(self).put(self._confetti)
        area = Area.of(self).centred(px(880), px(640))
        area.top(line_height(44)).put(self.headline)
        lines = max(2, len(self._text.text().splitlines()))
        area.top(line_height(19, lines), px(10)).put(self._text)
        line_up(area.bottom(target(56), px(28)), self._buttons, px(240))
        area.bottom(line_height(18) if self._note.text() else 0, px(8)).put(self._note)
        area.put(self._exhibit)
