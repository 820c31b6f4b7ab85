"""Words that a family found judged wrongly. Each stands for a whole kind."""

import pytest

from game.word_dice.judging import judge
from game.word_dice.laying import Throw
from game.word_dice.solver import best_words
from game.words.forms import WordClass
from game.words.meanings import sense_to_show
from game.words.nouns import noun_list
from game.words.referee import Referee, Verdict
from tests.game.table import cases


def that_should(outcome):
    found = [case for case in cases("word-faults") if case["should"] == outcome]
    assert found
    return pytest.mark.parametrize(
        ("language", "word"), [(c["language"], c["word"]) for c in found]
    )


@that_should("counts")
def test_an_everyday_newer_noun_counts(language, word):
    assert Referee(language).judge(word) is Verdict.OK


@that_should("never-volunteered")
@pytest.mark.slow
def test_a_word_with_an_unfit_meaning_is_never_volunteered(language, word):
    assert word not in noun_list(language).offered
    assert word not in [find.word for find in best_words(Throw(tuple(word.upper()), language), 5)]
    assert word not in Referee(language).suggestions(word + word[-1], limit=20)


@that_should("needs-a-noun-meaning")
def test_a_word_that_is_mainly_no_noun_shows_its_noun_sense_or_goes_to_the_vote(language, word):
    judged = judge(word, Throw(tuple(word.upper()), language), Referee(language))
    shown = sense_to_show(word, language)
    if judged.verdict is Verdict.OK:
        assert shown.senses and shown.word_class is WordClass.NOUN
    else:
        assert judged.open_to_vote and shown is None
        assert Referee(language).reason(word).word_class is not WordClass.NOUN
