"""Game codes, such as PL-K7F2-9QXA-8: which game, the seed, and a check character."""

import re
import unicodedata
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import SEED_ALPHABET
from game.core.match import Match
from game.lucky_box.deck import deck_of, standard_deck
from game.lucky_box.rules import LUCKY_BOX
from game.word_dice.dice import bundled_dice
from game.word_dice.events import dice_of
from game.word_dice.rules import WORD_DICE
from game.words.language import Language

# A prefix's place here is part of the check, so new ones go at the end.
_PREFIXES: Final[dict[str, tuple[str, Language | None]]] = {
    "PL": (WORD_DICE.name, "pl"),
    "EN": (WORD_DICE.name, "en"),
    "LB": (LUCKY_BOX.name, None),
}
_LOOK_ALIKES: Final = str.maketrans("OIL|UZSB", "0111V258")
_SEED: Final = re.compile(f"[{SEED_ALPHABET}]{{4}}-[{SEED_ALPHABET}]{{4}}")


class GameCode(Struct, frozen=True):
    game: str
    language: Language | None
    seed: str

    def options(self, wanted: Any) -> Any:
        """The table's own options for this game, but for those that would change the luck."""
        if self.language is None:
            return replace(wanted, deck=None)
        return replace(wanted, language=self.language, dice=None)


def code_for(match: Match[Any, Any]) -> str | None:
    """None where the seed or the family's own dice or deck won't fit in a code."""
    options = match.options
    if match.rules is WORD_DICE:
        language, bundled = options.language, dice_of(options) == bundled_dice(options.language)
    else:
        language, bundled = None, deck_of(options) == standard_deck()
    for prefix, meaning in _PREFIXES.items():
        if meaning == (match.rules.name, language) and bundled and _SEED.fullmatch(match.seed):
            return f"{prefix}-{match.seed}-{_check(prefix, match.seed)}"
    return None


def parse_code(typed: str) -> GameCode | None:
    """None for what is no code, or has a slip in it."""
    text = _plain(typed)
    seed = f"{text[2:6]}-{text[6:10]}"
    for prefix, meaning in _PREFIXES.items():
        if text[:2] == _plain(prefix) and _SEED.fullmatch(seed):
            return GameCode(*meaning, seed) if text[10:] == _check(prefix, seed) else None
    return None


def _plain(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, text))


def _check(prefix: str, seed: str) -> str:
    # The alphabet's size is prime, so any one wrong character or swapped pair changes the sum.
    values = [list(_PREFIXES).index(prefix), *map(SEED_ALPHABET.index, seed.replace("-", ""))]
    total = sum(weight * value for weight, value in enumerate(values, 2))
    return SEED_ALPHABET[-total % len(SEED_ALPHABET)]
