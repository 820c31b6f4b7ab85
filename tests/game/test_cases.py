"""Results that another implementation of the rules worked out."""

import json

import pytest

from game.catalogue import GAMES
from game.core.errors import BadInput
from game.core.record import decode
from game.word_dice.dice import parse_faces
from game.word_dice.laying import Throw
from tests.game.table import cases

REASONS = {
    "skip-with-a-match": "a square matches the number",
    "another-players-card": "not the player's card",
    "bonus-not-earned": "bonus not earned",
    "too-little-lightning": "too little lightning",
    "skip-with-a-bonus-waiting": "a bonus is waiting",
    "square-already-marked": "square already marked",
    "word-before-a-roll": "dice not thrown",
    "two-rolls-in-a-turn": "dice already thrown",
    "word-too-short": "word too short",
    "die-used-twice": "word not on the dice",
    "vowel-joker-as-a-consonant": "word not on the dice",
    "accent-without-an-ogonek": "word not on the dice",
    "reroll-without-a-question-mark": "no unspent question mark",
    "question-mark-spent-twice": "no unspent question mark",
    "roll-after-the-win": "game is over",
    "two-words-from-one-player": "player has already answered",
    "throw-before-all-have-answered": "dice already thrown",
    "reroll-after-a-word": "reroll after a word",
    "word-from-nobody": "word names no player",
    "ogonek-in-english": "word not on the dice",
    "join-during-a-throw": "a throw is in play",
    "end-before-any-throw": "nothing has been played",
    "end-during-a-throw": "a throw is in play",
    "throw-after-the-end": "game is over",
    "end-before-any-round": "nothing has been played",
    "end-during-a-round": "a round or its draft has begun",
    "two-ends": "game is over",
}


@pytest.mark.parametrize("case", cases("word-scores"), ids=lambda case: case["word"])
def test_a_word_scores_what_it_should(case):
    throw = Throw(parse_faces(case["dice"]), "pl", case["shared_ogonek"])
    laying = throw.lay(case["word"])
    assert (None if laying.missing else laying.score.total) == case["points"]


@pytest.mark.parametrize(
    "case",
    cases("word-dice-games")
    + cases("word-dice-mixed")
    + cases("lucky-box-games")
    + cases("head-starts"),
)
def test_a_whole_game_replays_to_its_result(case):
    state = decode(json.dumps(case["record"]).encode(), GAMES).state
    assert case["result"] == {
        "finished": state.finished,
        "scores": list(state.scores),
        "winners": list(state.winners),
    }


@pytest.mark.parametrize(
    "case",
    cases("illegal-records") + cases("illegal-mixed") + cases("illegal-ends"),
    ids=lambda case: case["fault"],
)
def test_an_illegal_last_event_is_named_with_its_reason(case):
    last = len(case["record"]["events"]) - 1
    with pytest.raises(BadInput) as refusal:
        decode(json.dumps(case["record"]).encode(), GAMES)
    assert str(refusal.value) == f"event {last} is illegal: {REASONS[case['fault']]}"
