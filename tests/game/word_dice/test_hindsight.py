import random

import pytest

from game.word_dice.coach.hints import childs_hint_word, hint_word
from game.word_dice.dice import bundled_dice, parse_faces
from game.word_dice.hindsight import look_back, worth_listing
from game.word_dice.laying import Throw
from game.word_dice.solver import best_of_all, best_words
from game.words.language import LANGUAGES
from game.words.meanings import has_meaning, meaning
from game.words.nouns import noun_list
from game.words.referee import Referee


def throws(language, count):
    luck = random.Random(1)
    return [Throw(tuple(map(luck.choice, bundled_dice(language))), language) for _ in range(count)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_each_list_holds_one_form_of_a_word_and_only_words_with_a_meaning(language):
    for throw in throws(language, 20):
        seen = look_back(throw, Referee(language), [])
        assert not any(noun_list(language).is_everyday(find.word) for find in seen.rare)
        assert all(find.points >= seen.everyday[-1].points for find in seen.rare)
        for finds in (seen.everyday, seen.rare, worth_listing(throw, 10, everyday=False)):
            assert len({meaning(find.word, language).lemma for find in finds}) == len(finds)
        assert all(has_meaning(find.word, language) for find in best_words(throw, 10))


def test_only_solve_lists_a_word_that_has_no_meaning():
    throw = Throw(parse_faces("PLASNIE~QQ"))
    assert "płaśnie" in [find.word for find in best_of_all(throw, 10)]
    assert "płaśnie" not in [find.word for find in best_words(throw, 100)]


def test_a_spelling_is_offered_only_if_the_dice_can_lay_it():
    throw, referee = Throw(parse_faces("FOREIGNSQQ"), "en"), Referee("en")
    assert "sovereigns" in referee.suggestions("foreigns", 20)
    assert "sovereigns" not in look_back(throw, referee, ["foreigns"]).spellings


def test_the_word_just_scored_is_not_offered_as_a_spelling():
    throw, referee = Throw(parse_faces("ZOLWU~KOTA")), Referee("pl")
    assert "żółw" in look_back(throw, referee, ["żułw"]).spellings
    assert look_back(throw, referee, ["żułw"], played="żółw").spellings == ()


def test_the_best_words_are_screened_by_their_meanings():
    words = [find.word for find in best_words(Throw(parse_faces("TNRWSPEY?#"), "en"), 50)]
    assert not {"nymphet", "nymphets"} & set(words)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_a_childs_hint_is_short_and_nearly_always_on_the_easy_list(language):
    hints = [(throw, childs_hint_word(throw)) for throw in throws(language, 100)]
    assert all(throw.lay(hint.word).score.total == hint.points for throw, hint in hints)
    assert max(len(hint.word) for _, hint in hints) <= 5
    assert sum(hint.word in noun_list(language).easy for _, hint in hints) >= 90


def test_a_childs_hint_uses_the_letters_that_show():
    throw = Throw(parse_faces("CATQQQQQ**"), "en")
    assert childs_hint_word(throw).word == "cat" != hint_word(throw).word


def test_a_childs_hint_falls_back_on_a_rare_word_and_then_on_none():
    assert childs_hint_word(Throw(parse_faces("KOIQQQQQQQ"), "en")).word == "koi"
    assert childs_hint_word(Throw(parse_faces("Q" * 10), "en")) is None
