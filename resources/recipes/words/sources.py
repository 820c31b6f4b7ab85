"""Readers for the public word lists, where Debian installs them."""

import gzip
import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from game.words.language import Language

SHARE = Path("/usr/share")


def frequencies(language: Language) -> dict[str, float]:
    """How often each word occurs in a million words of running text."""
    import wordfreq

    return {word: share * 1e6 for word, share in wordfreq.get_frequency_dict(language).items()}


def wpolish() -> set[str]:
    """Every form of every word in SJP.PL's spelling dictionary."""
    return set((SHARE / "dict/polish").read_text(encoding="utf-8").split())


def polish_headwords() -> set[str]:
    """The words that the same dictionary's Hunspell edition inflects."""
    lines = (SHARE / "hunspell/pl_PL.dic").read_text(encoding="iso8859-2").splitlines()
    return {line.partition("/")[0] for line in lines if "/" in line}


def scowl(*kinds: str) -> dict[str, int]:
    """SCOWL's words of these kinds, in any national spelling, each with its size.

    The size is that of the smallest dictionary to hold the word: 10 is tiny, 95 has everything.
    """
    sizes: dict[str, int] = {}
    for kind in kinds:
        for path in (SHARE / "dict/scowl").glob(f"*-{kind}.*"):
            size = int(path.suffix[1:])
            if "variant" in path.name:
                size = max(size, 60)  # A variant spelling is never an everyday one.
            for word in _without_accents(path.read_text(encoding="utf-8")).split():
                sizes[word] = min(size, sizes.get(word, size))
    return sizes


def national_spellings() -> tuple[set[str], set[str]]:
    """SCOWL's words that are only British, and those that are only American."""

    def read(nation: str) -> set[str]:
        paths = (SHARE / "dict/scowl").glob(f"{nation}-words.[1-8]?")
        return {word for path in paths for word in path.read_text(encoding="utf-8").split()}

    return read("british"), read("american")


def _without_accents(text: str) -> str:
    """English dice have no é, so café is laid as cafe."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def wiktionary(pair: str) -> dict[str, set[str]]:
    """The headwords of a FreeDict dictionary drawn from Wiktionary, with their word classes."""
    text = gzip.decompress((SHARE / f"dictd/freedict-{pair}.dict.dz").read_bytes()).decode()
    classes = defaultdict(set)
    for word, word_class in re.findall(r"^(\S+) /.*<(\w+)[^<>\n]*>$", text, re.MULTILINE):
        classes[word].add(word_class)
    return dict(classes)
