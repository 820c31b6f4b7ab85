"""Moments laid out by hand, as one player sees them."""

from game.lucky_box.coach.sight import Sight
from game.lucky_box.sheet import RoundTally, Sheet


def seeing(*cards, called=None, past=(), round_=0, opponents=(), **tokens):
    rounds = (RoundTally(0, 0),) * round_
    sheet = Sheet(cards=cards, drafted=True, played=len(past), rounds=rounds, **tokens)
    return Sight(0, round_, sheet, past, called, opponents, cards_kept=1)


def last_number(*cards, called, **more):
    return seeing(*cards, called=called, past=(4, 4, 5, 5, 6, 6, 7, 7), round_=3, **more)


def done_with(moons):
    """An opponent who has played the game's last number."""
    return Sheet(drafted=True, played=9, moons=moons, rounds=(RoundTally(0, 0),) * 3)
