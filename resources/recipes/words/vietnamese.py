"""The Vietnamese nouns: the other languages' translations, turned round."""

from collections import defaultdict
from collections.abc import Mapping

from game.words.language import LANGUAGES, Language
from game.words.lexicon import SEPARATOR
from game.words.vietnamese import spelling
from resources import resource
from resources.recipes.words.dictionary import unique
from resources.recipes.words.tables import Tables, Translation

MOST_TRANSLATIONS = 2


def write(tables: Mapping[Language, Tables]) -> int:
    """Returns how many there are."""
    found = defaultdict(list)
    for table in tables.values():
        for translation in table.translated("vi"):
            if translation.word.islower():  # A word with a capital is a name.
                found[spelling(translation.word)].append(translation)
    lines = [
        "\t".join([word, *(_lemmas(found[word], language) for language in LANGUAGES)]) + "\n"
        for word in sorted(found)
    ]
    resource("words", "vi", "nouns.tsv").write_text("".join(lines), encoding="utf-8", newline="\n")
    return len(lines)


def _lemmas(translations: list[Translation], language: Language) -> str:
    """The commonest. A lemma's lesser sense would mislead, so it is a last resort."""
    usual = [each for each in translations if each.usual] or translations
    ranked = sorted((-each.uses, each.lemma) for each in usual if each.language == language)
    return SEPARATOR.join(unique(lemma for _, lemma in ranked)[:MOST_TRANSLATIONS])
