"""Cards and sheets laid out by hand."""

from game.lucky_box.cards import Bonus, Card, HeldCard
from game.lucky_box.sheet import Sheet


def card(card_id=1, squares="123456789", rows=("", "", ""), columns=("", "", "")):
    return Card(
        card_id, tuple(map(int, squares)), tuple(map(Bonus, rows)), tuple(map(Bonus, columns))
    )


def held(marks=(), **printed):
    return HeldCard(card(**printed), frozenset(marks))


def sheet(*cards, **tokens):
    return Sheet(cards=cards, **tokens)
