"""Word Dice in turns: joining, sitting out, new helps and taking a turn back, with no window."""

import json

import pytest

from game.catalogue import GAMES
from game.core import record
from game.core.errors import BadInput, TableFault
from game.core.players import ComeBack, Helps, Leave, Player, SitOut, TakenBack
from game.host.intents import (
    ChangeName,
    HandToBot,
    JoinTable,
    NoteHint,
    Pause,
    Resume,
    SetHelps,
    StepOut,
    TakeSeatAgain,
    TakeTurnBack,
)
from game.host.taking_back import TurnBack
from game.word_dice.events import NoWord, Roll
from game.word_dice.host.host import WordDiceHost
from game.word_dice.host.intents import (
    CheckWord,
    EndTurn,
    PassCup,
    RerollDie,
    ThrowDice,
    TypeLetters,
)
from game.word_dice.host.lesson import script
from game.word_dice.host.snapshot import Phase
from tests.game import table
from tests.game.word_dice.test_host import Evening, thrown

OLA = Player("Ola")


def finish(evening, word=""):
    seat = evening.host.active
    evening.do(seat, TypeLetters(word))
    while evening.view.phase is Phase.PLAY:
        evening.do(seat, EndTurn())


def take_back(evening):
    evening.do(None, Pause())
    turn = evening.view.turn_back
    evening.do(None, TakeTurnBack(), Resume())
    return turn


@pytest.mark.parametrize("players", [1, 2])
def test_a_latecomer_waits_until_the_cup_is_passed(players):
    evening = thrown(players=players)
    evening.do(None, JoinTable(OLA))
    finish(evening, "kos")
    assert len(evening.view.latecomers) == 1 and len(evening.view.scores) == players
    evening.do(None, PassCup())
    assert (evening.view.phase, evening.view.latecomers) == (Phase.HAND_OVER, ())
    assert evening.view.scores == {1: (5, 5), 2: (5, 0, 0)}[players]
    assert evening.view.active == players - 1


def test_a_lesson_takes_no_latecomer():
    assert not thrown(script=script("pl")).do(None, JoinTable(OLA))


def test_one_who_sits_out_is_skipped_with_no_penalty():
    evening = thrown(players=3)
    evening.do(0, StepOut())
    assert (evening.view.active, evening.view.phase) == (1, Phase.HAND_OVER)
    for seat in (1, 2):
        evening.do(seat, ThrowDice())
        finish(evening)
        evening.do(None, PassCup())
    assert (evening.view.active, evening.view.scores) == (1, (0, -20, -20))
    evening.do(0, TakeSeatAgain())
    evening.do(1, StepOut()), evening.do(2, StepOut())
    assert evening.view.active == 0
    assert evening.do(0, StepOut())[0].reason is TableFault.LAST_PLAYER


def test_the_rules_refuse_a_break_that_makes_no_sense():
    match = table.word_dice(2)
    with table.refused(TableFault.NOT_AWAY):
        match.play(ComeBack(0))
    match.play(SitOut(0))
    for event in (SitOut(1), Leave(1)):
        with table.refused(TableFault.LAST_PLAYER):
            match.play(event)
    with table.refused(TableFault.SITS_OUT):
        match.play(SitOut(0))
    assert match.play(Leave(0)).seating.away == set()


def test_a_computer_that_was_always_one_is_no_stand_in():
    evening = thrown(players=[OLA, Player("Robot", "easy")])
    evening.do(1, HandToBot("expert"))
    assert not evening.do(1, TakeSeatAgain()) and not evening.do(1, StepOut())
    assert evening.view.seating.owner(1).bot == "expert"


def test_more_sand_is_there_at_once_and_the_rack_stays():
    evening = thrown()
    evening.do(0, TypeLetters("kos"), CheckWord(), TypeLetters("ko"))
    evening.wait(50)
    evening.do(0, SetHelps(Helps(extra_runs=2, no_penalty=True), None))
    assert evening.view.sand.left == pytest.approx(66, abs=1)
    assert (evening.view.attempt.word, evening.view.attempt.best.word) == ("ko", "kos")
    assert evening.view.seating.amended and evening.view.sand.flowing
    evening.do(0, SetHelps(Helps(no_clock=True), None))
    assert evening.host.wake_at is None


def test_another_window_language_costs_no_record():
    evening = thrown()
    evening.do(0, SetHelps(Helps(), "vi"))
    assert evening.view.player.window_language == "vi" and not evening.view.seating.amended


def test_a_turn_is_played_again_on_the_same_dice_and_the_next_throw_is_the_same():
    evening = thrown()
    finish(evening)
    evening.do(None, PassCup()), evening.do(1, ThrowDice(), ChangeName("Minh"))
    following = evening.view.throw
    assert take_back(evening) == TurnBack(0, seen=True)
    view = evening.view
    assert (view.active, view.phase, view.scores) == (0, Phase.PLAY, (0, 0))
    assert ("".join(view.throw.faces), view.seating.players[1].name) == ("SKBDFGOE~?", "Minh")
    finish(evening, "kos")
    evening.do(None, PassCup()), evening.do(1, ThrowDice())
    assert (evening.view.throw, evening.view.scores) == (following, (5, 0))
    assert TakenBack(0, seen=True) in evening.host.match.events and view.seating.amended


def test_the_winning_word_can_be_taken_back_while_it_is_on_show():
    match = table.word_dice(target=5)
    match.play(Roll(tuple("SKBDFGOE~?")))
    evening = Evening(WordDiceHost(match))
    finish(evening, "kos")
    assert evening.view.finished
    assert take_back(evening) and not evening.view.finished


def test_a_computers_turn_and_a_break_that_is_over_go_with_the_turn():
    evening = thrown(players=[OLA, Player("Robot", "easy")])
    finish(evening, "kos")
    evening.do(None, PassCup()), evening.do(0, StepOut()), evening.do(1, ThrowDice())
    finish(evening)
    evening.do(0, TakeSeatAgain())
    assert take_back(evening) == TurnBack(0, seen=True)
    assert [type(event) for event in evening.host.match.events] == [Roll, TakenBack]


def test_nothing_is_taken_back_before_the_first_word_or_past_a_latecomer():
    evening = thrown()
    assert take_back(evening) is None
    finish(evening, "kos")
    evening.do(None, PassCup(), JoinTable(OLA))
    assert take_back(evening) is None and evening.view.scores == (5, 0, 0)


@pytest.mark.parametrize(
    "event",
    [
        {"type": "sit-out", "player": 1},
        {"type": "helps", "player": 0, "helps": {"no_penalty": True}},
        {"type": "take-back", "seen": True},
    ],
)
def test_the_new_events_need_format_2(event):
    written = json.loads(record.encode(table.word_dice())) | {"events": [event]}
    with pytest.raises(BadInput):
        record.decode(json.dumps(written).encode(), GAMES)
    match = record.decode(json.dumps(written | {"format": 2}).encode(), GAMES)
    assert json.loads(record.encode(match)) == written | {"format": 2}
    match.play(Roll(tuple("SKBDFGOE~?")))
    assert match.play(NoWord()).scores[0] == (0 if event["type"] == "helps" else -20)


def test_a_hint_that_is_refused_leaves_the_word_its_praise():
    match = table.word_dice(target=5)
    match.play(Roll(tuple("SKBDFGOE~?")))
    evening = Evening(WordDiceHost(match))
    finish(evening, "kos")
    before = evening.host.to_store()
    assert evening.do(0, NoteHint())[0].reason is TableFault.GAME_OVER
    assert evening.host.to_store() == before


def test_a_hint_for_a_throw_that_was_taken_back_does_not_hold_for_other_dice():
    evening, positions = thrown(), set()
    finish(evening, "kos")
    for die in (0, 6):
        evening.do(None, PassCup())
        evening.host.deal.append(Roll(tuple("SKBDFGOE~?")))
        evening.do(1, ThrowDice(), RerollDie(die))
        positions.add(evening.view.position)
        take_back(evening), finish(evening, "kos")
    assert len(positions) == 2
