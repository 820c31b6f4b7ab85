"""English senses: WordNet's, the most familiar first, and Wiktionary's where it has none."""

import re
from collections import defaultdict
from math import log

from game.words.forms import WordClass
from resources.recipes.words import english_forms, freedict, multilingual, wordnet
from resources.recipes.words.dictionary import (
    Dictionary,
    Headword,
    Sense,
    Tone,
    correct,
    is_delicate,
    tone_of,
    unique,
)
from resources.recipes.words.english import EVERYDAY_FREQUENCY, English
from resources.recipes.words.english_forms import OPEN_CLASSES
from resources.recipes.words.wordnet import CONCRETE, Synset

RUDE_DEFINITION = re.compile(
    r"\b(offensive|derogatory|disparaging|obscene|vulgar|insulting|pejorative)\W+"
    r"(\w+ ){0,2}(term|name|word|slang|reference|epithet)|\bslur\b(?! )|(ethnic|racial) slur"
    r"|term of (abuse|disparagement)|^\(?(vulgar|offensive|derogatory|pejorative)[:),]"
)


def dictionary(english: English, nouns: set[str]) -> Dictionary:
    paradigms = english_forms.paradigms(english, nouns)
    senses = _wordnet_senses(english)
    from_wiktionary = _wiktionary_senses()
    for headword, each in from_wiktionary.items():
        senses.setdefault(headword, each)
    for word, kind in paradigms.keys() - senses.keys():
        if kind is WordClass.NOUN and (derived := _derived(word, english, senses)):
            senses[word, kind] = derived
    for word in _plain_qualities(english, senses):
        senses[word, WordClass.NOUN][:0] = _derived(word, english, senses)
    correct(senses, "en")
    # WordNet is often the more discreet of the two. Of a common word, though, Wiktionary may list
    # only the slang: a hoodie is a garment.
    unfit = {
        headword: min(sense.tone for sense in each)
        for headword, each in from_wiktionary.items()
        if english.frequency[headword[0]] < EVERYDAY_FREQUENCY
    }
    return Dictionary(paradigms, senses, unfit, english_forms.mainly_not_nouns(english, paradigms))


def _plain_qualities(english: English, senses: dict[Headword, list[Sense]]) -> list[str]:
    """Slimness is first of all being slim. A common word may have gone its own way: business."""
    return [
        word
        for word, kind in senses
        if kind is WordClass.NOUN and word.endswith("ness") and word in english.wordnet_nouns
        if english.frequency[word] < EVERYDAY_FREQUENCY
    ]


def familiarity(word: str, synset: Synset, place: int) -> float:
    """Tagged texts alone make a table a grid of figures, as they are news and scholarship."""
    named = word in multilingual.wiktionary_words("eng").get(synset.key, ())
    languages = multilingual.languages_naming()[synset.key]
    return (
        log(1 + wordnet.sense_uses()[word, synset.key[-1], place + 1])
        + (0.6 if named else 0.1) * log(1 + languages)
        + 0.5 * (synset.topic in CONCRETE)
        + 0.5 * (synset.words[0] == word)
        - 0.5 * synset.is_jargon
        - 0.7 * log(1 + place)
    )


def _wordnet_senses(english: English) -> dict[Headword, list[Sense]]:
    polish = _polish_words()
    senses: dict[Headword, list[Sense]] = {}
    for kind, name in OPEN_CLASSES.items():
        # Words of their own go before two words written as one: "a while" isn't "awhile".
        for listed, synsets in sorted(
            wordnet.senses(name).items(), key=lambda item: "_" in item[0]
        ):
            word = listed.replace("_", "").replace("-", "")
            if (word, kind) in senses and word != listed:
                continue
            usable = [pair for pair in enumerate(synsets) if listed in pair[1].words]
            if not usable and word in english.once_names:
                usable = [pair for pair in enumerate(synsets) if not pair[1].is_name]
            usable.sort(key=lambda pair: -familiarity(listed, pair[1], pair[0]))
            if usable:
                senses[word, kind] = [_sense(word, synset, polish) for _, synset in usable]
    return senses


def _sense(word: str, synset: Synset, polish: dict[str, list[str]]) -> Sense:
    linked = multilingual.wiktionary_words("pol").get(synset.key, [])
    listed = multilingual.polish_wordnet().get(synset.key, [])
    translated = polish.get(word, [])
    # Each source errs in its own way, so the words that they agree on go first.
    agreed = sorted(
        unique(linked + listed),
        key=lambda each: -sum(each in source for source in (linked, listed, translated)),
    )
    glosses = {"pl": agreed, "vi": multilingual.wiktionary_words("vie").get(synset.key, [])}
    tone = Tone.RUDE if synset.offensive else _tone(synset.definition)
    # A definition can be coy where its synonyms aren't: "egg" shares one with "testicle".
    if any(is_delicate(synonym, "en") for synonym in synset.words if "_" not in synonym):
        tone = max(tone, Tone.DELICATE)
    return Sense(synset.definition, max(tone, Tone(synset.disparaging)), glosses, synset.informal)


def _polish_words() -> dict[str, list[str]]:
    words = defaultdict(list)
    for definition in freedict.definitions("pol-eng"):
        for translation in definition.translations:
            words[translation].append(definition.word)
    return words


def _wiktionary_senses() -> dict[Headword, list[Sense]]:
    senses = defaultdict(list)
    for found in freedict.definitions("eng-fin"):
        # Some only point at a sense, in the way of a heading: "all senses".
        if found.text.lower() != found.word and not re.search(r"\bsenses?\b|translat", found.text):
            senses[found.word, found.word_class].append(Sense(found.text, _tone(found.text)))
    return dict(senses)


def _tone(text: str) -> Tone:
    return Tone.RUDE if RUDE_DEFINITION.search(text.lower()) else tone_of(text, "en")


def _derived(word: str, english: English, senses: dict[Headword, list[Sense]]) -> list[Sense]:
    """A gerund is explained by its verb, and a noun in -ness by its adjective."""
    if word.endswith("ing") and word in english.verb_of:
        base, kind, lead = english.verb_of[word], WordClass.VERB, "from the verb"
    elif word.endswith("ness"):
        base = re.sub("i$", "y", word.removesuffix("ness"))
        kind, lead = WordClass.ADJECTIVE, "being"
    else:
        return []
    lead, tone = f"{lead} “{base}”: ", tone_of(base, "en")
    return [
        Sense(lead + sense.text.removeprefix("being "), max(sense.tone, tone))
        for sense in senses.get((base, kind), [])[:1]
    ]
