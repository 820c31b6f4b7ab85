"""A die at rest, and what is printed on its faces."""

from functools import lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QTransform

from game.word_dice.dice import CONSONANT_JOKER, JOKERS, OGONEK, SPECIALS, VOWEL_JOKER
from game.word_dice.scoring import OGONEK_BONUS
from game.words.language import VOWELS
from ui.theme import colour, faded, font, px
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import disc, fill, outline, pen, placed, shadow
from ui.widgets.drawing.pixmap_cache import sprite
from ui.wording.dice import JOKER_PRINT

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
    elif face == OGONEK:
        _draw_ogonek(painter)
    elif face in JOKERS:
        _draw_joker(painter, face)
    else:
        draw_letters(painter, face, QPointF(), 1.35, colour.white)


def _draw_ogonek(painter: QPainter) -> None:
    """Its marks stand round an empty place. Alone the hook reads as a C, and under an A as Ą."""
    outline(painter, Area(-0.72, -0.4, 0.72, 0.72), 0.16, colour.white, 0.08, dashed=True)
    painter.setPen(pen(colour.gold, 0.15))
    painter.drawLine(QPointF(-0.42, -0.56), QPointF(-0.22, -0.78))
    draw_icon(painter, "ogonek", QPointF(-0.24, 0.56), 0.34, colour.gold)
    draw_letters(painter, f"+{OGONEK_BONUS}", QPointF(0.44, -0.04), 0.58, colour.white)


def _draw_joker(painter: QPainter, face: str) -> None:
    """The star sits on the colour of the dice that it stands in for."""
    like = {VOWEL_JOKER: colour.vowel_die[0], CONSONANT_JOKER: colour.consonant_die[0]}
    paint = like.get(face, colour.white)
    if face == VOWEL_JOKER:
        disc(painter, QPointF(0, -0.32), 0.48, paint)
    elif face == CONSONANT_JOKER:
        fill(painter, Area(-0.44, -0.76, 0.88, 0.88), 0.14, paint)
    size, star = (0.37, colour.special_die[0]) if face in like else (0.56, paint)
    draw_icon(painter, "star", QPointF(0, -0.33), size, star)
    draw_letters(painter, JOKER_PRINT[face], QPointF(0, 0.5), 0.47, paint)


def draw_letters(painter: QPainter, text: str, centre: QPointF, size: float, paint: str) -> None:
    with placed(painter, centre, size):
        for path in _glyphs(text):
            painter.fillPath(path, QColor(paint))


@lru_cache(maxsize=256)
def _glyphs(text: str) -> tuple[QPainterPath, QPainterPath]:
    """One em high, centred on its capitals; and their rim, as Andika's bold is light for a die."""
    path = QPainterPath()
    path.addText(0, 0, font(200, 700, "Andika"), text)
    path.setFillRule(Qt.FillRule.WindingFill)
    path.translate(-path.boundingRect().center().x(), 71)
    rim, em = QPainterPathStroker(pen(colour.ink, 5)), QTransform.fromScale(1 / 200, 1 / 200)
    return em.map(path), em.map(rim.createStroke(path))
