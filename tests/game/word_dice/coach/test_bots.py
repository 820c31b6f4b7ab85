from statistics import fmean

import pytest

from game.core.players import LEVELS
from game.word_dice.coach.bots import choose, next_event
from game.word_dice.coach.hints import hint_word
from game.word_dice.dice import bundled_dice
from game.word_dice.events import NoWord, Reroll, Roll, Word
from game.word_dice.laying import Throw
from game.word_dice.solver import best_word
from game.words.language import LANGUAGES
from game.words.nouns import noun_list
from tests.game.table import word_dice
from tests.game.word_dice.coach.games import throws

SPENT = frozenset()
ENGLISH = bundled_dice("en")


def english(faces):
    return Throw(tuple(faces), "en")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_each_level_plays_its_own_kind_of_word_and_they_are_well_apart(language):
    nouns, dice = noun_list(language), bundled_dice(language)
    points = {level: [] for level in LEVELS}
    for throw in throws(language, 60):
        for level in LEVELS:
            if isinstance(move := choose(throw, SPENT, dice, level), NoWord):
                continue
            laying = throw.lay(move.word)
            assert move.word in nouns and not laying.missing
            assert level == "expert" or nouns.is_everyday(move.word)
            assert level != "easy" or len(move.word) <= 5
            assert level != "expert" or move.word == best_word(throw).word
            points[level].append(laying.score.total)
    easy, medium, expert = map(fmean, points.values())
    assert easy + 4 < medium < expert - 4


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_a_choice_does_not_change_with_the_seed(level):
    for throw in throws("pl", 12):
        state = word_dice().play(Roll(throw.faces))
        moves = [next_event(state, seed, level) for seed in ("one", "two", "three")]
        assert len({move.die if isinstance(move, Reroll) else move for move in moves}) == 1


def test_a_blocked_word_is_neither_played_nor_hinted_even_where_it_is_best():
    nouns, throw = noun_list("en"), english("ASSHOLE~~~")
    assert "asshole" in nouns and nouns.is_blocked("asshole")
    words = [choose(throw, SPENT, ENGLISH, level).word for level in LEVELS]
    assert not any(map(nouns.is_blocked, [*words, hint_word(throw).word]))


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_word_a_computer_rerolls_if_it_can_and_else_gives_up(level):
    throw = english("QQQQQQQCT?")
    assert isinstance(choose(throw, SPENT, ENGLISH, level), NoWord)
    assert isinstance(choose(throw, frozenset({9}), ENGLISH, level), int)


def test_the_expert_rerolls_the_die_that_promises_most():
    dice = (*[("Q",) * 6] * 6, tuple("NNNQQQ"), tuple("NQQQQQ"), ("Q",) * 6, tuple("QQQQQ?"))
    assert choose(english("KITCHEQQQ?"), frozenset({9}), dice, "expert") == 6


def test_the_expert_keeps_a_word_that_no_reroll_would_better():
    dice = (("Q",) * 6,) * 10
    assert choose(english("KITCHENQQ?"), frozenset({9}), dice, "expert") == Word("kitchen")


@pytest.mark.parametrize("level", LEVELS)
def test_a_die_with_nothing_but_question_marks_is_not_thrown_for_ever(level):
    dice = (("?",) * 6,) * 10
    assert choose(english("?" * 10), frozenset(range(10)), dice, level) == NoWord()


def test_a_hint_leads_to_an_everyday_word_or_failing_that_to_any():
    throw = english("KITCHENQQQ")
    assert hint_word(throw) == best_word(throw, everyday=True)
    rare = english("KOIQQQQQQQ")
    assert best_word(rare, everyday=True) is None
    assert hint_word(rare) == best_word(rare) is not None
    assert hint_word(english("Q" * 10)) is None
