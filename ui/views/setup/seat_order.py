"""Place cards are dragged round the table, and the others make room."""

from collections.abc import Sequence
from typing import Final, cast

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ui.theme import Ms
from ui.widgets.controls.bubble import Bubble
from ui.widgets.controls.place_card import PlaceCard
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.motion import Curve, Tween
from ui.widgets.drawing.paint import mix

# More than an unsteady hand moves during a click.
_SLACK: Final = 16
_MOUSE: Final = (
    QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease,
)  # fmt: skip


class SeatOrder(QObject):
    """Card n shows the player at place n, so after a drop every card is back in its own place."""

    # From one place to another.
    moved = Signal(int, int)

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self._screen = screen
        self._cards: Sequence[PlaceCard] = ()
        self._places: Sequence[Area] = ()
        self._held: int | None = None
        self._grabbed_at = QPointF()
        # The place that the held card is nearest to, once it is on its way.
        self._over: int | None = None
        self._glide_from: list[QPointF] = []
        self._glide = Tween(screen, Ms.GLIDE, Curve.OutCubic, self._put_cards)

    def watch(self, card: PlaceCard) -> None:
        for widget in (card, *card.findChildren(QWidget)):
            widget.installEventFilter(self)

    def place(self, cards: Sequence[PlaceCard], places: Sequence[Area]) -> None:
        if len(cards) != len(self._cards):
            self._let_go()
        self._cards, self._places = cards, places
        self._put_cards()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _MOUSE:
            return False
        widget, mouse = cast(QWidget, watched), cast(QMouseEvent, event)
        at = widget.mapTo(self._screen, mouse.position())
        if event.type() == QEvent.Type.MouseButtonPress:
            if mouse.button() == Qt.MouseButton.LeftButton:
                self._grab(widget, at)
            # Or the card would hear no more of this press.
            return widget in self._cards
        if self._held is None:
            return False
        if event.type() == QEvent.Type.MouseMove:
            if self._over is not None or (at - self._grabbed_at).manhattanLength() > _SLACK:
                if isinstance(widget, QAbstractButton):
                    widget.setDown(False)
                self._carry(self._held, at)
            return self._over is not None
        held, over = self._held, self._over
        self._let_go()
        if over is not None:
            self._put_cards()
            self.moved.emit(held, over)
        return over is not None

    def _grab(self, widget: QWidget, at: QPointF) -> None:
        self._let_go()
        for place, card in enumerate(self._cards):
            # In a name that is being written, a drag selects letters.
            writing = widget is card.field and not card.field.just_entered
            if card.isAncestorOf(widget) and not writing and len(self._cards) > 1:
                self._held, self._grabbed_at = place, at

    def _carry(self, held: int, at: QPointF) -> None:
        card, home = self._cards[held], self._places[held]
        if self._over is None:
            card.raise_()
            Bubble.of(card).dismiss()
        way = at - self._grabbed_at
        home.moved(way.x(), way.y()).put(card)
        gaps = [place.centre - home.centre - way for place in self._places]
        over = min(range(len(gaps)), key=lambda place: QPointF.dotProduct(gaps[place], gaps[place]))
        if over != self._over:
            self._over, self._glide_from = over, [QPointF(each.pos()) for each in self._cards]
            self._glide.play()

    def _let_go(self) -> None:
        carried, self._held, self._over = self._over is not None, None, None
        self._glide.stop()
        if carried:
            # Tab and screen readers go by the order in which the cards lie.
            for earlier, later in reversed(list(zip(self._cards, self._cards[1:], strict=False))):
                earlier.stackUnder(later)

    def _put_cards(self) -> None:
        order = list(range(len(self._cards)))
        if self._held is None or self._over is None:
            put_each(self._cards, self._places)
            return
        order.insert(self._over, order.pop(self._held))
        for index, place in zip(order, self._places, strict=True):
            if index != self._held:
                start, share = self._glide_from[index], self._glide.progress
                x, y = mix(start.x(), place.x, share), mix(start.y(), place.y, share)
                Area(x, y, place.w, place.h).put(self._cards[index])
