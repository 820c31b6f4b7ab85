"""Who settles a vote, and when, in both paces."""

import pytest

from game.core.players import Player
from game.host.intents import LeaveTable, Pause, Resume, SeatPhones
from game.word_dice.events import Roll
from game.word_dice.host.all_play.host import AllPlayHost
from game.word_dice.host.host import WordDiceHost
from game.word_dice.host.intents import CarryOn, Challenge, CheckWord, PassCup, TypeLetters, Vote
from tests.game import table
from tests.game.word_dice.test_all_play import Table
from tests.game.word_dice.test_host import Evening


def seat(evening, phones, away=()):
    evening.do(None, SeatPhones(frozenset(phones), frozenset(away)), after=0)


def scored(evening):
    return [turn.word for turn in evening.host.state.turns if turn.seat == 0]


@pytest.fixture(params=[WordDiceHost, AllPlayHost])
def played(request):
    """The first player checks some words, and everyone's time runs out."""

    def played(people, *words):
        players = [Player("Minh", words="other"), *(Player(f"P{at}") for at in range(1, people))]
        match = table.word_dice(players, all_play=request.param is AllPlayHost)
        match.play(Roll(tuple("BNHMTKAIO~")))
        evening = Evening(request.param(match))
        seat(evening, range(people))
        for word in words or ["banh"]:
            evening.do(0, TypeLetters(word), CheckWord())
        evening.wait(100)
        return evening

    return played


@pytest.mark.parametrize(
    ("ballots", "word"),
    [("yy", []), ("yyn", []), ("yyy", ["banh"]), ("nnn", [None]), ("nyny", ["banh"])],
)
def test_more_than_half_or_everyone_settles_it_and_a_level_vote_accepts(played, ballots, word):
    evening = played(5)
    for voter, ballot in enumerate(ballots, 1):
        assert evening.do(voter, Vote("banh", ballot == "y"), after=0)
    assert scored(evening) == word


def test_the_author_has_no_ballot_and_the_others_one_each(played):
    evening = played(3)
    assert not evening.do(0, Vote("banh", True))
    evening.do(1, Vote("banh", True))
    assert not evening.do(1, Vote("banh", True))
    assert (evening.view.voters, evening.view.voted, scored(evening)) == ((1, 2), {1}, [])


def test_those_at_the_laptop_are_counted_and_it_speaks_for_all(played):
    evening = played(3)
    seat(evening, [0, 1])
    evening.do(1, Vote("banh", True))
    assert not evening.do(2, Vote("banh", True)) and not scored(evening)
    evening.do(None, Vote("banh", False))
    assert scored(evening) == [None] and evening.view.vote_result.tally is None


def test_nobody_waits_for_a_phone_that_is_away_or_a_player_who_has_left(played):
    evening = played(4)
    evening.do(1, Vote("banh", False))
    seat(evening, range(4), away=[1, 2])
    evening.do(None, Pause())
    evening.do(3, LeaveTable())
    assert not scored(evening)
    evening.do(None, Resume())
    assert scored(evening) == [None] and evening.view.vote_result.tally == (0, 1)


def test_with_every_voter_away_it_waits_for_the_laptop(played):
    evening = played(2)
    seat(evening, range(2), away=[1])
    assert evening.view.claim and not evening.view.voters


def test_a_late_ballot_does_not_fall_on_the_next_word(played):
    evening = played(4, "banh", "banhmi")
    for voter in (1, 2):
        evening.do(voter, Vote("banhmi", False))
    assert not evening.do(3, Vote("banh", False), after=0.6)
    assert not evening.do(3, Vote("banhmi", False))
    assert (evening.view.claim.word, evening.view.voted) == ("banh", set())
    for voter in (1, 2):
        evening.do(voter, Vote("banh", True))
    assert scored(evening) == ["banh"]


def test_a_strike_holds_the_cup_and_a_level_vote_lets_the_word_stand(played):
    evening = played(3)
    evening.do(None, Vote("banh", True), Challenge(0, "banh"))
    assert not evening.do(1, PassCup()) and not evening.view.vote_result
    evening.do(1, Vote("banh", False))
    evening.do(None, CarryOn(), Challenge(0, "banh"))
    assert not evening.view.voted
    evening.do(1, Vote("banh", False))
    evening.do(2, Vote("banh", True))
    assert scored(evening) == ["banh"] and not evening.view.claim


def test_nobody_who_played_the_same_word_votes_on_it():
    evening = Table([Player(name, words="other") for name in "ABC"], phones=range(3))
    for player in (0, 1):
        evening.do(player, TypeLetters("banh"))
    evening.wait(100)
    assert evening.view.voters == (2,)
    evening.do(2, Vote("banh", True))
    assert evening.view.scores == (6, 6, -20)
