"""Counts the nouns that have a meaning, or prints a sample of first senses for someone to read.

python -m resources.recipes.words.survey pl
python -m resources.recipes.words.survey pl --sample 200 --seed 1
python -m resources.recipes.words.survey pl --hard 200
"""

import argparse
import re
from collections import Counter
from collections.abc import Sequence
from math import log10
from random import Random

from game.words.language import LANGUAGES, Language
from game.words.meanings import GLOSS_LANGUAGES, Meaning, meaning
from game.words.nouns import noun_list
from resources.recipes.words.sources import frequencies
from resources.recipes.words.word_lists import phrases

STEM = 7


def shares(meanings: Sequence[Meaning], language: Language) -> str:
    counts = {"a sense": sum(bool(each.senses) for each in meanings)}
    for code in GLOSS_LANGUAGES:
        if code != language:
            counts[code] = sum(code in each.glosses for each in meanings)
    parts = (f"{name} {count / len(meanings):.1%}" for name, count in counts.items())
    return f"of {len(meanings)}: {', '.join(parts)}"


def hardest(words: Sequence[str], language: Language) -> list[tuple[str, str]]:
    """Lemmas and their first senses, by how rare and how many the senses' words are."""
    # Summed over words that start alike, as a rare ending doesn't make a word hard.
    uses: Counter[str] = Counter()
    for word, frequency in frequencies(language).items():
        uses[word[:STEM]] += round(100 * frequency)

    def hardness(text: str) -> float:
        parts = re.findall(r"[^\W\d]+", text.lower())
        return len(parts) / 8 + sum(max(0, log10(1500 / (15 + uses[w[:STEM]]))) for w in parts)

    listed = phrases(language, "plain-senses") | phrases(language, "own-senses")
    written = {word for words in listed for word in words.split()}
    found = (meaning(word, language) for word in words)
    senses = {str(each.lemma): each.senses[0] for each in found if each.lemma not in written}
    return sorted(senses.items(), key=lambda item: (-hardness(item[1]), item[0]))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("--sample", type=int, metavar="N")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--hard", type=int, metavar="N", help="those least likely to be plain")
    arguments = parser.parse_args()
    language, nouns = arguments.language, noun_list(arguments.language)
    everyday = [word for word in nouns.offered if nouns.is_everyday(word)]
    if arguments.hard:
        for lemma, sense in hardest(everyday, language)[: arguments.hard]:
            print(f"{lemma}: {sense}")
        return
    if arguments.sample:
        for word in sorted(Random(arguments.seed).sample(everyday, arguments.sample)):
            print(f"{word}: {''.join(meaning(word, language).senses[:1])}")
        return
    for name, words in (("Everyday nouns", everyday), ("All offered nouns", nouns.offered)):
        print(name, shares([meaning(word, language) for word in words], language))


if __name__ == "__main__":
    main()
