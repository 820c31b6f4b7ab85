"""The parts of a score, as the ending brings them on."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from game.lucky_box.cards import SQUARES, HeldCard
from game.lucky_box.deck import standard_deck
from game.lucky_box.rules import LuckyBox
from ui.i18n import tr
from ui.theme import colour
from ui.views.game_screens import ScorePart
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.lucky_box.card_face import draw_card


def _card(index: int, *marks: int) -> Drawing:
    return lambda painter, area: draw_card(
        painter, area, HeldCard(standard_deck()[index], frozenset(marks))
    )


def _draw_symbol(icon: str, top: str, edge: str, painter: QPainter, area: Area) -> None:
    radius = area.w * 0.52
    draw_icon(painter, icon, area.centre + QPointF(0, radius * 0.09), radius, getattr(colour, edge))
    draw_icon(painter, icon, area.centre, radius, getattr(colour, top))


_FULL_CARDS = tuple(_card(index, *SQUARES) for index in (21, 42, 0))
_STARS = (partial(_draw_symbol, "star", "gold", "gold_edge"),) * 3
_OPEN_CARDS = (_card(7, 0, 4, 5), _card(33, 1, 2, 6, 7), _card(50, 0, 2, 4, 7))
_FLAGS = (partial(_draw_symbol, "flag", "gold", "gold_edge"),) * 3
_MOONS = (partial(_draw_symbol, "moon", "pale_moon", "moon"),) * 3


def parts_to_reveal(state: LuckyBox) -> list[ScorePart]:
    finishers = [state.sheets[seat] for seat in state.seating.present]
    players, unspared = len(finishers), sum(not sheet.spared for sheet in finishers)
    moons = tr("The most moons win 6 points.")
    if players == 1:
        moons = tr("The more moons, the more points.")
    elif unspared > 2:
        late = unspared < players
        moons += "\n" + (
            tr("The fewest lose 6. Latecomers are spared.") if late else tr("The fewest lose 6.")
        )
    head_starts = ScorePart(tr("The points that each began with."), _FLAGS)
    return [
        *([head_starts] if any(state.head_starts) else []),
        ScorePart(tr("A full card is worth 15, 12, 10 or 8, by its round."), _FULL_CARDS),
        ScorePart(tr("The stars of each round are worth 1, 4 or 9."), _STARS),
        ScorePart(tr("Two marks on unfinished cards make a point."), _OPEN_CARDS),
        ScorePart(moons, _MOONS),
    ]
