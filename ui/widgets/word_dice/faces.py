"""A die at rest, and what is printed on its faces."""

from functools import lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from game.word_dice.dice import ANY_JOKER, CONSONANT_JOKER, OGONEK, SPECIALS, VOWEL_JOKER
from game.word_dice.scoring import OGONEK_BONUS
from game.words.language import VOWELS
from ui.theme import colour, faded, font, px
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import disc, fill, placed, shadow
from ui.widgets.drawing.pixmap_cache import sprite

# A die is drawn from -1 to 1. Its corners have this radius, and its front shows this much.
CORNER: Final = 0.42
LIP: Final = 0.22
# Half the edge, in pixels, at which a moving die is kept.
SPRITE: Final = 44
_TOP: Final = Area(-1, -1, 2, 2)


class Print(NamedTuple):
    """What a die shows: its face, and the letter that it gives in a word."""

    face: str
    letter: str = ""
    # What it would be if turned over.
    other: str = ""
    # An ogonek serves this letter while its die sits on another.
    ogonek: bool = False
    dim: bool = False


def die_colours(face: str) -> tuple[str, str]:
    if face in SPECIALS:
        return colour.special_die
    return colour.vowel_die if face.lower() in VOWELS["pl"] else colour.consonant_die


def draw_die(
    painter: QPainter, centre: QPointF, edge: float, angle: float, shown: Print, spin: float = 0
) -> None:
    """`spin` turns the print alone, for a W on its way to M."""
    top, side = die_colours(shown.face)
    half = edge / 2
    with placed(painter, centre + QPointF(0, half * LIP / 2), half, angle):
        with placed(painter, QPointF()):
            sprite(painter, 1.25, px(SPRITE), "under a die", _draw_shadow)
        fill(painter, _TOP, CORNER, side)
    with placed(painter, centre, half, angle):
        fill(painter, _TOP, CORNER, side)
    with placed(painter, centre - QPointF(0, half * LIP / 2), half, angle):
        fill(painter, _TOP, CORNER, top)
        with placed(painter, QPointF(), angle=spin):
            draw_print(painter, shown)
        if shown.dim:
            fill(painter, _TOP, CORNER, faded(side, 0.6))
        if shown.ogonek:
            with placed(painter, QPointF(-0.68, -0.68), 0.3, -8):
                fill(painter, _TOP, CORNER, colour.special_die[0])
                draw_print(painter, Print(OGONEK, shown.letter))


def _draw_shadow(painter: QPainter, area: Area) -> None:
    shadow(painter, area, CORNER, 0.2)


def draw_print(painter: QPainter, shown: Print) -> None:
    face = shown.face
    if face not in SPECIALS:
        draw_letters(painter, (shown.letter or face).upper(), QPointF(0, 0.02), 1.3, colour.ink)
        if shown.other and not shown.ogonek:
            draw_letters(painter, shown.other.upper(), QPointF(0.62, -0.68), 0.42, colour.soft_ink)
    elif face == OGONEK and shown.letter:
        # It rides on that letter, where a second one would be read as part of the word.
        draw_letters(painter, f"+{OGONEK_BONUS}", QPointF(), 1.25, colour.gold)
    elif shown.letter:
        draw_letters(painter, shown.letter.upper(), QPointF(0, 0.02), 1.3, colour.white)
        draw_icon(painter, "star", QPointF(0.64, -0.64), 0.24, colour.gold)
    elif face == ANY_JOKER:
        draw_icon(painter, "star", QPointF(), 0.62, colour.white)
    elif face == OGONEK:
        # On its own the hook reads as a C, so it hangs from a letter.
        with placed(painter, QPointF(-0.04, -0.3)):
            draw_letters(painter, "A", QPointF(), 1.1, colour.white)
            draw_icon(painter, "ogonek", QPointF(0.27, 0.72), 0.44, colour.gold)
    elif face in (CONSONANT_JOKER, VOWEL_JOKER):
        # The star sits on the colour of the dice that it stands in for.
        like = colour.vowel_die if face == VOWEL_JOKER else colour.consonant_die
        if face == VOWEL_JOKER:
            disc(painter, QPointF(0, -0.28), 0.48, like[0])
        else:
            fill(painter, Area(-0.44, -0.72, 0.88, 0.88), 0.14, like[0])
        draw_icon(painter, "star", QPointF(0, -0.29), 0.37, colour.special_die[0])
        examples = "AEO" if face == VOWEL_JOKER else "BCD"
        draw_letters(painter, examples, QPointF(0, 0.56), 0.58, like[0])
    else:
        draw_letters(painter, face, QPointF(), 1.35, colour.white)


def draw_letters(painter: QPainter, text: str, centre: QPointF, size: float, paint: str) -> None:
    with placed(painter, centre, size):
        # Andika's bold is light for a die, and printing it twice is quicker than an outline.
        painter.translate(-0.011, -0.007)
        painter.fillPath(_glyphs(text), QColor(paint))
        painter.translate(0.022, 0.014)
        painter.fillPath(_glyphs(text), QColor(paint))


@lru_cache(maxsize=256)
def _glyphs(text: str) -> QPainterPath:
    """One em high, centred on its capitals."""
    path = QPainterPath()
    path.addText(0, 0, font(200, 700, "Andika"), text)
    path.setFillRule(Qt.FillRule.WindingFill)
    box = path.boundingRect()
    return QTransform.fromScale(1 / 200, 1 / 200).map(path.translated(-box.center().x(), 71))
