import pytest

from game.words import referee
from game.words.nouns import noun_list
from game.words.referee import Referee, Verdict
from game.words.spelling import speller


def verdicts(language, words, **help_):
    return {Referee(language).judge(word, **help_) for word in words.split()}


@pytest.fixture
def no_enchant(monkeypatch):
    monkeypatch.setattr(referee, "speller", lambda language: None)


def test_a_noun_counts_however_it_was_typed():
    assert Referee("pl").judge(" BA\u0328K ") is Verdict.OK


@pytest.mark.parametrize(
    ("language", "words"),
    [("pl", "zus pzu pkp sms itd vat mgr bhp nato prof"), ("en", "nasa etc bbc dvd mph mrs")],
)
def test_an_abbreviation_is_refused_even_from_a_young_child(language, words):
    assert verdicts(language, words) == {Verdict.ABBREVIATION}
    assert verdicts(language, words, any_word=True) == {Verdict.ABBREVIATION}


@pytest.mark.parametrize(
    ("language", "words"),
    [("pl", "psa kotem szybko biegnie kraków"), ("en", "ate who quickly happy london")],
)
def test_a_real_word_that_is_no_noun_counts_only_with_the_any_word_help(language, words):
    assert verdicts(language, words) == {Verdict.NOT_A_NOUN}
    assert verdicts(language, words, any_word=True) == {Verdict.OK}


@pytest.mark.parametrize(("language", "words"), [("pl", "żułw ktoo 123"), ("en", "childs asdf")])
def test_a_made_up_word_is_unknown_whatever_the_help(language, words):
    assert verdicts(language, words) == {Verdict.UNKNOWN}
    assert verdicts(language, words, any_word=True) == {Verdict.UNKNOWN}


def test_a_misspelt_turtle_is_put_right():
    assert "żółw" in Referee("pl").suggestions("żułw")


def test_suggestions_are_nouns_and_no_more_than_were_asked_for():
    everything = Referee("en").suggestions("bak", limit=20)
    assert len(everything) > 3
    assert set(everything) <= set(noun_list("en").offered)
    assert Referee("en").suggestions("bak") == everything[:3]


@pytest.mark.parametrize(
    ("language", "slip", "rude"), [("pl", "kórwa", "kurwa"), ("en", "bitchh", "bitch")]
)
def test_a_slip_is_never_corrected_to_a_rude_word(language, slip, rude):
    assert rude in speller(language).suggest(slip)
    assert rude not in Referee(language).suggestions(slip, limit=20)


def test_a_good_word_is_accepted_without_waiting_for_enchant(monkeypatch):
    monkeypatch.setattr(referee, "speller", lambda language: pytest.fail("Enchant was loaded"))
    assert Referee("pl").judge("kot") is Verdict.OK


def test_without_enchant_the_game_goes_on_with_plainer_refusals(no_enchant):
    judge = Referee("pl")
    assert not judge.has_speller
    assert judge.judge("pies") is Verdict.OK
    assert judge.judge("zus") is Verdict.ABBREVIATION
    assert judge.judge("psa") is Verdict.UNKNOWN
    assert judge.suggestions("żułw") == []
