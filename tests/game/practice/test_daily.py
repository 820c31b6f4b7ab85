import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.catalogue import GAMES
from game.core.players import Helps, Hint, Join, Player, TakeOver
from game.core.record import decode, encode
from game.practice.daily import daily_match, daily_of
from game.storage.store import Store
from game.word_dice import cup
from game.word_dice.dice import bundled_dice
from tests.game.storage.evenings import say
from tests.game.table import word_dice

DAY = date(2026, 3, 1)


def daily(days_ago=0, language="pl", finished=True, name="Ola", word="wrzątek"):
    match = daily_match("word-dice", DAY - timedelta(days_ago), Player(name), language)
    while finished and not match.state.finished:
        say(match, word)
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


def streaks(store, *names, day=DAY):
    return [store.practice.streak("word-dice", day, name) for name in names]


def test_a_persons_game_of_the_day_is_their_first_even_if_that_is_deleted(store):
    assert store.practice.own_daily("word-dice", DAY, "Ola") is None
    first, _ = (store.games.start(daily(0, language, False)) for language in ("pl", "en"))
    assert store.practice.own_daily("word-dice", DAY, "OLA").game.id == first
    assert store.practice.own_daily("word-dice", DAY, "Jan") is None
    assert store.practice.own_daily("lucky-box", DAY, "Ola") is None
    store.games.delete(first)
    assert store.practice.own_daily("word-dice", DAY, "Ola").game.id == first


def results(store):
    return [(each.player.name, each.result) for each in store.practice.dailies("word-dice", DAY)]


def test_deleting_the_daily_deal_takes_its_result_and_gives_no_other(store):
    poor = store.games.start(daily(word="bąk"))
    store.games.start(daily(name="Jan", word="rak"))
    store.games.delete(poor)
    store.games.start(daily())
    assert results(store) == [("Jan", 20), ("Ola", None)]
    store.games.undo_delete(poor)
    assert results(store) == [("Ola", 12), ("Jan", 20)]


def test_a_daily_deal_that_somebody_joins_was_still_the_one_try(store):
    game = store.games.start(match := say(daily(finished=False), "rak"))
    match.play(Join(Player("Jan")))
    while not match.state.finished:
        say(match, "wrzątek")
    store.games.save(game, match)
    assert (results(store), streaks(store, "Ola", "Jan")) == ([("Ola", None)], [0, 0])
    assert store.practice.solo_best("word-dice") is None


def test_the_days_table_has_each_person_once_and_the_fewest_throws_first(store):
    hinted = daily(finished=False, name="Ewa")
    hinted.play(Hint(0))
    while not hinted.state.finished:
        say(hinted, "wrzątek")
    store.games.start(daily(finished=False, name="Minh"))
    for match in (hinted, daily(word="bąk"), daily(name="Jan"), daily(), daily(1, name="Tata")):
        store.games.start(match)
    table = store.practice.dailies("word-dice", DAY)
    assert [(each.player.name, each.game.solo_result) for each in table] == [
        ("Jan", 5),
        ("Ola", 12),
        ("Ewa", None),
        ("Minh", None),
    ]


def test_a_streak_lives_until_a_whole_day_is_missed(store, other_laptop):
    for days_ago in (4, 2, 1, 1):
        store.games.start(daily(days_ago))
    today = store.games.start(daily(finished=False))
    assert streaks(store, "Ola") == [2]
    assert streaks(store, "Ola", day=DAY + timedelta(1)) == [0]
    store.games.save(today, daily())
    assert streaks(store, "Ola") == streaks(other_laptop(), "Ola") == [3]
    assert store.practice.streak("lucky-box", DAY, "Ola") == 0


def test_a_streak_is_one_persons_and_follows_their_name(store, other_laptop):
    for days_ago, name in [(2, "Ola"), (1, "Ola"), (1, "Jan"), (0, "Jan"), (1, "Player 1")]:
        store.games.start(daily(days_ago, name=name))
    for each in (store, other_laptop()):
        assert streaks(each, "Ola", "Jan", "Ewa", "Gracz 1") == [2, 2, 0, 1]
    store.players.rename("Ola", "Aleksandra")
    assert streaks(store, "Aleksandra", "Ola") == [2, 0]
    store.players.merge("Jan", "Aleksandra")
    assert streaks(store, "Aleksandra") == [3]


@pytest.mark.parametrize("brought", ["kitchen-table.sqlite3", "family.ktbackup"])
def test_the_familys_old_streak_carries_over_to_everyone(tmp_path, brought):
    """Ola, Jan and Player 1 each finished one of the three days before DAY, in five throws."""
    fixture = Path(__file__).with_name("shared-streak") / brought
    if fixture.suffix == ".sqlite3":
        shutil.copy(fixture, tmp_path)
    store = Store(tmp_path)
    try:
        if fixture.suffix == ".ktbackup":
            store.restore(fixture)
        assert streaks(store, "Ola", "Jan", "Ewa") == [3, 3, 3]
        assert [one.solo_best for one in store.history.leaderboard("word-dice")] == [5, 5]
        old = store.games.load(store.history.page()[0].id)
        store.games.save(old.id, old.match)
        store.games.start(daily())
        assert streaks(store, "Ola", "Jan") == [4, 3]
        assert streaks(store, "Ola", "Jan", day=DAY + timedelta(1)) == [4, 0]
    finally:
        store.close()


def test_the_daily_deal_leaves_a_players_helps_and_language_as_they_were(store):
    child = Player("Jaś", helps=Helps(2, no_penalty=True), words="en")
    store.players.remember(child)
    store.games.start(daily_match("word-dice", DAY, child, "en"))
    assert store.players.find("Jaś") == child


def test_a_computer_cannot_keep_a_streak_alive(store):
    match = daily(finished=False)
    match.play(TakeOver(0, "expert"))
    while not match.state.finished:
        say(match, "wrzątek")
    store.games.start(match)
    assert streaks(store, "Ola") == [0]
