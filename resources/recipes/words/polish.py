"""The Polish lists: SGJP's nouns, widened by the newer words of SJP.PL's dictionary."""

import re
from collections import defaultdict
from collections.abc import Iterable

from resources.recipes.words import sgjp, sources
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
UNTRANSLATED_FREQUENCY = 8.0

OFFENSIVE = frozenset({"wulg.", "pogard.", "rub."})
UNFAMILIAR = frozenset({"daw.", "przest.", "gwar.", "rzad.", "indyw.", "reg.", "środ."})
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


def nominatives(readings: Iterable[Reading]) -> set[str]:
    return {reading.form for reading in readings if "nom" in reading.tag}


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
        paradigms = {lemma: sgjp.inflect(lemma) for lemma in sorted(lemmas)}
        self.paradigms = {
            lemma: forms for lemma, forms in paradigms.items() if forms and self.is_real(forms[0])
        }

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
            for form in nominatives(reading for reading in forms if reading.is_common_noun)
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
        return any(stem + ending in self.frequency for ending in ("ach", "ami", "om"))

    def newer_nouns(self) -> dict[str, set[str]]:
        """Words that SGJP lacks but that SJP.PL declines as nouns, each with its nominatives."""
        families = {}
        for word in sources.polish_headwords() | self.translated:
            if word not in self.spellings or self.readings.get(word, True):
                continue
            stems = {re.sub(r"(um|[aoe])$", "", word), re.sub(r"i?e([kc])$", r"\1", word)}
            stems |= {re.sub("ść$", "ści", word), f"{word}'"}
            declined = any({f"{stem}ami", f"{stem}om"} <= self.spellings for stem in stems)
            if (declined or word in self.translated) and has_vowel(word, "pl"):
                plurals = {re.sub(old, new, word) for old, new in PLURAL_ENDINGS if declined}
                families[word] = {word} | plurals & self.spellings
        return families

    def shares(self) -> dict[tuple[str, str], float]:
        """How often each (form, lemma) is meant, in a million words.

        Raw counts would rank jak, bez and była as top nouns. So each form's count is split
        between its lemmas by how common each one is, and that is repeated until it settles.
        """
        claims: dict[str, dict[str, float]] = {}
        for word in sorted(self.frequency):
            readings = self.readings.get(word, [])
            claims[word] = {}
            for reading in readings:
                if reading.headword.islower() and "brev" not in reading.tag:
                    prior = 0.05 if reading.labels & UNFAMILIAR else 1.0
                    key = self.family(reading)
                    claims[word][key] = max(prior, claims[word].get(key, 0))
        weight: dict[str, float] = defaultdict(lambda: 1.0)
        shares: dict[tuple[str, str], float] = {}
        for _ in range(8):
            for word, priors in claims.items():
                total = sum(prior * weight[key] for key, prior in priors.items())
                for key, prior in priors.items():
                    shares[word, key] = self.frequency[word] * prior * weight[key] / total
            counts = defaultdict(list)
            for (_, key), share in shares.items():
                counts[key].append(share)
            for key, each in counts.items():
                # A noun's commonest form is left out, as the one most likely to be borrowed.
                noun = key.endswith(":noun") and len(each) > 1
                weight[key] = sum(sorted(each)[:-1] if noun else each) + 1e-6
        return shares

    @staticmethod
    def family(reading: Reading) -> str:
        """Homonymous nouns can't be told apart by their forms, so they are counted together."""
        return f"{reading.headword}:noun" if reading.is_common_noun else reading.lemma

    def everyday(self) -> set[str]:
        shares = defaultdict(float, self.shares())
        dull = corrections("pl", "not-everyday")
        everyday = set()
        for forms in self.paradigms.values():
            word, key = forms[0].headword, self.family(forms[0])
            usual = [r for r in forms if not r.labels & (UNFAMILIAR | OFFENSIVE)]
            counts = sorted(shares[form, key] for form in {r.form for r in usual})
            # Names and foreign words swell one form; a real noun is spread over its cases.
            count = min(sum(counts), 5 * sum(counts[:-1])) if len(counts) > 1 else sum(counts)
            enough = EVERYDAY_FREQUENCY if word in self.translated else UNTRANSLATED_FREQUENCY
            if count < enough or word in dull or word not in self.spellings:
                continue
            singular = {r.form for r in usual if "sg" in r.tag}
            plural_in_use = not singular or (
                sum(shares[form, key] for form in sorted({r.form for r in usual} - singular))
                > count / 50
            )
            for reading in usual:
                form = reading.form
                if "nom" not in reading.tag or form not in self.frequency:
                    continue
                if "sg" not in reading.tag and not plural_in_use:
                    continue
                # Chłopaki is in daily use and profesory is not.
                if "depr" in reading.tag and shares[form, key] < count / 20:
                    continue
                if shares[form, key] > self.frequency[form] / 2:
                    everyday.add(form)
        return (everyday - dull) | corrections("pl", "everyday")

    def blocked(self, nouns: set[str], newer: dict[str, set[str]]) -> set[str]:
        tainted = blocked_stems("pl")
        listed = corrections("pl", "blocked")
        innocent = corrections("pl", "innocent")
        rude: set[str] = set()
        polite: set[str] = set()
        for forms in self.paradigms.values():
            word = forms[0].headword
            banned = word not in innocent and (word in listed or tainted(word))
            for reading in forms:
                if banned or reading.labels & OFFENSIVE:
                    rude.add(reading.form)
                elif "nom" in reading.tag:
                    polite.add(reading.form)
        # A form shared with a harmless noun stays: burak, beton and słoik are also insults.
        blocked = (rude - polite) | listed | set(filter(tainted, nouns))
        blocked = blocked.union(*(newer[word] for word in blocked & newer.keys()))
        return blocked - innocent

    def abbreviations(self) -> set[str]:
        marked = {word.lower() for word in self.spellings if word[1:] != word[1:].lower()}
        found = set()
        for word in marked | self.readings.keys():
            if not is_playable(word, "pl"):
                continue
            readings = self.readings[word] if word in self.readings else sgjp.analyse(word)
            # PSA and ALE are abbreviations, but a player who lays them means the words.
            if has_vowel(word, "pl") and any(self.is_plain_word(r) for r in readings):
                continue
            if (
                word.upper() in self.spellings
                or any(r.headword.isupper() and r.headword.lower() == word for r in readings)
                or any(r.is_common_noun and not has_vowel(word, "pl") for r in readings)
                or (len(word) <= 5 and word in marked)
                or (word in self.frequency and sgjp.is_short_for_something(word))
            ):
                found.add(word)
        return found | corrections("pl", "abbreviations")

    @staticmethod
    def is_plain_word(reading: Reading) -> bool:
        if "imię" in reading.kinds:
            return "nom" in reading.tag
        return reading.headword.islower() and "brev" not in reading.tag


def build() -> WordLists:
    polish = Polish()
    newer = polish.newer_nouns()
    nouns = polish.listed_nouns().union(polish.gerunds(), *newer.values())
    nouns |= corrections("pl", "added")
    nouns -= corrections("pl", "refused") | corrections("pl", "abbreviations")
    return WordLists(nouns, polish.everyday(), polish.blocked(nouns, newer), polish.abbreviations())
