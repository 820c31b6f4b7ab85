"""A button that shows one of a page's offers, and decides nothing."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ui.presenters.page import Offer
from ui.widgets.controls.bubble import explain
from ui.widgets.controls.button import Button, Kind

Press = Callable[[Offer | None], object]


class OfferButton(Button):
    def __init__(
        self, parent: QWidget, press: Press, kind: Kind = Kind.GLASS, size: float = 18
    ) -> None:
        super().__init__(parent, lambda: press(self.offer), kind, size=size)
        self.offer: Offer | None = None

    def show_offer(self, offer: Offer | None, key: str = "") -> None:
        """With none it goes, and keeps its name: a screen reader would say a new one."""
        self.offer = offer
        self.setVisible(offer is not None)
        if offer is None:
            return
        self.icon_name = offer.icon
        self.say(offer.label, key)
        self.setEnabled(offer.enabled)
        explain(self, offer.meaning)
        if offer.chosen is not None:
            self.choose(offer.chosen)
