"""One option: its name, what it means, and its choices."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ui.theme import Weight, px, target
from ui.widgets.area import Area
from ui.widgets.base import Canvas, Label
from ui.widgets.button import Choice, Kind
from ui.widgets.text import Style, line_height


class OptionRow(Canvas):
    def __init__(self, parent: QWidget, *, on_paper: bool = False) -> None:
        super().__init__(parent)
        self._title = Label(self, Style(19, Weight.BOLD, "ink" if on_paper else "paper"))
        self._meaning = Label(self, Style(15, tone="soft_ink" if on_paper else "soft_paper"))
        self.choice = Choice(self, Kind.PAPER if on_paper else Kind.GLASS)

    def show_option(
        self, title: str, meaning: str, choices: Sequence[tuple[object, str]], current: object
    ) -> None:
        self._title.say(title)
        self._meaning.say(meaning)
        self.choice.offer(title, choices, current)

    def arrange(self) -> None:
        area = Area.of(self)
        if area.h > target() + line_height(19) + line_height(15) + px(8):
            area.top(line_height(19)).put(self._title)
            area.top(target(), px(4)).put(self.choice)
            area.put(self._meaning)
            return
        area.right(max(area.w * 0.5, 5 * target() + 4 * px(6)), px(10)).centred(h=target()).put(
            self.choice
        )
        words = area.centred(h=line_height(19) + line_height(15, 1 if area.w > px(420) else 1.4))
        words.top(line_height(19) - px(3)).put(self._title)
        words.put(self._meaning)
