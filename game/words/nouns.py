"""The bundled lists that decide which words count."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache

from game.words.language import Language
from resources import resource


class NounList:
    """One language's nouns. Every word passed in must already be normalised."""

    def __init__(
        self,
        nouns: Iterable[str],
        *,
        everyday: Iterable[str] = (),
        blocked: Iterable[str] = (),
        abbreviations: Iterable[str] = (),
    ) -> None:
        self._everyday = frozenset(everyday)
        self._blocked = frozenset(blocked)
        self._abbreviations = frozenset(abbreviations)
        ordered = sorted(nouns)
        self._withheld = self._blocked.intersection(ordered)
        self._offered = tuple(noun for noun in ordered if noun not in self._withheld)

    @property
    def offered(self) -> Sequence[str]:
        """Every noun that the app may volunteer, sorted by code point."""
        return self._offered

    def __contains__(self, word: str) -> bool:
        # Bisecting the sorted nouns saves holding them all a second time in a set.
        place = bisect_left(self._offered, word)
        return self._offered[place : place + 1] == (word,) or word in self._withheld

    def is_everyday(self, word: str) -> bool:
        """Whether a child or a grandparent would know the word, and mainly as a noun."""
        return word in self._everyday

    def is_blocked(self, word: str) -> bool:
        """Whether the app must never volunteer the word. If it is a noun, it still counts."""
        return word in self._blocked

    def is_abbreviation(self, word: str) -> bool:
        return word in self._abbreviations


@cache
def noun_list(language: Language) -> NounList:
    def read(name: str) -> list[str]:
        return resource("words", language, f"{name}.txt").read_text(encoding="utf-8").split()

    return NounList(
        read("nouns"),
        everyday=read("everyday"),
        blocked=read("blocked"),
        abbreviations=read("abbreviations"),
    )
