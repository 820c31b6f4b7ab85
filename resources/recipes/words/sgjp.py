"""A reader for the Grammatical Dictionary of Polish (SGJP), through Morfeusz."""

from dataclasses import dataclass
from functools import cache
from typing import Any


@dataclass(frozen=True, slots=True)
class Reading:
    """One thing that a written form can be."""

    form: str
    lemma: str  # With a suffix that tells homonyms apart: "pies:Sm2".
    tag: frozenset[str]  # Word class, number, case and so on: subst, pl, nom…
    kinds: frozenset[str]  # "nazwa_pospolita" (common noun), "imię" (first name)…
    labels: frozenset[str]  # "wulg." (vulgar), "daw." (archaic)…

    @property
    def headword(self) -> str:
        return self.lemma.partition(":")[0]

    @property
    def is_common_noun(self) -> bool:
        # SGJP files pronouns under subst too, but doesn't call them common nouns.
        # A depreciative plural (chłopaki, beside chłopacy) has a class of its own.
        return (
            not self.tag.isdisjoint(("subst", "depr"))
            and any("pospolita" in kind for kind in self.kinds)
            and self.headword.islower()
        )

    @property
    def is_plain_word(self) -> bool:
        """Neither a name nor an abbreviation."""
        return self.headword.islower() and "brev" not in self.tag

    @property
    def is_gerund(self) -> bool:
        """True of bieganie, but not of niebieganie."""
        return {"ger", "aff"} <= self.tag


def analyse(word: str) -> list[Reading]:
    """The word's readings, whatever their capitals. It has none if SGJP lacks it."""
    readings = (_reading(*entry) for _, _, entry in _morfeusz().analyse(word))
    return [reading for reading in readings if reading.form == word and "ign" not in reading.tag]


def decline(lemma: str) -> list[Reading]:
    """Every form of a common noun."""
    readings = (_reading(*entry) for entry in _morfeusz().generate(lemma))
    return [reading for reading in readings if reading.lemma == lemma and reading.is_common_noun]


def is_short_for_something(word: str) -> bool:
    """Whether SGJP lists the word as an abbreviation, with or without a full stop."""
    return any(
        form == word and tag.startswith("brev")
        for _, _, (form, _, tag, _, _) in _morfeusz().analyse(f"{word}.")
    )


@cache
def _morfeusz() -> Any:
    import morfeusz2

    return morfeusz2.Morfeusz(expand_tags=False, case_handling=morfeusz2.IGNORE_CASE)


def _reading(form: str, lemma: str, tag: str, kinds: list[str], labels: list[str]) -> Reading:
    return Reading(
        form,
        lemma,
        _split(tag.replace(".", ":"), ":"),
        _split(",".join(kinds), ","),
        _split(",".join(labels), ","),
    )


@cache
def _split(text: str, separator: str) -> frozenset[str]:
    return frozenset(filter(None, text.split(separator)))
