"""A guided first game: a card beside the real table that asks for one thing at a time."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.host.effects import Effect, HostFault, Refused
from game.host.lesson import Lesson
from game.host.views import TableView
from ui.i18n import tr
from ui.presenters.lesson import guide
from ui.theme import Weight, colour, px, target
from ui.views.table.add_on import AddOn, P
from ui.views.table.table import Table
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
    """The words for one of a lesson's `LessonStep`s, and what to point at."""

    title: str
    text: str
    target: Callable[[], QWidget | None] = lambda: None
    # In place of the table's own remark, as a warning.
    remark: str | None = None


class LessonOverlay(Canvas, AddOn):
    # The lesson is over or skipped, and a real game is wanted.
    finished = Signal()
    repeated = Signal()

    _progress = Drawn((0, 1))

    def __init__(
        self, table: Table, lesson: Lesson[Any], steps: Callable[[], Sequence[Step]]
    ) -> None:
        super().__init__(table)
        self.table, self.lesson, self.beside_seats = table, lesson, self
        table.add_on, table.controller.leader = self, lesson
        table.controller.happened.connect(self._follow)
        # Written anew for each look, in the language of the moment.
        self._write_steps = steps
        self._steps = steps()
        self._count = Label(self, Style(14, Weight.BOLD, "soft_ink"))
        self.text = Label(self, Style(25, tone="ink", accent="dark_marker"))
        self.play = Button(self, self.finished.emit, Kind.GOLD, size=17)
        self.leave = Button(self, self._leave, Kind.PAPER, size=16)
        self.pointer = Pointer(table, self.target)

    def target(self) -> QWidget | None:
        return self.play if self.lesson.over else self._steps[self.lesson.at].target()

    def step(self) -> Hashable:
        return self.lesson.at, self.target()

    def change(self, page: P, view: TableView) -> P:
        self._steps = self._write_steps()
        at, over, step = self.lesson.at, self.lesson.over, self._steps[self.lesson.at]
        self._count.say(tr("Step {step} of {steps}").format(step=at + 1, steps=len(self._steps)))
        self._progress = at, len(self._steps)
        self.text.say(rich(step.text))
        self.play.say(tr("Play a real game"))
        self.play.setVisible(over)
        self.leave.say(tr("Repeat the lesson") if over else tr("Skip the lesson"))
        if step.remark is not None:
            page = replace(page, remark=step.remark, warning=True)
        spoken = f"{step.title}. {self.text.text()}"
        page = replace(page, subtitle=tr("Learn to play"), headline=step.title, spoken=spoken)
        return guide(page, self.lesson.allows, over=over)

    def refresh(self) -> None:
        self.arrange()
        self.pointer.follow()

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
        if self.lesson.over:
            area.bottom(target(52), px(8)).put(self.play)
        area.put(self.text)

    def _leave(self) -> None:
        (self.repeated if self.lesson.over else self.finished).emit()

    def _follow(self, effect: Effect) -> None:
        strayed = isinstance(effect, Refused) and effect.reason is HostFault.OFF_LESSON
        if strayed and (target := self.target()):
            remark(target, tr("In this lesson, go on here"))
