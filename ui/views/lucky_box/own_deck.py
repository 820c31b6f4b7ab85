"""Entering the family's own cards."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from game.core.progress import Progress
from game.files.decks import preview_deck, save_deck
from game.files.reading import Reading
from game.lucky_box.cards import SQUARES, Bonus, Card, Deck, HeldCard
from game.lucky_box.deck import CARDS_A_PLAYER, standard_deck
from ui.controllers.lucky_box.own_deck import SPOTS, OwnDeckController
from ui.controllers.services import Services
from ui.i18n import tr
from ui.theme import Weight, colour, px, target
from ui.views.more.editor import Editor
from ui.views.more.import_preview import Contents
from ui.widgets.controls.base import Canvas, Drawn, Label, Pressable, show_if
from ui.widgets.controls.button import Button, Kind, line_up
from ui.widgets.controls.picture import Picture
from ui.widgets.controls.tile_list import Tiles
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.art import draw_face_down_numbers
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.text import Style, draw_text, line_height
from ui.widgets.lucky_box.card_face import bonus_area, draw_card, square_area
from ui.widgets.lucky_box.tokens import draw_token
from ui.wording.cards import bonus_name

_KEYS: Final = {
    **{bonus.value: bonus for bonus in Bonus if bonus.marks_a_square},
    "*": Bonus.STAR,
    "(": Bonus.MOON,
    "/": Bonus.BOLT,
    "%": Bonus.BOLTS,
    "0": Bonus.BLANK,
}


def _spot_names(card: Card) -> list[str]:
    return [*map(str, card.squares), *map(bonus_name, card.bonuses)]


class _Spot(Pressable):
    tab_stop = False

    def draw(self, painter: QPainter) -> None:
        if self.isChecked():
            outline(painter, Area.of(self), px(18), colour.any_number, px(6))


class _Card(Canvas):
    spot_clicked = Signal(int)

    _card = Drawn[Card]()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._card = standard_deck()[0]
        self._spots = [_Spot(self, partial(self.spot_clicked.emit, spot)) for spot in range(SPOTS)]

    def show_card(self, card: Card, current: int) -> None:
        self._card = card
        names = _spot_names(card)
        for index, (spot, name) in enumerate(zip(self._spots, names, strict=True)):
            spot.choose(index == current)
            spot.setAccessibleName(tr("Spot {place}: {value}").format(place=index + 1, value=name))

    def arrange(self) -> None:
        area = Area.of(self)
        for index, spot in enumerate(self._spots):
            line = index - len(SQUARES)
            (square_area(area, index) if line < 0 else bonus_area(area, line)).put(spot)

    def draw(self, painter: QPainter) -> None:
        draw_card(painter, Area.of(self), HeldCard(self._card))


class _Stamp(Pressable):
    """A number or a bonus to put on the card, with the key that does the same."""

    repeats = True
    key = Drawn("")
    value = Drawn(Bonus.BLANK)

    def __init__(self, parent: QWidget, key: str, enter: Callable[[Bonus], None]) -> None:
        super().__init__(parent, lambda: enter(self.value))
        self.key, self.value = key, _KEYS[key]

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        painter.setOpacity(1 if self.isEnabled() else 0.3)
        fill(painter, area, px(14), colour.pale_gold if self.hovered else colour.paper)
        draw_token(painter, area.centre, area.w * 0.3, self.value)
        if not self.value.marks_a_square:
            corner = area.bottom(line_height(16)).right(px(24))
            draw_text(painter, corner, self.key, Style(16, Weight.BLACK, "ink", "centre"))


class OwnDeck(Editor[Deck]):
    suffix = ".csv"

    def __init__(self, window: QWidget, services: Services) -> None:
        super().__init__(window, "night")
        self.deck = deck = OwnDeckController(self, services)
        self.card = _Card(self)
        self.earlier = Button(self, lambda: deck.go_to(deck.at - 1), icon="back")
        self._place = Label(self, Style(18, Weight.BOLD, align="centre"))
        self.later = Button(self, lambda: deck.go_to(deck.at + 1), icon="next")
        self.earlier.repeats = self.later.repeats = True
        self._picture = Picture(self, draw_face_down_numbers)
        self._help = Label(self, Style(20, align="centre"))
        self.stamps = [_Stamp(self, key, deck.enter) for key in _KEYS]
        self.undo = Button(self, deck.undo, label=lambda: tr("Undo"))
        self.remove = Button(self, deck.remove, label=lambda: tr("Delete this card"))
        self.clear = Button(self, lambda: deck.replace_all(()), label=lambda: tr("Delete all"))
        self.add = Button(self, deck.add, Kind.GOLD, "plus")
        self.card.spot_clicked.connect(lambda spot: deck.go_to(deck.at, spot))
        deck.changed.connect(self.refresh)

    @property
    def file_name(self) -> str:
        return "deck"

    def read(self, path: Path, progress: Progress) -> Reading[Deck]:
        return preview_deck(path)

    def describe(self, taken: Deck) -> Contents:
        def draw(painter: QPainter, area: Area, place: int) -> None:
            fill(painter, area, px(14), colour.night[0])
            side = min(area.w, area.h) - px(14)
            draw_card(painter, area.centred(side, side), HeldCard(taken[place]))

        effect = tr("They become your own deck.")
        if own := len(self.deck.deck):
            effect = tr("They take the place of your %n card(s).", None, own)
        names = [f"{card.id}: {', '.join(_spot_names(card))}" for card in taken]
        tiles = Tiles(len(names), names.__getitem__, draw, px(180), px(186))
        return Contents(tr("%n card(s)", None, len(taken)), effect, tiles, tr("Use these cards"))

    def take(self, taken: Deck) -> None:
        self.deck.replace_all(taken)

    def write(self, path: Path) -> None:
        # With no cards of their own, the bundled deck is a sheet to start from.
        save_deck(path, self.deck.deck or standard_deck())

    def fill(self) -> None:
        deck, cards = self.deck, len(self.deck.deck)
        self.name(
            tr("Our deck"),
            tr("A game needs {count} cards for each player.").format(count=CARDS_A_PLAYER),
        )
        show_if(
            cards > 0,
            self.card,
            self.earlier,
            self._place,
            self.later,
            self.remove,
            self.clear,
            *self.stamps,
        )
        self._picture.setVisible(not cards)
        if cards:
            self.card.show_card(deck.deck[deck.at], deck.spot)
            self._help.say(tr("Click or type what the ringed spot shows on your card."))
        else:
            self._help.say(
                tr(
                    "Add the cards of your box one by one, or import them from a spreadsheet. "
                    "Export gives you a sheet to start from."
                )
            )
        self._place.say(tr("Card {place} of {cards}").format(place=deck.at + 1, cards=cards))
        self.earlier.say("", spoken=tr("Previous card"))
        self.later.say("", spoken=tr("Next card"))
        for stamp in self.stamps:
            stamp.setAccessibleName(bonus_name(stamp.value))
            stamp.setEnabled(deck.takes(stamp.value))
        self.undo.setEnabled(deck.may_undo)
        self.add.say(tr("Add a card"), "Enter")

    def arrange(self) -> None:
        area = self.body().centred(w=max(px(1100), 940))
        line_up(
            area.bottom(target(52), px(14)), [self.undo, self.remove, self.clear, self.add], px(160)
        )
        if self.card.isHidden():
            middle = area.centred(px(700), px(360))
            middle.top(px(240)).put(self._picture)
            middle.put(self._help)
            return
        left = area.left(area.w * 0.46, px(24))
        pager = left.bottom(target(), px(10)).centred(w=px(380))
        pager.left(target(60)).put(self.earlier)
        pager.right(target(60)).put(self.later)
        pager.put(self._place)
        left.squares(1, 0, left.w)[0].put(self.card)
        area.top(line_height(20, 2), px(6)).put(self._help)
        put_each(self.stamps, area.squares(len(self.stamps), px(10), px(104)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in _KEYS and not event.isAutoRepeat():
            self.deck.enter(_KEYS[event.text()])
        else:
            super().keyPressEvent(event)
