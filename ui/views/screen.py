"""What every screen has: a backdrop, one gold button, and a focus that keys can move."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from ui.i18n import tr
from ui.theme import Weight, colour, look, px, target
from ui.views import focus
from ui.widgets.controls.base import ENTER, Canvas, Drawn, Label
from ui.widgets.controls.bubble import Bubble
from ui.widgets.controls.button import Button, Kind, line_up_right
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.backdrop import backdrop
from ui.widgets.drawing.paint import paper, slab, well
from ui.widgets.drawing.pixmap_cache import style
from ui.widgets.drawing.text import Style, width_of


class Screen(Canvas):
    # Escape, or the arrow in the corner.
    dismissed = Signal()
    filling = Signal()
    painted = Signal()
    # A list of `Headword`s.
    meanings_wanted = Signal(object)

    ground = Drawn("")
    # Where a sheet of paper lies on the ground, and where it has a hollow.
    paper_area = Drawn[Area | None](None)
    well_area = Drawn[Area | None](None)
    # A table seen from above, and the name of its cloth.
    table_area = Drawn[Area | None](None)
    cloth = Drawn("")

    def __init__(self, window: QWidget, ground: str) -> None:
        super().__init__(window)
        self.hide()
        self.ground = ground
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # Pieces take no focus from a click, so it comes here and the ring goes away.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._step: object = None
        self._style: object = None

    def fill(self) -> None:
        """Show the current state, in the current language."""

    def language(self) -> str | None:
        """A language that this screen, and those over it, should speak."""
        return None

    def step(self) -> object:
        """When this changes, the keyboard's focus goes to `first_focus` again."""
        return None

    def first_focus(self) -> QWidget | None:
        return self.gold() or focus.next_stop(self, None, 1)

    def entered(self) -> None:
        self._step = self
        self.refresh()
        # A reader says the name of what has the focus anyway.
        if self.isVisible() and not self.hasFocus():
            announce(self, self.accessibleName())

    def left(self) -> None:
        """Another screen is about to cover or replace this one."""

    def refresh(self) -> None:
        self.filling.emit()
        if style() != self._style:
            self._style = style()
            self.update()
            for button in self.findChildren(Button):
                button.translate()
        self.fill()
        self.arrange()
        if self.isVisible():
            self._settle_focus()

    def gold(self) -> Button | None:
        showing = (button for button in self.findChildren(Button) if button.isVisible())
        return next((b for b in showing if b.kind is Kind.GOLD and b.isEnabled()), None)

    def draw(self, painter: QPainter) -> None:
        # It is painted first, and whole when the window has moved to another monitor.
        look.density = self.devicePixelRatio()
        paints = getattr(colour, self.ground)
        painter.drawPixmap(0, 0, backdrop(paints, self.width(), self.height(), look.density))
        if self.paper_area:
            paper(painter, self.paper_area, px(26))
        if self.well_area:
            well(painter, self.well_area, px(26))
        if self.table_area:
            slab(painter, self.table_area, px(48), colour.rack, px(14))
            slab(painter, self.table_area.inset(px(9)), px(40), getattr(colour, self.cloth)[0])
        self.painted.emit()

    def focus_on(self, widget: QWidget | None) -> None:
        if widget:
            look.keyboard = True
            widget.setFocus(Qt.FocusReason.TabFocusReason)

    def focusNextPrevChild(self, next: bool) -> bool:
        # Qt also calls this when the focused piece hides. Tab is read as a key instead.
        return False

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            look.keyboard = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = event.key(), self._focused()
        if key == Qt.Key.Key_Tab and not current and (first := self.first_focus()) is not self:
            self.focus_on(first)
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            backwards = (
                key == Qt.Key.Key_Backtab or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            )
            self.focus_on(focus.next_stop(self, current, -1 if backwards else 1))
        elif key in focus.ARROWS and current:
            self.focus_on(focus.Places(self).neighbour(current, focus.ARROWS[key]))
        elif key in focus.ARROWS:
            first = self.first_focus()
            self.focus_on(focus.next_stop(self, None, 1) if first is self else first)
        elif key in focus.PAGING and (long_list := focus.long_list(self)):
            long_list.verticalScrollBar().triggerAction(focus.PAGING[key])
        elif event.isAutoRepeat():
            return
        elif key in ENTER and (gold := self.gold()):
            gold.click()
        elif key == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            event.ignore()

    def _focused(self) -> QWidget | None:
        widget = self.window().focusWidget()
        usable = widget and widget is not self and widget.isVisible() and widget.isEnabled()
        return widget if usable and self.isAncestorOf(widget) else None

    def _settle_focus(self) -> None:
        moved_on, self._step = self.step() != self._step, self.step()
        if moved_on:
            Bubble.of(self).dismiss()
        current = self._focused()
        if current and (not moved_on or current.inherits("QLineEdit")):
            return
        # Not as Tab would, or each move would bring up an explanation.
        wanted = self.first_focus() if look.keyboard else None
        (wanted or self).setFocus(Qt.FocusReason.OtherFocusReason)


class TitledScreen(Screen):
    """A screen with a way back, a title, and buttons in the top right corner."""

    def __init__(self, window: QWidget, ground: str) -> None:
        super().__init__(window, ground)
        self.back = Button(self, self.dismissed.emit, Kind.BARE, "back", spoken=lambda: tr("Back"))
        self.title = Label(self, Style(23, Weight.BLACK))
        self.subtitle = Label(self, Style(16, Weight.PLAIN, "soft_paper"))
        self.corner: list[Button] = []

    def name(self, title: str, subtitle: str = "") -> None:
        self.setAccessibleName(title)
        self.title.say(title)
        self.subtitle.say(subtitle)

    def body(self) -> Area:
        """Places the header, and returns what is left under it."""
        area = Area.of(self).inset(px(18), 0)
        area.bottom(px(16))
        header = area.top(target() + px(20)).centred(h=target())
        header.left(target(), px(2)).moved(-px(6), 0).put(self.back)
        header.left(width_of(self.title.text(), 23, Weight.BLACK) + px(4), px(8)).put(self.title)
        line_up_right(header, self.corner, px(10))
        self.arrange_header(header)
        return area

    def arrange_header(self, rest: Area) -> None:
        rest.moved(0, px(2)).put(self.subtitle)
