"""The bundled lists that decide which words count."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, Final

from game.words.language import Language
from resources import resource

LONGEST: Final = 10


class Words(Sequence[str]):
    """Sorted words, padded to one length in a single string: a fifth of a list's memory."""

    def __init__(self, words: Iterable[str]) -> None:
        # In batches, because Python keeps the memory that all the words at once would take.
        padded = (word.ljust(LONGEST) for word in words)
        self.table = "".join(iter(lambda: "".join(islice(padded, 2000)), ""))

    def __len__(self) -> int:
        return len(self.table) // LONGEST

    def __iter__(self) -> Iterator[str]:
        return (self.table[at : at + LONGEST].rstrip() for at in range(0, len(self.table), LONGEST))

    def __contains__(self, word: object) -> bool:
        # Bisecting saves holding them all a second time in a set.
        return isinstance(word, str) and bool(word) and self.first_from(word) == word

    def first_from(self, word: str) -> str:
        """The first that isn't before it. Empty if there is none."""
        place = bisect_left(self, word)
        return "".join(self[place : place + 1])

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            return [self[at] for at in range(len(self))[place]]
        start = range(len(self))[place] * LONGEST
        return self.table[start : start + LONGEST].rstrip()


class NounList:
    """One language's nouns. Every word passed in must be normalised, and the nouns sorted."""

    def __init__(
        self,
        nouns: Iterable[str],
        *,
        offered: Iterable[str] = (),
        everyday: Iterable[str] = (),
        blocked: Iterable[str] = (),
        abbreviations: Iterable[str] = (),
        delicate: Iterable[str] = (),
        surprising: Iterable[str] = (),
        easy: Iterable[str] = (),
    ) -> None:
        self._everyday = frozenset(everyday)
        self._blocked = frozenset(blocked)
        self._abbreviations = frozenset(abbreviations)
        self._delicate = frozenset(delicate)
        self._surprising = frozenset(surprising)
        self._easy = tuple(easy)
        self._nouns = Words(nouns)
        self._offered = Words(offered)

    @property
    def offered(self) -> Words:
        """The nouns that the window may volunteer: fit for anyone, and with a meaning to show."""
        return self._offered

    def unblocked(self) -> Words:
        """Those, and the ones that can't be explained."""
        return Words(noun for noun in self._nouns if noun not in self._blocked)

    @property
    def easy(self) -> tuple[str, ...]:
        """Short everyday nouns that a child who is learning to read would know."""
        return self._easy

    def has_a_word_starting(self, start: str) -> bool:
        return self._nouns.first_from(start).startswith(start)

    def __contains__(self, word: str) -> bool:
        return word in self._nouns

    def is_everyday(self, word: str) -> bool:
        """Whether a child or a grandparent would know the word, and mainly as a noun."""
        return word in self._everyday

    def is_blocked(self, word: str) -> bool:
        """Whether the app must never volunteer the word. If it is a noun, it still counts."""
        return word in self._blocked

    def is_delicate(self, word: str) -> bool:
        """Whether the word is blocked without being rude. Whoever plays it is told its meaning."""
        return word in self._delicate

    def is_surprising(self, word: str) -> bool:
        """Whether the word counts, though it is common and mostly not meant as a noun."""
        return word in self._surprising

    def is_abbreviation(self, word: str) -> bool:
        return word in self._abbreviations


@cache
def noun_list(language: Language) -> NounList:
    def read(name: str) -> Iterator[str]:
        with resource("words", language, f"{name}.txt").open(encoding="utf-8") as lines:
            yield from map(str.rstrip, lines)

    return NounList(
        read("nouns"),
        offered=read("offered"),
        everyday=read("everyday"),
        blocked=read("blocked"),
        abbreviations=read("abbreviations"),
        delicate=read("delicate"),
        surprising=read("surprising"),
        easy=read("easy"),
    )
