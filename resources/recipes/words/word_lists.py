"""What a recipe makes, and the model-written lists that correct its sources."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.words.language import ALPHABET, VOWELS, Language
from resources import resource

SHORTEST, LONGEST = 3, 10


def is_playable(word: str, language: Language) -> bool:
    """Whether ten dice could spell the word as it is written, so with no capitals."""
    return SHORTEST <= len(word) <= LONGEST and not word.strip(ALPHABET[language])


def has_vowel(word: str, language: Language) -> bool:
    return any(vowel in word for vowel in VOWELS[language])


def corrections(language: Language, name: str) -> set[str]:
    """The entries of a file under lists/: separated by white space, with # comments."""
    text = (Path(__file__).parent / "lists" / language / f"{name}.txt").read_text(encoding="utf-8")
    return set(re.sub("#.*", "", text).split())


def blocked_stems(language: Language) -> Callable[[str], bool]:
    """A test for the roots that taint any word built on them."""
    pattern = re.compile("|".join(sorted(corrections(language, "blocked-stems"))))
    return lambda word: pattern.search(word) is not None


@dataclass(frozen=True)
class WordLists:
    nouns: set[str]
    everyday: set[str]
    blocked: set[str]
    abbreviations: set[str]

    def write(self, language: Language) -> dict[str, int]:
        """Writes the four files, and returns how many words each holds."""
        files = {
            "nouns": self.nouns,
            "everyday": (self.everyday & self.nouns) - self.blocked,
            "blocked": self.blocked,
            "abbreviations": self.abbreviations - self.nouns,
        }
        folder = resource("words", language)
        folder.mkdir(parents=True, exist_ok=True)
        sizes = {}
        for name, words in files.items():
            lines = sorted(f"{word}\n" for word in words if is_playable(word, language))
            (folder / f"{name}.txt").write_text("".join(lines), encoding="utf-8", newline="\n")
            sizes[name] = len(lines)
        return sizes
