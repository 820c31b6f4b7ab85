"""A reader for FreeDict's dictionaries that are drawn from Wiktionary."""

import gzip
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase, digits
from unicodedata import normalize

from game.words.forms import WordClass
from game.words.language import ALPHABET
from resources.recipes.words.sources import SHARE

CLASSES = {
    "n": WordClass.NOUN,
    "v": WordClass.VERB,
    "modal": WordClass.VERB,
    "adj": WordClass.ADJECTIVE,
    "adv": WordClass.ADVERB,
    "pronoun": WordClass.PRONOUN,
    "personalPronoun": WordClass.PRONOUN,
    "indefinitePronoun": WordClass.PRONOUN,
    "interrogativePronoun": WordClass.PRONOUN,
    "possessiveAdjective": WordClass.PRONOUN,
    "numeral": WordClass.NUMERAL,
    "indefiniteCardinalNumeral": WordClass.NUMERAL,
    "preposition": WordClass.PREPOSITION,
    "conjunction": WordClass.CONJUNCTION,
    "determiner": WordClass.DETERMINER,
    "article": WordClass.DETERMINER,
    "particle": WordClass.PARTICLE,
    "interjection": WordClass.INTERJECTION,
}
# The dictionaries from Polish. Each holds the senses that someone has translated.
FROM_POLISH = "eng deu fra ita rus spa bul ell fin ind jpn nld nor por swe tur"
_BASE_64 = ascii_uppercase + ascii_lowercase + digits + "+/"


@dataclass(frozen=True, slots=True)
class Definition:
    word: str
    word_class: WordClass
    text: str  # In the headword's language, after any labels in brackets.
    translations: tuple[str, ...]


def definitions(pair: str) -> Iterator[Definition]:
    """In the dictionary's order, which says little about which is usual."""
    for entry in _entries(pair):
        heading, *lines = entry.rstrip().split("\n")
        found = re.fullmatch(r"([^\s/<]+) (?:/.*)?<(\w+)[^<>]*>", heading)
        if found and found[2] in CLASSES:
            word = _as_laid(found[1]) if pair.startswith("pol") else found[1]
            for text, translations in senses(lines):
                yield Definition(word, CLASSES[found[2]], text, translations)


def polish_nouns() -> Counter[str]:
    """Into how many languages each is translated: a measure of familiarity."""
    return Counter(
        word
        for target in FROM_POLISH.split()
        for word in {d.word for d in definitions(f"pol-{target}") if d.word_class is WordClass.NOUN}
    )


def senses(lines: list[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """An entry's body is lines of translations, each followed by the definitions they serve."""
    translations: tuple[str, ...] = ()
    for number, line in enumerate(lines):
        if number == 0 or re.match(r"\d+\. ", line):
            listed = re.sub(r"^\d+\. | \d+\.$", "", line)
            translations = tuple(word.strip() for word in listed.split(","))
        elif not re.fullmatch(r"\s*(\d+\.)?", line):
            yield line.strip(), translations


def _as_laid(word: str) -> str:
    """Polish dice have no ñ, so jalapeño is laid as jalapeno."""
    return "".join(c if c.lower() in ALPHABET["pl"] else normalize("NFD", c)[0] for c in word)


def _entries(pair: str) -> Iterator[str]:
    text = gzip.decompress((SHARE / f"dictd/freedict-{pair}.dict.dz").read_bytes())
    index = (SHARE / f"dictd/freedict-{pair}.index").read_text(encoding="utf-8").splitlines()
    for start, length in sorted({tuple(map(_number, line.split("\t")[1:3])) for line in index}):
        yield text[start : start + length].decode()


def _number(text: str) -> int:
    return sum(_BASE_64.index(digit) << 6 * place for place, digit in enumerate(reversed(text)))
