"""A card with one line to write on."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from game.core.players import name_fault
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.screen import Screen
from ui.widgets.controls.action import Words
from ui.widgets.controls.base import Label
from ui.widgets.controls.button import Button, Kind, line_up
from ui.widgets.controls.screen_reader import announce
from ui.widgets.controls.text_field import TextField, name_hint
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.text import Style, line_height


class Prompt(Screen):
    """`submit` acts on the text, or returns what is wrong with it."""

    def __init__(
        self, window: QWidget, title: Words, text: Words, submit: Callable[[str], str | None]
    ) -> None:
        super().__init__(window, "wood")
        self._words, self._submit = (title, text), submit
        self._title = Label(self, Style(34, Weight.BLACK, "ink", "centre"))
        self._text = Label(self, Style(19, Weight.PLAIN, "soft_ink", "centre"))
        self.field = TextField(self)
        self.hint = Label(self, Style(17, Weight.BOLD, "dark_marker", "centre"))
        self.cancel = Button(self, self.dismissed.emit, Kind.PAPER)
        self.ok = Button(self, self._press, Kind.GOLD, label=lambda: tr("OK"), key="Enter")
        self.field.textEdited.connect(lambda: self._complain(""))

    def entered(self) -> None:
        super().entered()
        self.field.setFocus()
        self.field.selectAll()

    def fill(self) -> None:
        title, text = (words() for words in self._words)
        self.setAccessibleName(f"{title} {text}")
        self.field.setAccessibleName(title)
        self._title.say(title)
        self._text.say(text)
        self.cancel.say(tr("Cancel"), "Esc")

    def arrange(self) -> None:
        words = line_height(34) + line_height(19, 3) + line_height(17, 2)
        self.paper_area = Area.of(self).centred(px(720), words + 2 * target(54) + px(76))
        area = self.paper_area.inset(px(36), px(30))
        area.top(line_height(34)).put(self._title)
        area.top(line_height(19, 3), px(6)).put(self._text)
        area.top(target(54)).centred(w=px(420)).put(self.field)
        line_up(area.bottom(target(54)), [self.cancel, self.ok], px(204))
        area.put(self.hint)

    def _press(self) -> None:
        self._complain(self._submit(self.field.written) or "")

    def _complain(self, hint: str) -> None:
        self.hint.say(hint)
        self.field.show_text(self.field.written, hint)
        if hint:
            announce(self, hint)


def name_prompt(window: QWidget, named: Callable[[str], None]) -> Prompt:
    def submit(typed: str) -> str | None:
        if fault := name_fault(typed, ()):
            return name_hint(fault)
        named(typed)
        return None

    return Prompt(
        window,
        lambda: tr("Who is playing?"),
        lambda: tr("Write your name, to have your scores kept under it."),
        submit,
    )
