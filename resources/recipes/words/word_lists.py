"""What a recipe makes, and the model-written lists that correct its sources."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from game.words.language import ALPHABET, VOWELS, Language
from resources import resource

SHORTEST, LONGEST = 3, 10
# A word is common from so many uses in a million, and mainly a noun from this share of them.
COMMON_FREQUENCY = 3.0
MAINLY = 0.3


def is_playable(word: str, language: Language) -> bool:
    """Whether ten dice could spell the word as it is written, so with no capitals."""
    return SHORTEST <= len(word) <= LONGEST and not word.strip(ALPHABET[language])


def has_vowel(word: str, language: Language) -> bool:
    return any(vowel in word for vowel in VOWELS[language])


def corrections(language: str, name: str) -> set[str]:
    """The entries of a file under lists/: separated by white space, with # comments."""
    return set(_list_file(language, name).split())


def phrases(language: str, name: str) -> dict[str, str]:
    """The lines of such a file that has the form "word: some text", run on where indented."""
    lines = re.sub(r"\n +", " ", _list_file(language, name)).splitlines()
    return {word: text.strip() for word, _, text in (line.partition(":") for line in lines) if word}


def _list_file(language: str, name: str) -> str:
    text = (Path(__file__).parent / "lists" / language / f"{name}.txt").read_text(encoding="utf-8")
    return re.sub("#.*", "", text)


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
    # Blocked, but not rude.
    delicate: set[str] = field(default_factory=set)
    surprising: set[str] = field(default_factory=set)
    # Those with a sense that says what they mean.
    explained: set[str] = field(default_factory=set)
    # No use as a translation.
    slang: set[str] = field(default_factory=set)

    def write(self, language: Language) -> dict[str, int]:
        """Writes the files, and returns how many words each holds."""
        offered = (self.nouns & self.explained) - self.blocked
        easy = corrections(language, "easy")
        if stray := easy - offered:
            raise ValueError(f"these easy words may not be offered: {' '.join(sorted(stray))}")
        files = {
            "nouns": self.nouns,
            "offered": offered,
            "everyday": (self.everyday | easy) & offered,
            "easy": easy,
            "surprising": self.surprising - easy,
            "delicate": self.delicate,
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
