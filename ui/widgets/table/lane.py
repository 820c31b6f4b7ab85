"""One player's lane in a race to the flag: their head start, and what they usually add to it."""

from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRegularExpression, Qt, Signal
from PySide6.QtGui import QPainter, QRegularExpressionValidator
from PySide6.QtWidgets import QWidget

from ui.i18n import signed, tr
from ui.theme import Weight, colour, px, target
from ui.widgets.controls.base import Canvas, Drawn, Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.screen_reader import announce
from ui.widgets.controls.text_field import TextField
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, slab
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of
from ui.widgets.table.avatar import draw_avatar

# A lane that is narrower has its track under the name, as a thin line.
_WIDE: Final = 780


class LaneFacts(NamedTuple):
    token: int
    name: str
    reason: str
    head_start: int
    # The points that they usually make, and those that the whole track stands for.
    usual: int
    length: int
    most: int


class LaneRow(Canvas):
    changed = Signal(int)

    _facts = Drawn(LaneFacts(0, "", "", 0, 0, 1, 0))
    _token = Drawn(Area(0, 0, 1, 1))
    _track = Drawn(Area(0, 0, 1, 1))
    _wide = Drawn(False)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._name = Label(self, Style(21, Weight.BOLD, "ink"))
        self._reason = Label(self, Style(15, tone="soft_ink"))
        self.less = Button(self, lambda: self._step(-1), Kind.PAPER, "minus")
        self.field = TextField(self, 24)
        self.more = Button(self, lambda: self._step(1), Kind.PAPER, "plus")
        for button in (self.less, self.more):
            button.repeats = True
            button.setAutoRepeat(True)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,7}"), self))
        self.field.textEdited.connect(lambda text: self.changed.emit(int(text or 0)))

    def show_lane(self, facts: LaneFacts) -> None:
        self._facts = facts
        self._name.say(facts.name)
        self._reason.say(facts.reason)
        self.field.setAccessibleName(tr("Head start for {name}").format(name=facts.name))
        self.less.say("", spoken=tr("A point less for {name}").format(name=facts.name))
        self.more.say("", spoken=tr("A point more for {name}").format(name=facts.name))
        # A field that has just been emptied stays so, for the next digit.
        emptied = self.field.hasFocus() and not (self.field.text() or facts.head_start)
        if (text := "" if emptied else str(facts.head_start)) != self.field.text():
            self.field.show_text(text, "")
            self.field.end(False)
        self.field.setAccessibleDescription(facts.reason)
        self.less.setEnabled(facts.head_start > 0)
        self.more.setEnabled(facts.head_start < facts.most)

    def arrange(self) -> None:
        area = Area.of(self).inset(px(10), 0)
        area.bottom(px(4))
        stepper = area.right(2 * target() + max(target(), px(76)) + px(8), px(12))
        stepper = stepper.centred(h=max(target(), min(px(52), area.h - px(12))))
        stepper.left(target(), px(4)).put(self.less)
        stepper.right(target(), px(4)).put(self.more)
        stepper.put(self.field)
        self._wide = self.width() >= max(_WIDE, px(_WIDE))
        if self._wide:
            self._token, words = Area(0, 0, 0, 0), area.left(area.w * 0.36, px(8)).inset(px(8), 0)
            self._track = area.centred(h=min(px(34), area.h * 0.5))
        else:
            self._token, words = area.left(px(44), px(8)), area
            self._track = words.bottom(px(7)).moved(0, -px(3))
        words = words.centred(h=line_height(21) + line_height(15) - px(4))
        words.bottom(line_height(14)).put(self._reason)
        words.put(self._name)

    def draw(self, painter: QPainter) -> None:
        facts, track = self._facts, self._track.inset(0)
        slab(painter, Area.of(self), px(16), colour.paper)
        radius = min(px(27), self.height() * 0.36)
        if self._wide:
            track.left(radius)
            flag = track.right(2 * radius)
            draw_icon(painter, "flag", flag.centre, radius * 0.7, colour.dark_marker)
        fill(painter, track, track.h / 2, colour.deep_paper)
        start = track.w * facts.head_start / facts.length
        run = Area(track.x, track.y, start + track.w * facts.usual / facts.length, track.h)
        fill(painter, run, track.h / 2, colour.players[facts.token])
        given = run.left(start)
        if facts.head_start:
            fill(painter, given, track.h / 2, colour.gold)
        if not self._wide:
            draw_avatar(painter, self._token.centre, self._token.w * 0.45, facts.token, facts.name)
            return
        given.right(radius)
        figure = signed(facts.head_start, plus=True)
        if width_of(figure, 18, Weight.BLACK) + px(8) < given.w:
            draw_text(painter, given, figure, Style(18, Weight.BLACK, "ink", "centre"))
        draw_avatar(painter, QPointF(run.x, track.centre.y()), radius, facts.token, facts.name)

    def _step(self, points: int) -> None:
        self.changed.emit(self._facts.head_start + points)
        announce(self, self.field.text())
