"""The games that a record can name."""

from collections.abc import Mapping
from typing import Any, Final

from game.box import Box
from game.core.match import Match
from game.core.record import Catalogue
from game.lucky_box.box import LuckyBoxBox
from game.word_dice.box import WordDiceBox
from game.words.language import Language

BOXES: Final[Mapping[str, Box[Any, Any]]] = {
    box.rules.name: box for box in (WordDiceBox(), LuckyBoxBox())
}
GAMES: Final[Catalogue] = {name: box.rules for name, box in BOXES.items()}
# What a game code starts with. A prefix's place is part of the code's check, so new ones go last.
PREFIXES: Final[Mapping[str, tuple[str, Language | None]]] = {
    "PL": (WordDiceBox.rules.name, "pl"),
    "EN": (WordDiceBox.rules.name, "en"),
    "LB": (LuckyBoxBox.rules.name, None),
}


def box_of(match: Match[Any, Any]) -> Box[Any, Any]:
    return BOXES[match.rules.name]
