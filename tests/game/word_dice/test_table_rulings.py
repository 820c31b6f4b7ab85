"""Striking a word, the house rules on rude words and hints, and what a vote is worth."""

import msgspec
import pytest

from game.catalogue import GAMES, box_of
from game.core import record
from game.core.players import Helps, Player, Rename
from game.host.intents import ChangeName
from game.host.scripts import Script
from game.storage.rows.packing import pack
from game.word_dice.events import NoWord, Roll, Word
from game.word_dice.host.host import WordDiceHost
from game.word_dice.host.intents import (
    Challenge,
    CheckWord,
    ClearRack,
    EndTurn,
    PassCup,
    TypeLetters,
    Vote,
)
from game.word_dice.host.snapshot import Phase
from game.words.referee import Verdict
from tests.game import table
from tests.game.word_dice.test_host import Evening


def checked(faces, *words, players=2, **options):
    match = table.word_dice(players, **options)
    match.play(Roll(tuple(faces)))
    evening = Evening(WordDiceHost(match))
    for word in words:
        evening.do(0, ClearRack(), TypeLetters(word), CheckWord())
    return evening


def test_a_struck_word_gives_way_to_the_next_best_and_then_to_none():
    evening = checked("WRZTKBAE~?", "rak", "wrzątek")
    evening.do(0, EndTurn())
    evening.do(None, Challenge(0, "wrzątek"), Vote("wrzątek", False))
    assert evening.view.scores == (5, 0) and evening.view.struck and not evening.view.praised
    assert evening.do(None, Challenge(0, "wrzątek")) == []
    evening.do(None, Challenge(0, "rak"), Vote("rak", False))
    assert evening.host.match.events[1:] == [NoWord()] and not evening.view.may_strike


def test_a_strike_outlasts_a_restart_and_keeps_what_happened_meanwhile():
    evening = checked("WRZTKBAE~?", "rak", "wrzątek")
    evening.do(0, EndTurn(), ChangeName("Ola"))
    evening.do(None, Challenge(0, "wrzątek"), Vote("wrzątek", False))
    match = record.decode(record.encode(evening.host.match), GAMES)
    assert match.events[1:] == [Word("rak"), Rename(0, "Ola")]
    again = Evening(WordDiceHost(match, stored=evening.host.to_store()))
    again.do(None, Challenge(0, "rak"), Vote("rak", False))
    assert again.view.scores == (-20, 0)


def test_striking_the_winning_word_lets_the_game_go_on():
    evening = checked("WRZTKBAE~?", "wrzątek", target=20)
    evening.do(0, EndTurn())
    assert evening.view.finished
    evening.do(None, Challenge(0, "wrzątek"), Vote("wrzątek", False), PassCup())
    assert (evening.view.phase, evening.view.active) == (Phase.HAND_OVER, 1)


def test_only_the_table_strikes_and_only_a_word_on_show():
    evening = checked("WRZTKBAE~?", "rak")
    assert evening.do(None, Challenge(0, "rak")) == []
    evening.do(0, EndTurn())
    assert evening.do(1, Challenge(0, "rak")) == evening.do(0, Challenge(0, "rak")) == []
    evening.do(None, PassCup())
    assert evening.do(None, Challenge(0, "rak")) == []


@pytest.mark.parametrize(
    ("words", "faces", "word"),
    [
        ("pl", "KRWBDFUA??", "kurwa"),
        ("en", "SHTBDFIA??", "shit"),
        ("pl", "FCKBDGUA??", "fuck"),
        ("other", "KRWBDFUA??", "kurwa"),
    ],
)
@pytest.mark.parametrize("refused", [False, True])
def test_the_house_rule_refuses_a_rude_word_with_no_vote(words, faces, word, refused):
    players = [Player("Ola", words=words), Player("Jan")]
    evening = checked(faces, word, players=players, no_rude_words=refused)
    assert (evening.view.attempt.checked.verdict is Verdict.RUDE) is refused
    evening.wait(61)
    evening.do(None, Vote(word, True))
    turn = evening.view.turns[-1]
    assert (turn.word, turn.rude) == ((None, False) if refused else (word, True))
    assert not evening.view.praised and not turn.can_be_kept


@pytest.mark.parametrize("voted", [False, True])
def test_a_voted_word_sets_no_record(voted):
    match = table.word_dice(1, language="en", target=5)
    match.play(Roll(tuple("STRHLNAY??")))
    match.play(Word("stay", voted=voted))
    entry = pack("id", match, b"", 0)
    assert (entry.solo.merit is None) is entry.seats[0].voted is voted
    assert box_of(match).showing(match.state, 0).words == [("stay", 6)] * (not voted)


def test_the_accented_word_is_offered_as_it_is_typed_and_after_a_restart():
    evening = checked("ZLDZBFOA~?")
    evening.do(0, TypeLetters("zoladz"))
    assert evening.view.attempt.spelling.word == "żołądź"
    again = WordDiceHost(evening.host.match, stored=evening.host.to_store())
    assert again.view(0).attempt.spelling.word == "żołądź"
    assert "żołądź".encode() not in msgspec.json.encode(again.view(1))


@pytest.mark.parametrize(("faces", "word"), [("PLTBDFYA??", "plyta"), ("LSKBDFAA~?", "laska")])
def test_no_accents_are_offered_that_the_dice_lack_or_the_word_does_not_need(faces, word):
    evening = checked(faces)
    evening.do(0, TypeLetters(word))
    assert evening.view.attempt.spelling is None


@pytest.mark.parametrize("new_match", [table.word_dice, table.lucky_box])
def test_house_rules_need_no_new_format_and_are_written_only_when_set(new_match):
    assert b"hints" not in record.encode(new_match(2))
    assert b"rude" not in record.encode(new_match(2))
    match = new_match([Player("Ola", hints=True), Player("Jan")], hints="chosen")
    data = record.encode(match)
    again = record.decode(data, GAMES)
    assert msgspec.json.decode(data)["format"] == 1
    assert (again.options, again.players) == (match.options, match.players)


def test_an_exercise_has_hints_whatever_its_game_had():
    match = table.word_dice([Player("Ola", helps=Helps(no_clock=True))], hints="nobody")
    assert not WordDiceHost(match).view(0).gets_hints(0)
    assert WordDiceHost(match, Script((), 1)).view(0).gets_hints(0)
