"""The marks of one turn, each with what it set off."""

from collections import Counter

from msgspec import Struct

from game.lucky_box.cards import Bonus
from game.lucky_box.events import BonusMark, Mark
from game.lucky_box.sheet import STARS_A_ROUND, Sheet, Spot


class Link(Struct, frozen=True):
    spot: Spot
    number: int
    earned: tuple[Bonus, ...]
    # Bonuses that no square fits any more, and stars past the third.
    lost: tuple[Bonus, ...]


def link(before: Sheet, mark: Mark | BonusMark, after: Sheet) -> Link:
    held = before.held(mark.card)
    earned = [bonus for bonus in held.bonuses_for(mark.square) if bonus is not Bonus.BLANK]
    due = Counter((*before.waiting, *(bonus for bonus in earned if bonus.marks_a_square)))
    if isinstance(mark, BonusMark):
        due[mark.bonus] -= 1
    # Not from `after`, whose stars are wiped if this mark ended the round.
    due[Bonus.STAR] = before.stars + earned.count(Bonus.STAR) - STARS_A_ROUND
    lost = tuple((due - Counter(after.waiting)).elements())
    return Link(Spot(mark.card, mark.square), held.card.squares[mark.square], tuple(earned), lost)
