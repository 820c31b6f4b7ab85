"""Which Polish words each written form can be, and how often it is a noun."""

import re
from collections import defaultdict

from game.words.forms import WordClass
from resources.recipes.words.dictionary import Headword, Paradigm
from resources.recipes.words.polish import PLURAL_ENDINGS, Polish
from resources.recipes.words.polish_usage import UNFAMILIAR, family
from resources.recipes.words.sgjp import Reading
from resources.recipes.words.word_lists import COMMON_FREQUENCY, MAINLY, corrections, phrases

# SGJP's tags for each class.
TAGS = {
    WordClass.VERB: "fin bedzie praet impt imps inf pcon pant pact ppas winien pred cond",
    WordClass.ADJECTIVE: "adj adjc",
    WordClass.ADVERB: "adv",
    WordClass.PRONOUN: "ppron12 ppron3 siebie",
    WordClass.NUMERAL: "num",
    WordClass.PREPOSITION: "prep",
    WordClass.CONJUNCTION: "conj comp",
    WordClass.PARTICLE: "part",
    WordClass.INTERJECTION: "interj",
}
CLASSES = {tag: kind for kind, tags in TAGS.items() for tag in tags.split()}
CASE_ENDINGS = "a u owi em iem ie ów om ami ach y i ę ą o"


def paradigms(polish: Polish, nouns: set[str]) -> dict[Headword, Paradigm]:
    found: dict[Headword, Paradigm] = defaultdict(Paradigm)
    gerunds = {
        reading.lemma: word
        for word, readings in polish.readings.items()
        for reading in readings
        if reading.is_gerund and {"sg", "nom"} <= reading.tag and word in nouns
    }
    pronouns = set(phrases("pl", "grammar-words")["pronoun"].split())
    for word, readings in polish.readings.items():
        if not (word in polish.spellings or word in nouns or word.title() in polish.spellings):
            continue
        uses: dict[Headword, float] = {}
        for reading in readings:
            if headword := _headword(reading, nouns, gerunds, pronouns):
                # Adam is a name in its own right, and no form of the village Adamy.
                if headword[1] is WordClass.NAME and _is_a_name(word, readings):
                    headword = word.title(), WordClass.NAME
                found[headword].forms.add(word)
                if "nom" in reading.tag and headword[1] is WordClass.NOUN and word in nouns:
                    found[headword].nominatives.add(word)
                meant = polish.meant.get((word, family(reading)), 0)
                uses[headword] = max(uses.get(headword, 0), meant)
        for headword, meant in uses.items():
            found[headword].uses += meant

    for noun, forms in _families_sgjp_lacks(polish, nouns, found).items():
        paradigm = found[noun, WordClass.NOUN]
        stem = re.sub("[ao]$", "", noun)
        cases = {stem + ending for ending in CASE_ENDINGS.split()} & polish.spellings
        paradigm.nominatives |= forms
        paradigm.forms |= forms | {form for form in cases if not polish.readings.get(form)}
    # Verbs and names that nobody is seen to write would double the table.
    return {
        (word, kind): paradigm
        for (word, kind), paradigm in found.items()
        if kind is WordClass.NOUN or paradigm.uses > (1 if kind is WordClass.NAME else 0)
    }


def _is_a_name(word: str, readings: list[Reading]) -> bool:
    """Not counting surnames, as nearly any form is one."""
    return any(r.headword == word.title() and r.kinds != {"nazwisko"} for r in readings)


def _headword(
    reading: Reading, nouns: set[str], gerunds: dict[str, str], pronouns: set[str]
) -> Headword | None:
    word = reading.headword
    if reading.is_gerund:
        return (gerunds[reading.lemma], WordClass.NOUN) if reading.lemma in gerunds else None
    if reading.is_common_noun and word in nouns:
        return word, WordClass.NOUN
    if reading.is_common_noun and len(word) not in range(3, 11):
        return word, WordClass.NOUN  # Ul and przyjaciółka can't be laid, but their forms can.
    if word.istitle():
        return word, WordClass.NAME
    if word in pronouns and not reading.tag.isdisjoint(("adj", "subst", "part")):
        return word, WordClass.PRONOUN
    return next(((word, CLASSES[tag]) for tag in sorted(reading.tag & CLASSES.keys())), None)


def _families_sgjp_lacks(
    polish: Polish, nouns: set[str], found: dict[Headword, Paradigm]
) -> dict[str, set[str]]:
    families = {noun: forms & nouns for noun, forms in polish.newer.items() if noun in nouns}
    placed = set[str]().union(*(each.nominatives for each in found.values()), *families.values())
    added = corrections("pl", "added")
    # A singular is never longer than its plural, but for the e that kotek drops.
    for noun in sorted(nouns - placed, key=lambda noun: (len(noun), noun[-1] in "iye", noun)):
        if noun not in placed:
            plurals = {re.sub(old, new, noun) for old, new in PLURAL_ENDINGS} & added
            families[noun] = {noun} | plurals - placed
            placed |= families[noun]
    return families


def mainly_not_nouns(polish: Polish, nouns: set[str]) -> set[str]:
    """Also words that are mainly another case of another noun: kota, a rare word itself."""
    found = set()
    for word in nouns:
        frequency = polish.frequency.get(word, 0)
        readings = [r for r in polish.readings.get(word, ()) if r.is_plain_word]
        if frequency < COMMON_FREQUENCY or not readings:
            continue
        counting = {family(r) for r in readings if r.is_common_noun and "nom" in r.tag}
        others = {family(r) for r in readings if not r.is_gerund} - counting
        as_noun, otherwise = (
            sum(polish.meant.get((word, each), 0) for each in sorted(group))
            for group in (counting, others)
        )
        if not counting and any(r.is_gerund and "nom" in r.tag for r in readings):
            # A gerund's uses are counted with its verb's, so go by what else it can be: zostanie.
            if any("fin" in r.tag and not r.labels & UNFAMILIAR for r in readings):
                found.add(word)
        elif (
            counting
            and others
            and all({"nom", "inst"} <= r.tag for r in readings if r.is_common_noun)
        ):
            found.add(word)  # With no other cases, nothing shows how often it is a noun: wczoraj.
        elif as_noun < MAINLY * (as_noun + otherwise):
            found.add(word)
    return found
