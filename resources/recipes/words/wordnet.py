"""A reader for Princeton's WordNet."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from resources.recipes.words.sources import SHARE

# The files of animals, made things, the body, food, natural objects and plants.
CONCRETE = {5, 6, 8, 13, 17, 20}
# Without the body, whose inner parts have names in every language and are not talked of.
OUTWARD = CONCRETE - {8}

_INFORMAL_USAGES = {"slang", "colloquialism"}
_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur"}
_CLASS_CODES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_LETTERS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}


@dataclass(frozen=True)
class Synset:
    """One meaning, and the words that have it, capitals and all."""

    key: str  # As other wordnets name it: "02121620-n".
    words: tuple[str, ...]
    definition: str
    topic: int  # The number of its lexicographer's file.
    offensive: bool
    disparaging: bool
    informal: bool
    is_name: bool
    is_jargon: bool  # Of one field, such as baseball or physics.


def _lines(name: str) -> Iterator[str]:
    text = (SHARE / "wordnet" / name).read_text(encoding="utf-8")
    return (line for line in text.splitlines() if not line.startswith(" "))


@cache
def synsets(word_class: str) -> dict[str, Synset]:
    # A synset names its usage by pointing at that usage's own synset.
    nouns = [line.split(maxsplit=5) for line in _lines("data.noun")]
    offensive = [f";u {fields[0]} " for fields in nouns if fields[4] in _OFFENSIVE_USAGES]
    disparaging = [f";u {fields[0]} " for fields in nouns if fields[4] == "disparagement"]
    informal = [f";u {fields[0]} " for fields in nouns if fields[4] in _INFORMAL_USAGES]
    found = {}
    for line in _lines(f"data.{word_class}"):
        data, _, gloss = line.partition(" | ")
        fields = data.split()
        key = f"{fields[0]}-{_LETTERS[word_class]}"
        words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
        found[key] = Synset(
            key,
            tuple(word.partition("(")[0] for word in words),
            # Examples follow, in quotes.
            re.split(r'[;:,] *"', gloss)[0].strip(" ;:"),
            topic=int(fields[1]),
            offensive=any(pointer in data for pointer in offensive),
            disparaging=any(pointer in data for pointer in disparaging),
            informal=any(pointer in data for pointer in informal),
            is_name=" @i " in data,
            is_jargon=" ;c " in data,
        )
    return found


@cache
def senses(word_class: str) -> dict[str, list[Synset]]:
    """Each headword's synsets, in WordNet's order."""
    known, letter = synsets(word_class), _LETTERS[word_class]
    return {
        fields[0]: [known[f"{offset}-{letter}"] for offset in fields[-int(fields[2]) :]]
        for fields in map(str.split, _lines(f"index.{word_class}"))
    }


@cache
def sense_uses() -> Counter[tuple[str, str, int]]:
    """How often each (headword, letter of its class, sense number) occurs in the tagged texts."""
    counts: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in map(str.split, _lines("cntlist.rev")):
        word, _, sense = key.partition("%")
        counts[word, _LETTERS[_CLASS_CODES[sense[0]]], int(number)] += int(count)
    return counts


@cache
def headwords(word_class: str) -> set[str]:
    return {line.split()[0] for line in _lines(f"index.{word_class}")}


def irregular_forms(word_class: str) -> dict[str, set[str]]:
    """Each headword's irregular forms: mouse has mice."""
    forms = defaultdict(set)
    for line in _lines(f"{word_class}.exc"):
        form, *bases = line.split()
        for base in bases:
            forms[base].add(form)
    return dict(forms)


def uses() -> Counter[tuple[str, str]]:
    """How often each (headword, word class) occurs in WordNet's tagged texts."""
    counts: Counter[tuple[str, str]] = Counter()
    for line in _lines("cntlist.rev"):
        key, _, count = line.split()
        word, _, sense = key.partition("%")
        counts[word, _CLASS_CODES[sense[0]]] += int(count)
    return counts
