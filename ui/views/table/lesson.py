"""A guided first game: a card beside the real table that asks for one thing at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.controllers.table import TableController
from ui.i18n import tr
from ui.theme import Weight, colour, px, target
from ui.widgets.controls.base import Canvas, Drawn, Label
from ui.widgets.controls.bubble import remark
from ui.widgets.controls.button import Button, Kind
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.pointer import Pointer
from ui.wording.rich import rich


@dataclass(frozen=True)
class Step:
    """The words for one of a script's `LessonStep`s, and what to point at."""

    title: str
    text: str
    target: Callable[[], QWidget | None] = lambda: None


class LessonOverlay(Canvas):
    # The lesson is over or skipped, and a real game is wanted.
    finished = Signal()
    repeated = Signal()

    _progress = Drawn((0, 1))

    def __init__(
        self, table: QWidget, game: TableController[Any], steps: Callable[[], Sequence[Step]]
    ) -> None:
        super().__init__(table)
        # Written anew for each look, in the language of the moment.
        self._write_steps = steps
        self._steps = steps()
        self._game = game
        self._count = Label(self, Style(14, Weight.BOLD, "soft_ink"))
        self.text = Label(self, Style(25, tone="ink", accent="dark_marker"))
        self.play = Button(self, self.finished.emit, Kind.GOLD, size=17)
        self.leave = Button(self, self._leave, Kind.PAPER, size=16)
        self.pointer = Pointer(table, self.target)

    @property
    def at(self) -> int:
        step: int = self._game.shown.lesson_step
        return step

    @property
    def over(self) -> bool:
        return self.at == len(self._steps) - 1

    def target(self) -> QWidget | None:
        return self.play if self.over else self._steps[self.at].target()

    def fill(self, headline: Label, go: Button) -> str:
        """Takes over the table's headline and gold button. Returns what to say aloud."""
        self._steps = self._write_steps()
        step = self._steps[self.at]
        count = tr("Step {step} of {steps}").format(step=self.at + 1, steps=len(self._steps))
        self._count.say(count)
        self._progress = self.at, len(self._steps)
        self.text.say(rich(step.text))
        self.play.say(tr("Play a real game"))
        self.play.setVisible(self.over)
        self.leave.say(tr("Repeat the lesson") if self.over else tr("Skip the lesson"))
        headline.say(step.title)
        go.setEnabled(go.isEnabled() and self.target() is go)
        if self.over:
            go.hide()
        self.arrange()
        return f"{step.title}. {self.text.text()}"

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        fill(painter, area, px(18), colour.paper)
        outline(painter, area, px(18), colour.any_number, px(4))
        at, steps = self._progress
        top = round(px(14) + line_height(14)) - 1 + px(2)
        bar = Area(px(18), top, area.w - px(36), px(6))
        for index, part in enumerate(bar.columns(steps, px(3))):
            fill(painter, part, px(3), colour.any_number if index <= at else colour.blank)

    def arrange(self) -> None:
        area = Area.of(self).inset(px(18), px(14))
        area.top(line_height(14), px(14)).put(self._count)
        area.bottom(target(), px(8)).put(self.leave)
        if self.over:
            area.bottom(target(52), px(8)).put(self.play)
        area.put(self.text)

    def _leave(self) -> None:
        (self.repeated if self.over else self.finished).emit()

    def point_the_way(self) -> None:
        if target := self.target():
            remark(target, tr("In this lesson, go on here"))
