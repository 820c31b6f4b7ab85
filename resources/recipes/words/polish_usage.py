"""How often a Polish form is meant as one word rather than another."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from resources.recipes.words.sgjp import Reading

UNFAMILIAR = frozenset({"daw.", "przest.", "gwar.", "rzad.", "indyw.", "reg.", "środ."})
ROUNDS = 8


def family(reading: Reading) -> str:
    """Homonymous nouns can't be told apart by their forms, so they are counted together."""
    return f"{reading.headword}:noun" if reading.is_common_noun else reading.lemma


def shares(
    frequency: Mapping[str, float], readings: Mapping[str, Sequence[Reading]]
) -> dict[tuple[str, str], float]:
    """Each form's frequency, split between the families that it may belong to.

    Raw counts would rank jak, bez and była as top nouns. So a form is split in proportion to how
    common its families are, which depends on the split; a few rounds settle both.
    """
    claims = {form: _claims(readings.get(form, ())) for form in sorted(frequency)}
    weight: dict[str, float] = defaultdict(lambda: 1.0)
    split: dict[tuple[str, str], float] = {}
    for _ in range(ROUNDS):
        counts = defaultdict(list)
        for form, priors in claims.items():
            total = sum(prior * weight[key] for key, prior in priors.items())
            for key, prior in priors.items():
                split[form, key] = frequency[form] * prior * weight[key] / total
                counts[key].append(split[form, key])
        for key, each in counts.items():
            # The commonest form is left out, as the one most likely to be another word's.
            weight[key] = sum(sorted(each)[:-1] or each) + 1e-6
    return split


def _claims(readings: Sequence[Reading]) -> dict[str, float]:
    nouns = {reading.headword for reading in readings if reading.is_common_noun}
    priors: dict[str, float] = {}
    for reading in readings:
        # Nearly every noun is also a surname or a village, and życie is a noun whichever way.
        same_word = reading.headword.lower() in nouns and not reading.is_plain_word
        if same_word or "nazwisko" in reading.kinds or "brev" in reading.tag:
            continue
        if nouns and reading.is_gerund:
            continue
        key = family(reading)
        priors[key] = max(0.05 if reading.labels & UNFAMILIAR else 1.0, priors.get(key, 0))
    return priors
