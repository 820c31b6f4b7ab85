"""The illustrated rules or guide, a page at a time. The rules' last page lists the keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.i18n import tr
from ui.theme import colour, px, target
from ui.views.screen import TitledScreen
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.key_list import KeyList
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import Style
from ui.wording.keys import FULL_SCREEN, HINT, PAUSE, RULES, STATE_OF_PLAY, all_names
from ui.wording.rich import rich


@dataclass(frozen=True)
class Page:
    title: str
    drawing: Drawing
    text: str
    # What the printed rules leave open, and how it is settled here.
    ruling: str = ""
    # Stands where a ruling would, with no heading.
    note: str = ""


@dataclass(frozen=True)
class Book:
    pages: Sequence[Page]
    # A guide has none.
    keys: Sequence[tuple[str, str]] = ()


class RuleBook(TitledScreen):
    page = Drawn(0)
    _book = Drawn[Book]()
    _picture = Drawn(Area(0, 0, 1, 1))
    _margin = Drawn(Area(0, 0, 1, 1))

    def __init__(
        self, window: QWidget, ground: str, title: Callable[[], str], book: Callable[[], Book]
    ) -> None:
        super().__init__(window, ground)
        self._title_of, self._write_book = title, book
        self._book = book()
        self.tabs = [Button(self, partial(self._turn_to, at)) for at in range(len(self._titles()))]
        self.text = Label(self, Style(25, tone="ink", accent="dark_marker"))
        self.ruling = Label(self, Style(20, tone="ink"))
        self._keys = KeyList(self)
        self.done = Button(self, self._go_on, Kind.GOLD)

    def fill(self) -> None:
        self._book = book = self._write_book()
        self.name(self._title_of(), tr("How to play") if book.keys else tr("How to score more"))
        for index, (tab, title) in enumerate(zip(self.tabs, self._titles(), strict=True)):
            tab.say(title)
            tab.choose(index == self.page)
        page = self._page()
        self.text.setVisible(page is not None)
        self.ruling.setVisible(bool(page and (page.ruling or page.note)))
        self._keys.setVisible(page is None)
        if page:
            self.text.say(rich(page.text))
            ruling = rich(tr("*Our ruling:* {ruling}"), ruling=page.ruling)
            self.ruling.say(ruling if page.ruling else rich(page.note))
        self._keys.show_keys([*book.keys, *_common_keys()])
        self.done.say(tr("Next tip") if self._more_to_read else tr("Got it"), "Enter")

    def first_focus(self) -> QWidget | None:
        return self.tabs[self.page] if self._book.keys else self.done

    def arrange(self) -> None:
        area = self.body()
        rail = area.left(px(270), px(20))
        rail.bottom(target(54), px(10)).put(self.done)
        # Two abreast, where one under another they would be too low for a finger.
        across = 1 + (len(self.tabs) * (target() + px(6)) - px(6) > rail.h)
        rows = rail.rows(-(-len(self.tabs) // across), px(6), target(54 if across == 1 else 76))
        places = [place for row in rows for place in row.columns(across, px(6))]
        put_each(self.tabs, places)
        self.paper_area = area.inset(0)
        area = area.inset(px(12))
        area.inset(px(16), px(6)).put(self._keys)
        self._picture = area.top(area.h * 0.42, px(8))
        self._margin = area.bottom(0 if self.ruling.isHidden() else area.h * 0.3, px(6))
        self._margin.inset(px(18), px(4)).put(self.ruling)
        area.inset(px(18), 0).put(self.text)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if page := self._page():
            fill(painter, self._picture, px(18), getattr(colour, self.ground)[0])
            page.drawing(painter, self._picture.inset(px(14)))
            fill(painter, self._margin, px(18), colour.pale_gold)

    def _titles(self) -> list[str]:
        titles = [page.title for page in self._book.pages]
        return [*titles, tr("Keys")] if self._book.keys else titles

    def _page(self) -> Page | None:
        return self._book.pages[self.page] if self.page < len(self._book.pages) else None

    @property
    def _more_to_read(self) -> bool:
        """A guide is read through, whereas a rule is looked up."""
        return not self._book.keys and self.page + 1 < len(self.tabs)

    def _go_on(self) -> None:
        if self._more_to_read:
            self._turn_to(self.page + 1)
        else:
            self.dismissed.emit()

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.refresh()
        words = [each for each in (self.text, self.ruling, self._keys) if not each.isHidden()]
        announce(self, " ".join(label.text() for label in words))


def _common_keys() -> list[tuple[str, str]]:
    return [
        ("Enter", tr("The gold button, or what has the ring")),
        ("Tab", tr("Move the ring to the next thing to play")),
        (tr("Arrows"), tr("Move the ring to any symbol, to have it explained")),
        ("Esc", tr("Back")),
        (all_names(PAUSE), tr("Pause")),
        (all_names(RULES), tr("Rules")),
        (all_names(HINT), tr("Hint")),
        (all_names(STATE_OF_PLAY), tr("Screen reader: the state of play")),
        (all_names(FULL_SCREEN), tr("Full screen")),
    ]
