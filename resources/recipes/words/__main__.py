"""Rebuilds the word lists, meanings and forms: `python -m resources.recipes.words`."""

import sys

from game.words.language import LANGUAGES, Language
from resources.recipes.words import english, english_meanings, polish, polish_meanings, vietnamese
from resources.recipes.words.dictionary import Dictionary
from resources.recipes.words.multilingual import corpora
from resources.recipes.words.screening import screened
from resources.recipes.words.tables import Tables
from resources.recipes.words.word_lists import WordLists


def _polish() -> tuple[WordLists, Dictionary]:
    sources = polish.Polish()
    lists = polish.build(sources)
    return lists, polish_meanings.dictionary(sources, lists.nouns)


def _english() -> tuple[WordLists, Dictionary]:
    sources = english.English()
    lists = english.build(sources)
    return lists, english_meanings.dictionary(sources, lists.nouns)


RECIPES = {"pl": _polish, "en": _english}


def main() -> None:
    if not (corpora() / "extended_omw").is_dir():
        sys.exit(f"{corpora()} has no extended_omw: set NLTK_DATA to the folder of NLTK's data")
    lists: dict[Language, WordLists] = {}
    dictionaries: dict[Language, Dictionary] = {}
    for language in LANGUAGES:
        unscreened, dictionaries[language] = RECIPES[language]()
        lists[language] = screened(unscreened, dictionaries[language], language)
    # Only now, as each language's translations are screened by the other's lists.
    tables = {code: Tables(code, dictionaries[code], lists) for code in LANGUAGES}
    for language in LANGUAGES:
        print(language, lists[language].write(language), tables[language].write())
    print("vi", vietnamese.write(tables))


if __name__ == "__main__":
    main()
