"""The scoring drill: work the score out, or choose, and then see the sum part by part."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.topic import Topic
from game.host.host import BOUNCE
from game.practice.drill import QUESTIONS, Sum
from ui.controllers.drill import DrillController, Q
from ui.controllers.services import Services
from ui.i18n import signed, tr
from ui.sound import Sound
from ui.theme import Weight, colour, px, target
from ui.views.practice.outcome import Exhibit, Outcome
from ui.views.screen import TitledScreen
from ui.widgets.controls.base import Label, show_if
from ui.widgets.controls.bubble import remark
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.keypad import Key, Keypad
from ui.widgets.controls.picture import Picture
from ui.widgets.controls.screen_reader import announce
from ui.widgets.controls.text_field import TextField
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import disc
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.score_breakdown import ScoreBreakdown


def drill_result(answers: Sequence[bool], earlier: Sequence[int]) -> Outcome:
    right = sum(answers)
    better = bool(earlier) and right > earlier[-1]

    def title() -> str:
        return tr("{right} right out of {asked}").format(right=right, asked=len(answers))

    def text() -> str:
        if all(answers):
            return tr("Not one slip!")
        return tr("Better than before!") if better else tr("What you got wrong will come up more.")

    def note() -> str:
        line = tr("Last time: {last}. Your best: {best}.")
        return line.format(last=earlier[-1], best=max(right, *earlier)) if earlier else ""

    def draw(painter: QPainter, area: Area) -> None:
        for good, place in zip(answers, area.squares(len(answers), px(16), px(120)), strict=True):
            disc(painter, place.centre, place.w / 2, colour.gold if good else colour.glass)
            sign, ink = ("tick", colour.ink) if good else ("cross", colour.paper)
            draw_icon(painter, sign, place.centre, place.w / 4, ink)

    ticks = Exhibit(partial(Picture, drawing=draw))
    return Outcome(better or 2 * right > len(answers), title, ticks, text, note)


class Drill(TitledScreen, Generic[Q]):
    # The last answer has been looked at.
    finished = Signal()

    def __init__(
        self, window: QWidget, ground: str, services: Services, drill: DrillController[Q]
    ) -> None:
        super().__init__(window, ground)
        self.drill, self._services = drill, services
        drill.setParent(self)
        self._answered_at = 0.0
        self.headline = Label(self, Style(32, Weight.BLACK, align="centre"))
        self.field = TextField(self, 30)
        self.keypad = Keypad(self, rows=4, size=30)
        self.breakdown = ScoreBreakdown(self)
        self.go = Button(self, self._go, Kind.GOLD)
        self.rules = Button(self, label=lambda: tr("Rules"))
        self.corner = [self.rules]
        drill.changed.connect(self.refresh)

    def fill_question(self, question: Q) -> None:
        raise NotImplementedError

    def working(self, question: Q) -> Mapping[Topic, str]:
        """How each part of the score comes about."""
        raise NotImplementedError

    def arrange_question(self, area: Area) -> None:
        raise NotImplementedError

    def headline_for(self, question: Q, answer: int | None) -> str:
        if answer is None:
            return tr("What does this score?")
        wrong = tr("It is {total}, not {answer}")
        wrong = wrong.format(total=signed(question.answer), answer=signed(answer))
        return tr("Right!") if answer == question.answer else wrong

    def spoken_working(self) -> str:
        return self.breakdown.text()

    def step(self) -> object:
        return self.drill.number, self.drill.answer

    def give(self, answer: int) -> None:
        self._answered_at = self._services.clock.now()
        self.drill.give(answer)
        self.breakdown.write()
        self._services.speaker.play(Sound.GOOD if self.drill.answers[-1] else Sound.REFUSED)
        announce(self, f"{self.headline.text()} {self.spoken_working()}")

    def entered(self) -> None:
        super().entered()
        self._ready()

    def fill(self) -> None:
        drill, answer, question = self.drill, self.drill.answer, self.drill.question
        place = tr("{number} of {count}").format(number=drill.number, count=QUESTIONS)
        self.name(tr("Scoring drill"), place)
        self.fill_question(question)
        self.headline.say(self.headline_for(question, answer))
        self.field.setAccessibleName(tr("Points"))
        self.field.setPlaceholderText(tr("Points"))
        self.keypad.offer([Key(sign) for sign in "123456789−0"], self.field)
        typed = isinstance(question, Sum)
        show_if(typed and answer is None, self.field, self.keypad)
        self.breakdown.setVisible(typed and answer is not None)
        if isinstance(question, Sum):
            working = self.working(drill.question)
            self.breakdown.show_lines([(working[topic], n) for topic, n in question.parts])
        onward = tr("See the result") if drill.over else tr("Next question")
        self.go.say(tr("Check") if answer is None else onward, "Enter")
        self.go.setVisible(typed or answer is not None)

    def arrange(self) -> None:
        area = self.body()
        area.top(line_height(32), px(8)).put(self.headline)
        if isinstance(self.drill.question, Sum):
            side = area.right(px(340), px(18)).centred(h=px(480))
            side.bottom(target(56), px(10)).put(self.go)
            side.put(self.breakdown)
            side.top(target(64), px(10)).put(self.field)
            side.put(self.keypad)
        else:
            area.inset(px(18)).bottom(target(56)).right(px(322)).put(self.go)
        self.well_area = area
        self.arrange_question(area.inset(px(18)))

    def _ready(self) -> None:
        if self.field.isVisible():
            self.field.setFocus()

    def _go(self) -> None:
        if self.drill.answer is None:
            self._check()
        elif self._services.clock.now() < self._answered_at + BOUNCE:
            return
        elif self.drill.over:
            self.finished.emit()
        else:
            self.field.clear()
            self.drill.next()
            self._ready()
            announce(self, self.headline.text())

    def _check(self) -> None:
        try:
            answer = int(self.field.text().replace("−", "-"))
        except ValueError:
            answer = None
        if answer is None or abs(answer) > 999:
            remark(self.field, tr("Type the score as a number."))
            self.field.setFocus()
        else:
            self.give(answer)
