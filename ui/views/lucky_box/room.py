"""The measures of a screen that several hands share. Set-up asks them too."""

from collections.abc import Container, Sequence
from typing import Final

from game.core.players import Player
from ui.theme import SHARED_TARGET, look, px, text_px
from ui.views.lucky_box.rows import MOST_CARDS, Need, Room, plan
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.text import least_width, line_height
from ui.widgets.lucky_box.hand import CARD_GAP
from ui.widgets.lucky_box.panel_parts import Score

# The width of a card whose squares are 50 px.
BIG_CARD: Final = 190


def cut_header(screen: Area) -> Area:
    """It leaves of `screen` what the hands may have."""
    screen.x, screen.w = screen.x + px(10), screen.w - 2 * px(10)
    screen.bottom(px(6))
    return screen.top(max(px(66), line_height(20) + line_height(14, 2) - px(2)))


def line(*, big: bool = False) -> int:
    """The height of a panel's words and buttons."""
    return max(SHARED_TARGET, px(48 if big else 36), round(text_px(14) * 2.1))


def within(panel: Area, *, big: bool) -> tuple[Area, Area]:
    """Its line, and the place of its cards."""
    area = panel.inset(px(7), 0)
    area.top(px(4))
    area.bottom(px(5))
    return area.top(line(big=big), 1), area


def words_width(name: str) -> float:
    return line() + px(4) + max(150, least_width(name))


def buttons_width() -> float:
    """A hint, lightning and a pass."""
    return 4.4 * line()


def need_of(name: str, cards: int, *, big: bool) -> Need:
    return Need(cards, 2 * px(7) + words_width(name) + buttons_width() + Score.wanted_width(), big)


def room_in(area: Area, *, with_strip: bool) -> Room:
    (_, cards), (_, big_cards) = (within(area, big=big) for big in (False, True))
    big = min(max(BIG_CARD, px(BIG_CARD)), (cards.w + CARD_GAP) / MOST_CARDS - CARD_GAP)
    height = area.h - line() - px(6) if with_strip else area.h
    margin, trim = area.w - cards.w, area.h - cards.h
    big += area.h - big_cards.h
    return Room(area.w, height, px(6), margin, trim, big, line=line() + 2, saved=1.5 * line())


def all_hands_fit(players: Sequence[Player], on_phones: Container[int]) -> bool:
    """In the window as it is now, to the end of the game."""
    area = Area(0, 0, *look.size)
    cut_header(area)
    people = {at: each for at, each in enumerate(players) if not (each.bot or at in on_phones)}
    needs = {seat: need_of(p.name, MOST_CARDS, big=p.big_cards) for seat, p in people.items()}
    return len(people) < 2 or bool(
        plan(needs, room_in(area, with_strip=len(people) < len(players)))
    )
