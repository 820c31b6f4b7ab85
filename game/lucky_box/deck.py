"""The bundled deck of cards."""

import csv
from functools import cache
from typing import Final

from msgspec import convert
from msgspec.structs import replace

from game.lucky_box.cards import Card
from resources import resource

HEADER: Final = (
    "id",
    *(f"s{square}" for square in range(1, 10)),
    *(f"{line}{place}" for line in ("row", "col") for place in (1, 2, 3)),
)
PLAYERS_A_DECK: Final = 6

Deck = tuple[Card, ...]


@cache
def standard_deck() -> Deck:
    with resource("decks", "standard.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    fields = ({"id": r[0], "squares": r[1:10], "rows": r[10:13], "columns": r[13:]} for r in rows)
    return tuple(convert(card, Card, strict=False) for card in fields)


def deck_for(players: int, deck: Deck) -> Deck:
    """A large table plays with two decks, the second numbered on from the first."""
    if players <= PLAYERS_A_DECK:
        return deck
    last = max(card.id for card in deck)
    return deck + tuple(replace(card, id=card.id + last) for card in deck)
