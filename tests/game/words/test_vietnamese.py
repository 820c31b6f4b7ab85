import unicodedata

import pytest

from game.words.rudeness import is_rude
from game.words.vietnamese import spelling, translations
from resources import resource


def test_a_noun_is_translated_into_both_other_languages():
    assert translations("mèo") == {"pl": ("kot",), "en": ("cat",)}


@pytest.mark.parametrize("typed", ["khóa", "khoá", " KHOÁ ", unicodedata.normalize("NFD", "khoá")])
def test_the_tone_mark_may_stand_in_either_of_its_right_places(typed):
    assert "key" in translations(typed)["en"]


@pytest.mark.parametrize("typed", ["", "meo", "mẻo", "gato", "mèo\tkot"])
def test_other_marks_make_another_word(typed):
    assert translations(typed) == {}


def test_every_listed_noun_is_found_has_a_meaning_and_is_not_rude():
    lines = resource("words", "vi", "nouns.tsv").read_text(encoding="utf-8").splitlines()
    words = [line.partition("\t")[0] for line in lines]
    assert len(words) > 2263 and words == list(map(spelling, words))
    assert all(map(translations, words)) and not any(is_rude(word, None) for word in words)
