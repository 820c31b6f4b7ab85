"""The moment that the laptop changes hands."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from ui.presenters.page import Page, Role
from ui.theme import Weight, px, target
from ui.widgets.controls.base import Canvas, Label
from ui.widgets.controls.button import Kind
from ui.widgets.controls.offer_button import OfferButton, Press
from ui.widgets.controls.picture import Picture
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import well
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.avatar import Avatar
from ui.wording.seats import SeatFacts


class HandOver(Canvas):
    def __init__(self, parent: QWidget, drawing: Drawing, press: Press) -> None:
        super().__init__(parent)
        self._avatar = Avatar(self)
        self.headline = Label(self, Style(42, Weight.BLACK, align="centre"))
        self._text = Label(self, Style(19, tone="soft_paper", align="centre"))
        self._picture = Picture(self, drawing)
        self.button = OfferButton(self, press, Kind.GOLD, size=22)
        self._pressable = False

    def let_the_picture_be_pressed(self) -> None:
        """It then does what the button does."""
        self._pressable = True
        self._picture.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hit = self._pressable and self._picture.geometry().contains(event.position().toPoint())
        if hit and event.button() == Qt.MouseButton.LeftButton and self.button.isVisible():
            self.button.click()
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first half was meant for what stood here before."""

    def show_page(self, page: Page, player: SeatFacts) -> None:
        self._avatar.show_player(player.token, player.name)
        self.headline.say(page.headline)
        self._text.say(page.remark)
        self.button.show_offer(page.button(Role.NEXT), "Enter")

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(36))

    def arrange(self) -> None:
        area = Area.of(self).inset(px(24), px(26))
        area.top(px(84)).centred(w=px(84)).put(self._avatar)
        area.top(line_height(42)).put(self.headline)
        area.top(line_height(19, 2)).put(self._text)
        area.bottom(target(62), px(14)).centred(w=max(px(340), self.button.wanted_width)).put(
            self.button
        )
        area.centred(w=area.h * (1 if self._pressable else 3)).put(self._picture)
