"""The Polish lists: SGJP's nouns, widened by the newer words of SJP.PL's dictionary."""

import re
from collections import defaultdict
from functools import cache

from resources.recipes.words import freedict, multilingual, sgjp, sources, wordnet
from resources.recipes.words.polish_usage import UNFAMILIAR, family, shares
from resources.recipes.words.sgjp import Reading
from resources.recipes.words.word_lists import (
    WordLists,
    blocked_stems,
    corrections,
    has_vowel,
    is_playable,
)

# Uses in a million words, over all of a noun's forms. A word that no translating dictionary
# bothers with has to be much commoner to pass for an everyday one.
EVERYDAY_FREQUENCY = 1.0
SELDOM_TRANSLATED_FREQUENCY = 2.5
UNTRANSLATED_FREQUENCY = 10.0
# Of FreeDict's 16 dictionaries. A thing that so many translate is known though seldom written of.
WIDELY_TRANSLATED = 9

OFFENSIVE = frozenset({"wulg.", "pogard.", "rub."})
SLANG = OFFENSIVE | {"pot.", "środ.", "żart.", "lekcew.", "gwar."}
# WordNet's files of acts (which hold the games), made things and food.
BORROWED = {4, 6, 13}
# Letters that a plural changes: bloger, blogerzy; youtuberka, youtuberki.
PLURAL_ENDINGS = (
    (r"(um|[oe])$", "a"),
    (r"([kg])a?$", r"\1i"),
    (r"([cjlżi]|[crsd]z)a?$", r"\1e"),
    (r"([bdfhmnprstwłv]|[^crsd]z)a?$", r"\1y"),
    (r"ek$", "ki"),
    (r"i?ec$", "ce"),
    (r"i?ec$", "cy"),
    (r"ść$", "ści"),
    (r"sta$", "ści"),
    (r"([eo])r$", r"\1rzy"),
    (r"([aen]n)t$", r"\1ci"),
    (r"([aiy])k$", r"\1cy"),
    (r"log$", "lodzy"),
)


class Polish:
    """The sources, and the questions that the recipe asks of them."""

    def __init__(self) -> None:
        self.spellings = sources.wpolish()
        self.frequency = sources.frequencies("pl")
        self.translated = {w for w, has in sources.wiktionary("pol-eng").items() if "n" in has}
        # Morfeusz can't list its dictionary, so it is asked about every word that we can find.
        words = {w for w in self.spellings | self.translated if is_playable(w, "pl")}
        words |= {w for w in self.frequency if w.isalpha()}
        self.readings = {word: sgjp.analyse(word) for word in sorted(words)}
        lemmas = {r.lemma for each in self.readings.values() for r in each if r.is_common_noun}
        paradigms = {lemma: sgjp.decline(lemma) for lemma in sorted(lemmas)}
        self.paradigms = {
            lemma: forms for lemma, forms in paradigms.items() if forms and self.is_real(forms[0])
        }
        self.translations = freedict.polish_nouns()
        self.newer = self.newer_nouns()
        self.meant = shares(self.frequency, self.readings)

    def is_real(self, noun: Reading) -> bool:
        """Morfeusz will put a prefix on any noun, and so reads "odidioci" as od + idioci."""
        word = noun.headword
        if not has_vowel(word, "pl"):
            return False
        if word in self.spellings or word in self.translated:
            return True
        return not self.is_prefixed(noun)

    def is_prefixed(self, noun: Reading) -> bool:
        return any(
            reading.lemma == noun.lemma[cut:]
            for cut in range(2, len(noun.headword) - 1)
            for reading in sgjp.analyse(noun.headword[cut:])
        )

    def listed_nouns(self) -> set[str]:
        return {
            form
            for forms in self.paradigms.values()
            for form in {reading.form for reading in forms if "nom" in reading.tag}
            if form in self.spellings or form in self.frequency or not self.is_prefixed(forms[0])
        }

    def gerunds(self) -> set[str]:
        """SGJP gives every gerund a plural; it counts only where people are seen to use one."""
        singular = {
            word
            for word, readings in self.readings.items()
            if word in self.spellings
            and any(r.is_gerund and {"sg", "nom"} <= r.tag for r in readings)
        }
        return singular | {w[:-1] + "a" for w in singular if self.has_plural_in_use(w[:-1])}

    def has_plural_in_use(self, stem: str) -> bool:
        """Going by forms that only a plural has. A single act (stuknięcie) is easily counted."""
        if stem.endswith("nięci") and f"{stem}a" in self.frequency:
            return True
        genitive = re.sub("ci$", "ć", re.sub("ni$", "ń", stem))
        if genitive in self.frequency and all(r.is_gerund for r in sgjp.analyse(genitive)):
            return True
        return any(stem + ending in self.frequency for ending in ("ach", "ami", "om"))

    def newer_nouns(self) -> dict[str, set[str]]:
        """Nouns that SGJP lacks but SJP.PL declines or Wiktionary defines, with their plurals."""
        headwords = sources.polish_headwords() | self.translated
        # People decline English words in chat, which doesn't make book or watch Polish.
        english = {w for w, size in sources.scowl("words").items() if size <= 50} - self.translated
        english -= self.loans(headwords)
        families = {}
        for word, readings in self.readings.items():
            if word in self.translated and any({"adj", "sg", "nom"} <= r.tag for r in readings):
                families[word] = {word}  # Adjectives that stand as nouns: małoletni.
            if word in english or not self.is_new(word):
                continue
            if (word in headwords or self.is_masculine(word)) and self.is_declined(word):
                plurals = {re.sub(old, new, word) for old, new in PLURAL_ENDINGS} & self.spellings
                families[word] = {word, *filter(self.is_new, plurals)}
            elif word in self.translated and word.capitalize() not in self.spellings:
                families[word] = {word}
        # Loans that don't decline are in no spelling dictionary, and are written without accents.
        for word in self.translations:
            if word in self.frequency and self.is_new(word):
                families.setdefault(word, {word})
        return families

    def loans(self, headwords: set[str]) -> set[str]:
        """English names of games, things and foods that Polish has taken over: pinball.

        Such a word is a headword of SJP.PL's, and far commoner than English in chat would make it.
        """
        english = sources.frequencies("en")
        return {
            word
            for word, senses in wordnet.senses("noun").items()
            if len(word) > 4 and word in headwords and senses[0].topic in BORROWED
            if self.frequency.get(word, 0) > english.get(word, 0) / 10
        }

    def is_new(self, word: str) -> bool:
        """Whether the word is nothing that we know already: not a name, nor a negated gerund."""
        if not is_playable(word, "pl") or not has_vowel(word, "pl"):
            return False
        if any("nazwisko" not in reading.kinds for reading in self.readings[word]):
            return False
        if word.capitalize() in self.spellings and word not in self.translated:
            return False
        return not (re.fullmatch("nie.+[nc]i[ea]", word) and word[3:] in self.spellings)

    def is_masculine(self, word: str) -> bool:
        """A word that takes -em is a masculine noun, unless it is just a neuter one's stem."""
        takes_em = {f"{word}em", f"{word}iem"} & self.spellings
        return bool(takes_em) and self.spellings.isdisjoint((f"{word}o", f"{word}e"))

    def is_declined(self, word: str) -> bool:
        """Whether SJP.PL gives the word endings that only a noun has, and that SGJP can't place."""
        stems = {re.sub(r"(um|[aoe])$", "", word), re.sub(r"i?e([kc])$", r"\1", word)}
        stems |= {re.sub("ść$", "ści", word), f"{word}'"}
        return word in self.spellings and any(
            {f"{stem}ami", f"{stem}om"} <= self.spellings
            and not any(reading.is_plain_word for reading in sgjp.analyse(f"{stem}ami"))
            for stem in stems
        )

    def everyday(self) -> set[str]:
        meant = defaultdict(float, self.meant)
        dull = corrections("pl", "not-everyday")
        everyday: set[str] = set()
        for forms in self.paradigms.values():
            usual = [r for r in forms if not r.labels & (UNFAMILIAR | OFFENSIVE)]
            if usual and usual[0].headword not in dull:
                everyday |= self.everyday_forms(
                    usual, {r.form: meant[r.form, family(r)] for r in usual}
                )
        return (everyday - dull) | corrections("pl", "everyday")

    def least_frequency(self, word: str) -> float:
        if self.translations[word] >= WIDELY_TRANSLATED and word in _concrete_nouns():
            return EVERYDAY_FREQUENCY / 2
        if word in self.translated:
            return EVERYDAY_FREQUENCY
        return SELDOM_TRANSLATED_FREQUENCY if self.translations[word] else UNTRANSLATED_FREQUENCY

    def everyday_forms(self, forms: list[Reading], uses: dict[str, float]) -> set[str]:
        """One noun's everyday nominatives, given how often each form is meant as this noun."""
        word = forms[0].headword
        total = sum(uses.values())
        # Names and foreign words swell one form; a real noun is spread over its cases.
        if len(uses) > 1:
            total = min(total, 5 * (total - max(uses.values())))
        if total < self.least_frequency(word) or word not in self.spellings:
            return set()

        singular = {reading.form for reading in forms if "sg" in reading.tag}
        has_plural = sum(count for form, count in uses.items() if form not in singular) > total / 50

        def is_usual(reading: Reading) -> bool:
            form = reading.form
            written = self.frequency.get(form, 0)
            if form == word and 0 < written < total - uses[form]:
                return True  # Its other cases vouch for sposób, though it is a verb form too.
            if "depr" in reading.tag and (form in singular or uses[form] < total / 20):
                return False  # Chłopaki is in daily use and profesory is not.
            return ("sg" in reading.tag or has_plural) and uses[form] > written / 2

        return {reading.form for reading in forms if "nom" in reading.tag and is_usual(reading)}

    def blocked(self, nouns: set[str], newer: dict[str, set[str]]) -> set[str]:
        tainted = blocked_stems("pl")
        listed = corrections("pl", "blocked")
        innocent = corrections("pl", "innocent")
        blocked = listed | set(filter(tainted, nouns))
        rude: set[str] = set()
        polite = {word for word in nouns if any(r.is_gerund for r in self.readings.get(word, ()))}
        for forms in self.paradigms.values():
            word = forms[0].headword
            banned = word not in innocent and (word in listed or tainted(word))
            for reading in forms:
                if banned and "nom" in reading.tag:
                    blocked.add(reading.form)
                elif banned or (reading.labels & OFFENSIVE and word not in innocent):
                    rude.add(reading.form)
                elif "nom" in reading.tag:
                    polite.add(reading.form)
        # A form shared with a harmless noun stays: burak, beton and słoik are also insults.
        blocked |= rude - polite
        # Screening goes by the lemma, which a form that nobody writes doesn't get: grubasi.
        delicate = corrections("pl", "delicate")
        for forms in self.paradigms.values():
            if forms[0].headword in delicate:
                blocked |= {r.form for r in forms if "nom" in r.tag} - self.readings.keys()
        borrowed = filter(blocked_stems("en"), newer)
        blocked |= {*borrowed, *corrections("en", "blocked") & newer.keys()}
        blocked = blocked.union(*(newer[word] for word in blocked & newer.keys()))
        return blocked - innocent

    def labelled(self, labels: frozenset[str]) -> set[str]:
        """The nominatives that have one of those labels in every noun that they can be."""
        marked, plain = set[str](), set[str]()
        for forms in self.paradigms.values():
            for reading in forms:
                if "nom" in reading.tag:
                    (marked if reading.labels & labels else plain).add(reading.form)
        return marked - plain

    def only_scornful(self) -> set[str]:
        """Words against which there is nothing but SGJP's mark of scorn or coarseness."""
        tainted, listed = blocked_stems("pl"), corrections("pl", "blocked")
        named = {
            reading.form
            for forms in self.paradigms.values()
            for reading in forms
            if reading.headword in listed or tainted(reading.headword) or "wulg." in reading.labels
        }
        return self.labelled(OFFENSIVE) - named

    def abbreviations(self) -> set[str]:
        marked = {word.lower() for word in self.spellings if word[1:] != word[1:].lower()}
        found = set()
        for word in marked | self.readings.keys():
            if not is_playable(word, "pl"):
                continue
            readings = self.readings[word] if word in self.readings else sgjp.analyse(word)
            # PSA and ALE are abbreviations, but a player who lays them means the words.
            if has_vowel(word, "pl") and any(
                r.is_plain_word or ("imię" in r.kinds and "nom" in r.tag) for r in readings
            ):
                continue
            if (
                word.upper() in self.spellings
                or any(r.headword.isupper() and r.headword.lower() == word for r in readings)
                or any(r.is_common_noun and not has_vowel(word, "pl") for r in readings)
                or (len(word) <= 3 and word in marked)
                or (word in self.frequency and sgjp.is_short_for_something(word))
            ):
                found.add(word)
        return found | corrections("pl", "abbreviations")


@cache
def _concrete_nouns() -> set[str]:
    synsets = wordnet.synsets("noun")
    return {
        word
        for key, words in multilingual.wiktionary_words("pol").items()
        if key in synsets and synsets[key].topic in wordnet.OUTWARD
        for word in words
    }


def build(polish: Polish) -> WordLists:
    newer = polish.newer
    nouns = polish.listed_nouns().union(polish.gerunds(), *newer.values())
    nouns |= corrections("pl", "added")
    nouns -= corrections("pl", "refused") | corrections("pl", "abbreviations")
    return WordLists(
        nouns,
        polish.everyday(),
        polish.blocked(nouns, newer),
        polish.abbreviations(),
        delicate=polish.only_scornful(),
        slang=polish.labelled(SLANG),
    )
