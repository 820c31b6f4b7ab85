"""A reader for Princeton's WordNet."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from resources.recipes.words.sources import SHARE

_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur"}
_CLASS_CODES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


@dataclass(frozen=True)
class Sense:
    words: tuple[str, ...]
    offensive: bool


def _lines(name: str) -> Iterator[str]:
    text = (SHARE / "wordnet" / name).read_text(encoding="utf-8")
    return (line for line in text.splitlines() if not line.startswith(" "))


def noun_senses() -> Iterator[Sense]:
    """Each meaning, with the nouns that have it, capitals and all."""
    senses = [(line, line.split()) for line in _lines("data.noun")]
    # A sense names its usage by pointing at that usage's own sense.
    pointers = [f";u {fields[0]} " for _, fields in senses if fields[4] in _OFFENSIVE_USAGES]
    for line, fields in senses:
        words = tuple(fields[4 : 4 + 2 * int(fields[3], 16) : 2])
        yield Sense(words, any(pointer in line for pointer in pointers))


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
