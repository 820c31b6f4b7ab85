from datetime import date, timedelta

import pytest

from game.catalogue import GAMES
from game.core.players import Helps, Player, TakeOver
from game.core.record import decode, encode
from game.practice.daily import daily_match, daily_of
from game.word_dice import cup
from game.word_dice.dice import bundled_dice
from tests.game.storage.evenings import say
from tests.game.table import word_dice

DAY = date(2026, 3, 1)
OLA = Player("Ola")


def daily(days_ago=0, language="pl", finished=True):
    match = daily_match("word-dice", DAY - timedelta(days_ago), OLA, language)
    while finished and not match.state.finished:
        say(match, "wrzątek")
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_daily_deal_is_known_from_its_record_and_allows_no_help_but_no_clock(game):
    helped = Player("Jaś", helps=Helps(2, no_clock=True, no_penalty=True, any_word=True))
    match = daily_match(game, DAY, helped, "en")
    assert match.players[0].helps == Helps(no_clock=True)
    assert daily_of(decode(encode(match), GAMES)) == DAY


def test_a_days_first_throw_never_changes():
    match = daily(finished=False)
    assert "".join(cup.roll(match.state, bundled_dice("pl"), match.seed).faces) == "FBJTSWYI*?"


def test_the_days_seed_under_other_terms_is_no_daily_deal():
    seed = daily().seed
    others = [word_dice(2, seed), word_dice(1, seed, target=5), word_dice(1), word_dice(1, "")]
    others += [word_dice(1, near) for near in ("2026-03-01", "daily-20260301", "daily-2026-02-30")]
    assert {daily_of(match) for match in others} == {None}


def test_the_days_game_is_its_first_unless_that_is_deleted(store):
    assert store.practice.daily("word-dice", DAY) is None
    first, second = (store.games.start(daily(0, language, False)) for language in ("pl", "en"))
    assert store.practice.daily("word-dice", DAY).id == first
    assert store.practice.daily("word-dice", DAY, "en").id == second
    assert store.practice.daily("lucky-box", DAY) is None
    store.games.delete(first)
    assert store.practice.daily("word-dice", DAY).id == second


def test_a_streak_lives_until_a_whole_day_is_missed(store, other_laptop):
    for days_ago in (4, 2, 1, 1):
        store.games.start(daily(days_ago))
    today = store.games.start(daily(finished=False))
    assert store.practice.streak("word-dice", DAY) == 2
    assert store.practice.streak("word-dice", DAY + timedelta(1)) == 0
    store.games.save(today, daily())
    assert store.practice.streak("word-dice", DAY) == 3
    assert other_laptop().practice.streak("word-dice", DAY) == 3
    assert store.practice.streak("lucky-box", DAY) == 0


def test_a_computer_cannot_keep_a_streak_alive(store):
    match = daily(finished=False)
    match.play(TakeOver(0, "expert"))
    while not match.state.finished:
        say(match, "wrzątek")
    store.games.start(match)
    assert store.practice.streak("word-dice", DAY) == 0
