"""A card on the bare table, with a few words and a choice: Pause, and every question."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ui.theme import Weight, px, target
from ui.views.screen import Screen
from ui.widgets.controls.action import Action, Words
from ui.widgets.controls.base import Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.text import Style, line_height


class Notice(Screen):
    """The first answer is the gold one, and as a rule Escape's too, so it must be harmless."""

    def __init__(
        self, window: QWidget, ground: str, title: Words, text: Words, answers: Sequence[Action]
    ) -> None:
        super().__init__(window, ground)
        self._words = title, text
        self._title = Label(self, Style(34, Weight.BLACK, "ink", "centre"))
        self._text = Label(self, Style(19, Weight.PLAIN, "soft_ink", "centre"))
        self._buttons = [
            Button(self, each.run, Kind.PAPER if at else Kind.GOLD, size=19, label=each.words)
            for at, each in enumerate(answers)
        ]
        self.escape = answers[0].run
        self.dismissed.connect(lambda: self.escape())

    def fill(self) -> None:
        title, text = (words() for words in self._words)
        self.setAccessibleName(f"{title} {text}")
        self._title.say(title)
        self._text.say(text)

    def arrange(self) -> None:
        lines = 2 + len(self._text.text()) // 60
        words = line_height(34) + line_height(19, lines) + px(30)
        room, pitch = Area.of(self).inset(px(16)), target(54) + px(10)
        gold, *others = self._buttons
        # Where one column is too tall, the gold button has a row to itself and the rest pair up.
        across = 1 + (words + len(self._buttons) * pitch + px(60) > room.h)
        rows = [[gold], *(others[at : at + across] for at in range(0, len(others), across))]
        self.paper_area = room.centred(px(680), words + len(rows) * pitch + px(60))
        area = self.paper_area.inset(px(36), px(32))
        for row in reversed(rows):
            strip = area.bottom(target(54), px(10)).centred(w=px(400) * across)
            put_each(row, strip.columns(len(row), px(10)))
        area.top(line_height(34), px(4)).put(self._title)
        area.put(self._text)
