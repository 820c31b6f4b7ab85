"""The languages that words can be made in."""

import unicodedata
from string import ascii_lowercase
from typing import Final, Literal

Language = Literal["pl", "en"]
LANGUAGES: Final[tuple[Language, ...]] = ("pl", "en")

ALPHABET: Final[dict[Language, str]] = {
    "pl": "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
    "en": ascii_lowercase,
}
VOWELS: Final[dict[Language, str]] = {"pl": "aąeęioóuy", "en": "aeiouy"}
# English Y is on both sides.
CONSONANTS: Final[dict[Language, str]] = {
    "pl": "bcćdfghjklłmnńpqrsśtvwxzźż",
    "en": "bcdfghjklmnpqrstvwxyz",
}


def normalise(word: str) -> str:
    """The one spelling under which a word is judged and recorded."""
    return unicodedata.normalize("NFC", word.strip().lower())
