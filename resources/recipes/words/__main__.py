"""Rebuilds the word lists: `python -m resources.recipes.words [pl] [en]`."""

import sys

from game.words.language import LANGUAGES
from resources.recipes.words import english, polish

RECIPES = {"pl": polish.build, "en": english.build}


def main(wanted: list[str]) -> None:
    if not set(wanted) <= set(LANGUAGES):
        sys.exit(__doc__)
    for language in LANGUAGES:
        if not wanted or language in wanted:
            print(language, RECIPES[language]().write(language))


if __name__ == "__main__":
    main(sys.argv[1:])
