"""Keys on the screen, for a mouse or a finger. They type into the field that is chosen."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from ui.i18n import tr
from ui.theme import px, target
from ui.widgets.controls.base import Canvas, Drawn, Pool
from ui.widgets.controls.button import Button
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.pixmap_cache import Drawing


class Key(NamedTuple):
    text: str
    # A key with a picture has a name, to be spoken.
    picture: Drawing | None = None
    name: str = ""


class _Key(Button):
    # Its picture is made anew each time that keys are offered.
    cached = False
    repeats = True
    # Whoever uses Tab has real keys.
    tab_stop = False
    key = Drawn(Key(""))

    def draw(self, painter: QPainter) -> None:
        if self.key.picture:
            self.key.picture(painter, Area.of(self).inset(px(2) if self.isDown() else 0))
        else:
            super().draw(painter)


class Keypad(Canvas):
    def __init__(self, parent: QWidget, rows: int, size: int = 22) -> None:
        super().__init__(parent)
        self._rows = rows
        self._keys = Pool(lambda at: _Key(self, lambda: self._press(at), size=size))
        self._field: QLineEdit | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def offer(self, keys: Sequence[Key], field: QLineEdit) -> None:
        """A key that rubs out is added at the end."""
        self._field = field
        # Or a press would take the focus, and the selection with it.
        self.setFocusProxy(field)
        for button, key in self._keys.pair([*keys, Key("", name=tr("Erase"))]):
            button.key, button.icon_name = key, "" if key.text else "rub out"
            button.say(key.text.upper(), spoken=key.name)
        self.arrange()

    def arrange(self) -> None:
        across = max(1, ceil(len(self._keys) / self._rows))
        gap = max(0, min(px(6), self.width() / across - target(1)))
        rows = Area.of(self).rows(self._rows, gap)
        places = (place for row in rows for place in row.columns(across, gap))
        put_each(self._keys, places)

    def _press(self, index: int) -> None:
        if field := self._field:
            if text := self._keys[index].key.text:
                field.insert(text)
            else:
                field.backspace()
