"""The Vietnamese nouns that the translations hold. They spare the table a vote."""

import re
import unicodedata
from functools import cache
from typing import Final

from game.words.language import LANGUAGES
from game.words.lexicon import items
from game.words.other import is_gap
from resources import resource

# A tone mark on the second vowel of a syllable's closing oa, oe or uy. Both hoà and hòa are right.
_LATE_TONE: Final = re.compile(
    r"(o(?=[ae])|(?<!q)u(?=y))(\w)([\u0300\u0301\u0303\u0309\u0323])(?= |$)"
)


def spelling(word: str) -> str:
    """One for all the right ways to write it. The marks stay, as each makes another word."""
    spaced = "".join(" " if is_gap(character) else character for character in word.lower())
    parts = unicodedata.normalize("NFD", " ".join(spaced.split()))
    return unicodedata.normalize("NFC", _LATE_TONE.sub(r"\1\3\2", parts))


def translations(word: str) -> dict[str, tuple[str, ...]]:
    """Under the code of each language that has some. Empty for a word that isn't known."""
    if (row := _rows().get(spelling(word))) is None:
        return {}
    cells = zip(LANGUAGES, row.split("\t"), strict=True)
    return {code: items(cell) for code, cell in cells if cell}


@cache
def _rows() -> dict[str, str]:
    lines = resource("words", "vi", "nouns.tsv").read_text(encoding="utf-8").splitlines()
    return {word: cells for word, _, cells in (line.partition("\t") for line in lines)}
