"""The scoring drill: work the score out, then see the sum part by part."""

from collections.abc import Mapping
from typing import Generic

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.core.topic import Topic
from game.host.host import BOUNCE
from ui.controllers.drill import DrillController, Q
from ui.controllers.services import Services
from ui.i18n import signed, tr
from ui.sound import Sound
from ui.theme import Weight, px, target
from ui.views.screen import TitledScreen
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.controls.bubble import remark
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.keypad import Key, Keypad
from ui.widgets.controls.screen_reader import announce
from ui.widgets.controls.text_field import TextField
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import well
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.score_breakdown import ScoreBreakdown


class Drill(TitledScreen, Generic[Q]):
    _stage = Drawn(Area(0, 0, 1, 1))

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
        self.rules = Button(self)
        self.corner = [self.rules]
        drill.changed.connect(self.refresh)

    def fill_question(self, question: Q) -> None:
        raise NotImplementedError

    def working(self, question: Q) -> Mapping[Topic, str]:
        """How each part of the score comes about."""
        raise NotImplementedError

    def arrange_question(self, area: Area) -> None:
        raise NotImplementedError

    def entered(self) -> None:
        super().entered()
        self.field.setFocus()

    def fill(self) -> None:
        drill, answer = self.drill, self.drill.answer
        tally = tr("{right} right out of {asked}").format(right=drill.right, asked=drill.asked)
        self.name(tr("Scoring drill"), tally * bool(drill.asked))
        self.fill_question(drill.question)
        headline = tr("What does this score?")
        if answer is not None:
            wrong = tr("It is {total}, not {answer}").format(
                total=signed(drill.total), answer=signed(answer)
            )
            headline = tr("Right!") if answer == drill.total else wrong
        self.headline.say(headline)
        self.field.setAccessibleName(tr("Points"))
        self.field.setPlaceholderText(tr("Points"))
        self.keypad.offer([Key(sign) for sign in "123456789−0"], self.field)
        for widget in (self.field, self.keypad):
            widget.setVisible(answer is None)
        self.breakdown.setVisible(answer is not None)
        working = self.working(drill.question)
        self.breakdown.show_lines(
            [(working[topic], points) for topic, points in drill.question.parts]
        )
        self.rules.say(tr("Rules"))
        self.go.say(tr("Check") if answer is None else tr("Next question"), "Enter")

    def arrange(self) -> None:
        area = self.body()
        area.top(line_height(32), px(8)).put(self.headline)
        side = area.right(px(340), px(18)).centred(h=px(480))
        side.bottom(target(56), px(10)).put(self.go)
        side.put(self.breakdown)
        side.top(target(64), px(10)).put(self.field)
        side.put(self.keypad)
        self._stage = area
        self.arrange_question(area.inset(px(18)))

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        well(painter, self._stage, px(26))

    def _go(self) -> None:
        now = self._services.clock.now()
        if self.drill.answer is None:
            self._check(now)
        elif now >= self._answered_at + BOUNCE:
            self.field.clear()
            self.drill.next()
            self.field.setFocus()

    def _check(self, now: float) -> None:
        try:
            answer = int(self.field.text().replace("−", "-"))
        except ValueError:
            answer = None
        if answer is None or abs(answer) > 999:
            remark(self.field, tr("Type the score as a number."))
            self.field.setFocus()
            return
        self._answered_at = now
        self.drill.give(answer)
        self.breakdown.write()
        self._services.speaker.play(Sound.GOOD if answer == self.drill.total else Sound.REFUSED)
        announce(self, f"{self.headline.text()} {self.breakdown.text()}")
