"""Makes the Lucky Box deck: `python -m resources.recipes.deck`.

Game codes deal from this deck, so the seed and the order of every draw here are frozen.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, permutations
from typing import Final, NamedTuple

from game.core.chance import Chance
from game.lucky_box.cards import Bonus, Card, Deck
from game.lucky_box.deck import HEADER
from resources import resource

SEED: Final = "standard deck"

Band = tuple[int, ...]
BANDS: Final = ((1, 2, 3), (4, 5, 6), (7, 8, 9))
TREASURES: Final = {Bonus.STAR: 44, Bonus.MOON: 49, Bonus.BOLTS: 23}

# A spot in a pattern is N for a number, a key of _FIXED, or a key of _TREASURE_KINDS.
_FIXED: Final = {"?": Bonus.ANY, "L": Bonus.BOLT, "_": Bonus.BLANK}
_TREASURE_KINDS: Final = {
    "T": (Bonus.STAR, Bonus.MOON, Bonus.BOLTS),
    "S": (Bonus.STAR, Bonus.MOON),
    "s": (Bonus.STAR,),
    "m": (Bonus.MOON,),
    "b": (Bonus.BOLTS,),
}


class Pattern(NamedTuple):
    rows: str
    columns: str


class Bands(NamedTuple):
    absent: Band
    once: Band
    twice: Band


# One card of these for each combination of bands. Neighbouring combinations lack the same band,
# so alternating two and three numbers gives every band as many number bonuses.
_ODD_ONES: Final = (
    Pattern("NNS", "sss"),
    Pattern("NNN", "?_S"),
    Pattern("NNS", "mmm"),
    Pattern("NNN", "LL?"),
    Pattern("NNS", "bbb"),
    Pattern("NNN", "?_S"),
)
# All of these for each combination. The choosiest draw first, while every treasure is in stock.
_FAMILIES: Final = (
    Pattern("??_", "LLS"),
    Pattern("NNN", "NNN"),
    Pattern("NNN", "NNT"),
    *[Pattern("N?L", "LTT")] * 3,
    *[Pattern("NNN", "TTT")] * 3,
)


class _Printer:
    """Prints cards from a fixed stock of bonuses, so the totals come out right by themselves."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._treasures = chance.shuffled(Counter(TREASURES).elements())
        self._numbers_used = Counter[int]()

    def card(self, card_id: int, bands: Bands, pattern: Pattern, rotation: int) -> Card:
        rotated = bands.twice[rotation:] + bands.twice[:rotation]
        grid = sorted((bands.twice, rotated, bands.once), key=min)
        rows = self._chance.shuffled(self._bonuses(pattern.rows, bands.absent))
        columns = self._chance.choice(
            [
                order
                for order in permutations(self._bonuses(pattern.columns, bands.once))
                if all(bonus != str(above) for bonus, above in zip(order, bands.once, strict=True))
            ]
        )
        squares = tuple(number for row in grid for number in row)
        return Card(card_id, squares, _three(rows), _three(columns))

    def _bonuses(self, spots: str, band: Band) -> Iterator[Bonus]:
        least_used = iter(sorted(self._chance.shuffled(band), key=self._numbers_used.__getitem__))
        for spot in spots:
            if spot == "N":
                number = next(least_used)
                self._numbers_used[number] += 1
                yield Bonus(str(number))
            elif spot in _FIXED:
                yield _FIXED[spot]
            else:
                treasure = next(kind for kind in self._treasures if kind in _TREASURE_KINDS[spot])
                self._treasures.remove(treasure)
                yield treasure


def _three(bonuses: Sequence[Bonus]) -> tuple[Bonus, Bonus, Bonus]:
    first, second, third = bonuses
    return first, second, third


def make_deck() -> Deck:
    combinations = [Bands(*bands) for bands in permutations(BANDS)]
    plan = [
        *zip(combinations, _ODD_ONES, strict=True),
        *((bands, pattern) for pattern in _FAMILIES for bands in combinations),
    ]
    attempts = count(1)
    while True:
        printer = _Printer(Chance(SEED, f"attempt {next(attempts)}"))
        # Each combination gets both rotations in turn.
        deck = tuple(
            printer.card(place + 1, bands, pattern, rotation=1 + place // len(combinations) % 2)
            for place, (bands, pattern) in enumerate(plan)
        )
        distinct = len({(card.squares, card.bonuses) for card in deck}) == len(deck)
        # Three of one treasure is what sets three of the odd cards apart.
        if distinct and all(len(set(card.columns)) > 1 for card in deck[len(_ODD_ONES) :]):
            return deck


def as_csv(deck: Deck) -> str:
    lines = [HEADER, *((card.id, *card.squares, *card.bonuses) for card in deck)]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


if __name__ == "__main__":
    resource("decks", "standard.csv").write_bytes(as_csv(make_deck()).encode())
