"""The names of the cards of Lucky Box, and of what is on them."""

from collections.abc import Sequence
from functools import cache

from game.lucky_box.cards import Bonus, Card, HeldCard
from ui.i18n import current_language, tr


def numbers_so_far(revealed: Sequence[int]) -> str:
    return tr("Numbers so far: {numbers}").format(numbers=", ".join(map(str, revealed)))


def line_name(line: int, bonus: Bonus, taken: bool) -> str:
    name = tr("Row {line}: {bonus}") if line < 3 else tr("Column {line}: {bonus}")
    name = name.format(line=line % 3 + 1, bonus=bonus_name(bonus))
    return name + ", " + tr("taken") if taken else name


def waiting_bonus(bonus: Bonus) -> str:
    return tr("Waiting bonus: {bonus}").format(bonus=bonus_name(bonus))


def card_name(at: int) -> str:
    """A card goes by its place among those that lie together. `at` counts from 0."""
    return tr("Card {place}").format(place=at + 1)


def square_name(held: HeldCard, at: int, square: int, price: int | None) -> str:
    if square in held.marks:
        state = tr("marked")
    elif price is None:
        state = tr("free")
    else:
        state = tr("fits for %n lightning", None, price) if price else tr("fits")
    return tr("{number}, {state}. Card {place}, row {row}, column {column}").format(
        number=held.card.squares[square],
        state=state,
        place=at + 1,
        row=square // 3 + 1,
        column=square % 3 + 1,
    )


def on_offer(card: Card, at: int) -> str:
    return tr("Card {place} on offer: {numbers}. Rows: {rows}. Columns: {columns}").format(
        place=at + 1,
        numbers=" ".join(map(str, card.squares)),
        rows=", ".join(map(bonus_name, card.rows)),
        columns=", ".join(map(bonus_name, card.columns)),
    )


def bonus_name(bonus: Bonus) -> str:
    return _names(current_language()).get(bonus, bonus.value)


@cache
def _names(language: str) -> dict[Bonus, str]:
    return {
        Bonus.ANY: tr("any square"),
        Bonus.STAR: tr("star"),
        Bonus.MOON: tr("moon"),
        Bonus.BOLT: tr("one lightning"),
        Bonus.BOLTS: tr("two lightning"),
        Bonus.BLANK: tr("no bonus"),
    }


def bonus_meaning(bonus: Bonus) -> str:
    return _meaning(bonus, current_language())


@cache
def _meaning(bonus: Bonus, language: str) -> str:
    meanings = {
        Bonus.ANY: tr("Fill this line to mark any free square"),
        Bonus.STAR: tr("Fill this line for a star. One, two or three in a round score 1, 4 or 9"),
        Bonus.MOON: tr("Fill this line for a moon. Moons score at the end"),
        Bonus.BOLT: tr("Fill this line for one lightning"),
        Bonus.BOLTS: tr("Fill this line for two lightning"),
        Bonus.BLANK: tr("This line has no bonus"),
    }
    number = tr("Fill this line to mark a {number} on any of your cards").format(number=bonus.value)
    return meanings.get(bonus, number)
