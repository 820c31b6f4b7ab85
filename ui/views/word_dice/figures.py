"""Dice and words for the pictures of the rule book and the guide."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from game.word_dice.dice import TURNED
from game.word_dice.laying import Throw
from game.words.language import Language
from ui.widgets.drawing.figure import Item
from ui.widgets.word_dice.dice_row import prints_of
from ui.widgets.word_dice.faces import Print, draw_die


def faces_item(faces: str, caption: str = "") -> Item:
    return _dice(*(Print(f, other=TURNED.get(f.lower(), "")) for f in faces), caption=caption)


def word_item(faces: str, word: str, language: Language = "pl") -> Item:
    """The word as those faces lay it, over its sum."""
    throw = Throw(tuple(faces), language)
    laying = throw.lay(word)
    score = laying.score
    parts = [str(part) for part in (score.length, score.ogonek, score.no_joker) if part]
    caption = " + ".join(parts) + (f" = {score.total}" if len(parts) > 1 else "")
    return _dice(*prints_of(throw, laying), caption=caption)


def _dice(*prints: Print, caption: str = "") -> Item:
    def draw(painter: QPainter) -> None:
        for index, shown in enumerate(prints):
            draw_die(painter, QPointF((index - (len(prints) - 1) / 2) * 82, 0), 74, 0, shown)

    return Item(82 * len(prints), draw, caption)
