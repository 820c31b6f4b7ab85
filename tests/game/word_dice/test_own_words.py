"""Each player's language at a table of printed turns."""

import msgspec
import pytest

from game.catalogue import BOXES
from game.core.players import Player
from game.host.intents import HandToBot
from game.word_dice.coach.habits import coached
from game.word_dice.dice import bundled_dice
from game.word_dice.events import Roll, Word
from game.word_dice.host.editing import edited
from game.word_dice.host.host import WordDiceHost
from game.word_dice.host.intents import (
    Challenge,
    CheckWord,
    EndTurn,
    PassCup,
    ReplaceLetters,
    ThrowDice,
    TypeLetters,
    Vote,
)
from game.word_dice.host.rack import Rack
from game.word_dice.host.snapshot import Phase
from game.word_dice.laying import Throw
from game.words.referee import Verdict
from tests.game import table
from tests.game.word_dice.test_host import Evening

FACES = tuple("BNHMTDAI~S")


def thrown_by(words, **more):
    match = table.word_dice([Player("Minh", words=words), Player("Ola")])
    match.play(Roll(FACES))
    return Evening(WordDiceHost(match, **more))


def test_whoever_holds_the_cup_throws_the_dice_of_their_language():
    players = [Player("Sam", words="en"), Player("Ola"), Player("Minh", words="other")]
    evening = Evening(WordDiceHost(table.word_dice(players)))
    for seat, language in enumerate(["en", "pl", "en"]):
        evening.do(seat, ThrowDice())
        assert evening.view.dice == bundled_dice(language)
        assert all(map(tuple.__contains__, bundled_dice(language), evening.view.throw.faces))
        evening.do(seat, EndTurn(), EndTurn(), PassCup())


def test_a_guest_is_judged_by_their_own_list_and_family_words():
    evening = thrown_by("en", family_words={"en": {"bimt"}, "pl": {"tibm"}}.get)
    for word, counts in [("hand", True), ("bimt", True), ("tibm", False), ("dni", False)]:
        evening.do(0, ReplaceLetters(0, 10, word), CheckWord())
        assert evening.view.attempt.counts(word) is counts


@pytest.mark.parametrize(
    ("typed", "shown", "laid"),
    [
        ("bánh mì", "bánh mì", "banhmi"),
        ("ba\u0301nh   mi\u0300", "bánh mì", "banhmi"),
        (" -Đất-sét", "Đất-sét", "datset"),
        ("a" + "\u0489\u0315" * 50, "a\u0315\u0315", "a"),
        ("straße!", "straße", "straße"),
    ],
)
def test_another_language_is_shown_as_typed_and_laid_bare(typed, shown, laid):
    throw, by_key = Throw(FACES, "en", other=True), Rack()
    for key in typed:
        by_key, _ = edited(by_key, throw, TypeLetters(key))
    assert (by_key.text, by_key.word) == (shown, laid)
    assert edited(Rack(), throw, TypeLetters(typed))[0] == by_key


def test_the_table_judges_another_language_in_one_press_even_after_a_restart():
    evening = thrown_by("other")
    assert evening.view.position is None
    evening.do(0, TypeLetters("bảnh mì "))
    stored = msgspec.json.encode(evening.host.snapshot())
    evening = Evening(WordDiceHost(evening.host.match, stored=stored))
    evening.do(0, EndTurn())
    assert evening.view.phase is Phase.VOTE
    evening.do(None, Vote("bảnh mì", True))
    match = evening.host.match
    assert match.events[-1] == Word("bảnh mì", voted=True)
    assert evening.view.scores == (12, 0) and not evening.view.turns[-1].can_be_kept
    assert coached(match, 0).throws[0].throw.best is None
    lesson = BOXES["word-dice"].lesson(match, 0)
    assert (lesson.share, lesson.puzzles) == (None, [])


def test_an_english_word_from_another_language_still_goes_to_the_table():
    evening = thrown_by("other")
    evening.do(0, TypeLetters("hand"), CheckWord())
    assert evening.view.attempt.checked.verdict is Verdict.UNKNOWN


def test_a_computer_standing_in_for_another_language_needs_no_vote():
    evening = thrown_by("other")
    evening.do(0, HandToBot("easy"), TypeLetters("hand"), EndTurn())
    assert evening.view.scores == (6, 0)


@pytest.mark.parametrize("typed", ["bánh mì", "Bánh-Mì"])
def test_a_known_vietnamese_noun_counts_with_no_vote_and_can_be_struck(typed):
    evening = thrown_by("other")
    evening.do(0, TypeLetters(typed), EndTurn())
    assert evening.view.phase is Phase.SCORED and evening.view.may_strike
    assert evening.host.match.events[-1] == Word(typed) and evening.view.scores == (12, 0)
    evening.do(None, Challenge(0, typed), Vote(typed, False))
    assert evening.view.scores == (-20, 0)
