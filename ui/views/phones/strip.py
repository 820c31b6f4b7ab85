"""A strip under any screen, for a phone that asks for a seat, or is away and waited for."""

from collections.abc import Hashable
from functools import partial
from itertools import zip_longest
from typing import Final, NamedTuple

from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from game.host.host import SURPRISE
from game.host.intents import HandToBot
from game.host.seats import MINDER
from ui.controllers.clock import Clock
from ui.i18n import tr
from ui.phones.phones import Phones
from ui.phones.seats import Request
from ui.theme import Weight, colour, px
from ui.widgets.controls.action import Action
from ui.widgets.controls.base import Canvas, Label
from ui.widgets.controls.button import Button, Kind, line_up_right
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style
from ui.wording.keys import key_name
from ui.wording.rich import Rich

# The keyboard's focus stays with whoever is playing.
_KEYS: Final = "Ctrl+L", "Ctrl+N"


class _Question(NamedTuple):
    about: Hashable
    words: str
    notes: list[str]
    answers: list[Action]


class PhonesStrip(Canvas):
    def __init__(self, window: QWidget, phones: Phones, clock: Clock) -> None:
        super().__init__(window)
        self.hide()
        self._phones, self._clock = phones, clock
        self._question: _Question | None = None
        self._deaf_until = 0.0
        self.words = Label(self, Style(19, Weight.PLAIN, "ink"))
        self.buttons = []
        for at, keys in enumerate(_KEYS):
            self.buttons.append(Button(self, partial(self._answer, at), Kind.PAPER, size=17))
            shortcut = QShortcut(QKeySequence(keys), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(self.buttons[at].click)

    def fill(self) -> bool:
        """Returns whether there is anything to ask. A request comes first, and the oldest."""
        before, self._question = self._question, self._request() or self._absence()
        if not (question := self._question):
            return False
        rest = ((f" · {note}", "") for note in question.notes if note)
        self.words.say(Rich(((question.words, "*"), *rest)))
        told = [self.words.text()]
        for button, keys, answer in zip_longest(self.buttons, _KEYS, question.answers):
            button.setVisible(answer is not None)
            if answer:
                button.icon_name = answer.icon
                button.say(answer.label, key_name(keys))
                told.append(f"{answer.label}: {key_name(keys)}")
        self.arrange()
        if not before or question.about != before.about:
            # A press on its way was meant for what was here before.
            self._deaf_until = self._clock.now() + SURPRISE
            announce(self.window(), ". ".join(told))
        return True

    def arrange(self) -> None:
        area = Area.of(self).inset(px(18), 0)
        line_up_right(area, self.buttons, px(8))
        area.put(self.words)

    def draw(self, painter: QPainter) -> None:
        fill(painter, Area.of(self), 0, colour.paper)
        fill(painter, Area.of(self).left(px(8)), 0, colour.gold)

    def _request(self) -> _Question | None:
        seats = self._phones.seats
        if not seats.requests:
            return None
        request, *others = seats.requests
        line, yes = tr("{name} asks to join"), tr("Let in")
        if not request.newcomer:
            line, yes = tr("A phone asks for the seat of {name}"), tr("Give the seat")
        notes = [self._warning(request), f"+{len(others)}" if others else ""]
        answers = [
            Action(yes, partial(seats.answer, request, granted=True), "tick"),
            Action(tr("Not now"), partial(seats.answer, request, granted=False)),
        ]
        return _Question(request, line.format(name=request.name), notes, answers)

    def _absence(self) -> _Question | None:
        seats, activity = self._phones.seats, self._phones.seats.activity
        if not activity.missed:
            return None
        seat, *others = activity.missed
        line = tr("{name}: the phone is away").format(name=activity.names[seat])
        answers = [Action(tr("Take the seat back"), partial(seats.take_back, seat), "screen")]
        if activity.can_be_spared(seat):
            mind = partial(activity.manage, seat, HandToBot(MINDER))
            answers.append(Action(tr("A computer minds it"), mind, "robot"))
        return _Question(seat, line, [f"+{len(others)}" if others else ""], answers)

    def _warning(self, request: Request) -> str:
        seats = self._phones.seats
        if (seat := seats.activity.seat_named(request.name)) is None:
            return ""
        if (token := seats.token_at(seat)) and self._phones.is_connected(token):
            return tr("its phone is still connected")
        hidden = seats.activity.holds_secret(seat)
        return tr("it would see what has not been shown") if hidden else ""

    def _answer(self, at: int) -> None:
        if self._question and self._clock.now() >= self._deaf_until:
            for answer in self._question.answers[at : at + 1]:
                answer.run()
