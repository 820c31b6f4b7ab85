"""A list of entries that scrolls. Only those in view are read, painted and given buttons."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from ui.theme import px
from ui.widgets.controls.base import ENTER, Canvas, Label, Pool, show_if
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.entry import BUTTON_TEXT, ListEntry, cut, draw_entry
from ui.widgets.controls.picture import Picture
from ui.widgets.controls.tile_list import UP_AND_DOWN, TileList, Tiles
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import draw_full_cup
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import Style

# How many entries are read at a time, and how many such batches are kept.
_BATCH: Final = 8
_KEPT: Final = 16
_SIDEWAYS: Final[dict[int, int]] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}

# Takes the first entry's place, and how many are wanted.
Source = Callable[[int, int], Sequence[ListEntry]]


class Row(NamedTuple):
    place: int
    entry: ListEntry
    buttons: list[Button]


class EntryList(Canvas):
    """The buttons lie over the view and not in it, where a screen reader would not find them."""

    def __init__(
        self, parent: QWidget, columns: int = 1, when_empty: Drawing = draw_full_cup
    ) -> None:
        super().__init__(parent)
        self._columns = columns
        self._title, self._total = "", 0
        self._source: Source = lambda start, count: ()
        self._batches: dict[int, Sequence[ListEntry]] = {}
        self._buttons = Pool(self._make)
        # Those in view.
        self.rows: list[Row] = []
        self.view = TileList(self, on_paper=False)
        self._picture = Picture(self, when_empty)
        self._empty = Label(self, Style(24, tone="soft_paper", align="centre"))
        self.view.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.view.selectionModel().currentChanged.connect(self._place_buttons)

    def show_all(self, title: str, entries: Sequence[ListEntry], empty: str = "") -> None:
        self.show_some(title, len(entries), lambda at, count: entries[at : at + count], empty)

    def show_some(self, title: str, total: int, source: Source, empty: str) -> None:
        self._title, self._total, self._source = title, total, source
        self._batches.clear()
        self._empty.say(empty)
        show_if(not total, self._picture, self._empty)
        self.view.setVisible(bool(total))
        self.arrange()

    def entry(self, place: int) -> ListEntry:
        batch, at = divmod(place, _BATCH)
        if batch not in self._batches:
            if len(self._batches) == _KEPT:
                del self._batches[next(iter(self._batches))]
            self._batches[batch] = self._source(batch * _BATCH, _BATCH)
        # A damaged store can count more games than it lists.
        return self._batches[batch][at] if at < len(self._batches[batch]) else ListEntry("")

    def arrange(self) -> None:
        area = Area.of(self)
        middle = area.centred(px(700), px(320))
        middle.top(px(210)).centred(w=px(440)).put(self._picture)
        middle.put(self._empty)
        # Whole rows, so that none is cut off at either end of the list.
        wanted = max(px(88), 66) if self._columns == 1 else max(px(70), 58)
        count = max(1, int(area.h // wanted))
        height = max(1, int(area.h // count))
        tiles = Tiles(self._total, self._name, self._draw, height=height, across=self._columns)
        self.view.show_tiles(self._title, tiles)
        self.view.place(area.top(height * count))
        self._place_buttons()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.view.wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the view or a button has had no use for."""
        if self.view.hasFocus():
            used = self._press_on_a_line(event)
        else:
            used = any(self._move_on(row, event) for row in self.rows)
        event.setAccepted(used)

    def _press_on_a_line(self, event: QKeyEvent) -> bool:
        self.view.scrollTo(current := self.view.currentIndex())
        buttons = next((row.buttons for row in self.rows if row.place == current.row()), [])
        if buttons and event.key() == Qt.Key.Key_Right:
            buttons[0].setFocus(Qt.FocusReason.TabFocusReason)
        # A bare icon is a bin or a cross, and Enter is never the default for those.
        elif buttons and buttons[0].label and event.key() in (*ENTER, Qt.Key.Key_Space):
            buttons[0].keyPressEvent(event)
        else:
            return False
        return True

    def _move_on(self, row: Row, event: QKeyEvent) -> bool:
        """From one of this row's buttons, if it has the focus."""
        stops = [self.view, *row.buttons]
        at = next((at for at, stop in enumerate(stops) if stop.hasFocus()), None)
        if at is None or event.key() not in (*UP_AND_DOWN, *_SIDEWAYS):
            return False
        self.view.go_to(row.place)
        to = min(at + _SIDEWAYS.get(event.key(), -at), len(row.buttons))
        stops[to].setFocus(Qt.FocusReason.TabFocusReason)
        if event.key() in UP_AND_DOWN:
            self.view.keyPressEvent(event)
        return True

    def _name(self, place: int) -> str:
        return self.entry(place).spoken

    def _draw(self, painter: QPainter, area: Area, place: int) -> None:
        draw_entry(painter, area, self.entry(place))

    def _scrolled(self) -> None:
        # The button with the ring is about to serve another entry.
        if any(button.hasFocus() for button in self._buttons):
            self.view.setFocus(Qt.FocusReason.OtherFocusReason)
        self._place_buttons()

    def _place_buttons(self) -> None:
        entries = {place: self.entry(place) for place in self.view.in_view()}
        self._buttons.keep(sum(len(entry.actions) for entry in entries.values()))
        free = iter(self._buttons)
        self.rows = []
        for place, entry in entries.items():
            self.rows.append(Row(place, entry, []))
            _, areas = cut(entry, self.view.area_of(place))
            for action, area, button in zip(entry.actions, areas, free, strict=False):
                button.icon_name = action.icon
                spoken = f"{entry.title}: {action.label}"
                button.say("" if action.icon else action.label, spoken=spoken)
                button.tab_stop = place == self.view.currentIndex().row()
                area.put(button)
                self.rows[-1].buttons.append(button)

    def _make(self, index: int) -> Button:
        def run() -> None:
            [action for row in self.rows for action in row.entry.actions][index].run()

        button = Button(self, run, Kind.PAPER, size=BUTTON_TEXT)
        # The arrows come to a line first.
        button.arrow_stop = False
        return button
