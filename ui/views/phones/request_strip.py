"""A phone's request for a seat, in a strip under whatever screen is showing."""

from collections.abc import Hashable
from functools import partial
from typing import Final

from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from game.host.host import SURPRISE
from ui.controllers.clock import Clock
from ui.i18n import tr
from ui.phones.phones import Phones
from ui.phones.seats import Request
from ui.theme import Weight, colour, px, target
from ui.widgets.controls.base import Canvas, Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style
from ui.wording.keys import key_name
from ui.wording.rich import Rich

# The keyboard's focus stays with whoever is playing.
_YES: Final = "Ctrl+L"
_NO: Final = "Ctrl+N"


class RequestStrip(Canvas):
    def __init__(self, window: QWidget, phones: Phones, clock: Clock) -> None:
        super().__init__(window)
        self.hide()
        self._phones, self._clock = phones, clock
        self._request: Request | None = None
        self._deaf_until = 0.0
        self.words = Label(self, Style(19, Weight.PLAIN, "ink"))
        self.yes = Button(self, partial(self._answer, granted=True), Kind.PAPER, "tick", 17)
        self.no = Button(self, partial(self._answer, granted=False), Kind.PAPER, size=17)
        for keys, button in ((_YES, self.yes), (_NO, self.no)):
            shortcut = QShortcut(QKeySequence(keys), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(button.click)

    def fill(self) -> bool:
        """Shows the oldest request, and returns whether there is one."""
        requests = self._phones.seats.requests
        before, self._request = self._request, next(iter(requests), None)
        if not (request := self._request):
            return False
        line = tr("{name} asks to join")
        if not request.newcomer:
            line = tr("A phone asks for the seat of {name}")
        notes = [self._warning(request), f"+{len(requests) - 1}" if requests[1:] else ""]
        rest = ((f" · {note}", "") for note in notes if note)
        self.words.say(Rich(((line.format(name=request.name), "*"), *rest)))
        self.yes.say(tr("Let in") if request.newcomer else tr("Give the seat"), key_name(_YES))
        self.no.say(tr("Not now"), key_name(_NO))
        self.arrange()
        if request != before:
            # A press on its way was meant for what was here before.
            self._deaf_until = self._clock.now() + SURPRISE
            keys = f"{self.yes.label}: {key_name(_YES)}. {self.no.label}: {key_name(_NO)}"
            announce(self.window(), f"{self.words.text()}. {keys}")
        return True

    def arrange(self) -> None:
        area = Area.of(self).inset(px(18), 0)
        for button in (self.no, self.yes):
            area.right(button.wanted_width, px(8)).centred(h=target()).put(button)
        area.put(self.words)

    def looks(self) -> Hashable:
        return ()

    def draw(self, painter: QPainter) -> None:
        fill(painter, Area.of(self), 0, colour.paper)
        fill(painter, Area.of(self).left(px(8)), 0, colour.gold)

    def _warning(self, request: Request) -> str:
        seats = self._phones.seats
        if (seat := seats.activity.seat_named(request.name)) is None:
            return ""
        if (token := seats.token_at(seat)) and self._phones.is_connected(token):
            return tr("its phone is still connected")
        hidden = seats.activity.holds_secret(seat)
        return tr("it would see what has not been shown") if hidden else ""

    def _answer(self, *, granted: bool) -> None:
        if self._request and self._clock.now() >= self._deaf_until:
            self._phones.seats.answer(self._request, granted=granted)
