"""A card of options: the settings, or the house rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from ui.i18n import tr
from ui.theme import px, target
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action, Words
from ui.widgets.controls.base import Label
from ui.widgets.controls.button import Button, Kind, line_up
from ui.widgets.controls.option_row import Option, OptionRow
from ui.widgets.drawing.area import put_each
from ui.widgets.drawing.text import Style, line_height


@dataclass(frozen=True)
class Sheet:
    title: Words
    options: Callable[[], Sequence[Option]]
    choose: Callable[[str, object], None]
    note: Words = str
    extras: Sequence[Action] = ()


class OptionsScreen(TitledScreen):
    def __init__(self, window: QWidget, ground: str, sheet: Sheet) -> None:
        super().__init__(window, ground)
        self._sheet = sheet
        self.rows = [self._make_row() for _ in sheet.options()]
        self._note = Label(self, Style(15, tone="soft_ink", align="centre"))
        self.extras = [self._make_extra(extra) for extra in sheet.extras]
        self.done = Button(self, self.dismissed.emit, Kind.GOLD, size=19)

    def fill(self) -> None:
        self.name(self._sheet.title())
        for row, option in zip(self.rows, self._sheet.options(), strict=True):
            row.show_option(option)
        self._note.say(self._sheet.note())
        self.done.say(tr("Done"), "Enter")

    def arrange(self) -> None:
        note = line_height(15, 2) if self._note.text() else 0
        height = len(self.rows) * px(84) + note + target(54) + px(66)
        self.paper_area = self.body().centred(max(px(1040), 900), height)
        area = self.paper_area.inset(px(34), px(18))
        line_up(area.bottom(target(54), px(8)), [*self.extras, self.done], px(220))
        area.bottom(note).put(self._note)
        put_each(self.rows, area.rows(len(self.rows)))

    def _make_row(self) -> OptionRow:
        row = OptionRow(self)
        row.chosen.connect(self._sheet.choose)
        row.chosen.connect(self.refresh)
        return row

    def _make_extra(self, extra: Action) -> Button:
        button = Button(self, extra.run, Kind.PAPER, label=extra.words)
        button.clicked.connect(self.refresh)
        return button
