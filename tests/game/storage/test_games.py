import sqlite3
from contextlib import closing

import pytest

from game.catalogue import GAMES
from game.core.errors import BadInput, Cause
from game.core.players import Leave, Player
from game.core.record import decode, encode
from game.storage.paths import user_paths
from game.storage.rows.game_rows import DAYS_TO_UNDO
from tests.game.random_play import played
from tests.game.storage.evenings import DAY, board, keep, match_of, names, say
from tests.game.table import lucky_box, word_dice


def test_the_data_lives_in_the_chosen_folder_or_the_users_own(store, home, monkeypatch):
    assert store.paths.database.is_file()
    assert store.paths.database.parent == store.paths.log.parent == home
    monkeypatch.setenv("KITCHEN_TABLE_HOME", "")
    assert user_paths().home.name == "kitchen-table"


def test_a_game_goes_on_from_the_same_move_and_table(store, launch):
    match = match_of("Ola", "Tata")
    game = store.games.start(match)
    store.games.save(game, say(match, "bąk"), b"rack")
    store.games.save_table(game, b"\x00sand\xff")
    saved = launch().games.load(game)
    assert (encode(saved.match), saved.table) == (encode(match), b"\x00sand\xff")


def test_taking_back_the_last_move_takes_back_the_win(store):
    match = match_of("Ola", "Tata", words=["wrzątek"])
    game = store.games.start(match)
    assert (board(store)[0], store.history.open_games()) == (("Ola", 1, 1, 20), [])
    match.rewind(1)
    store.games.save(game, match)
    assert len(store.games.load(game).match.events) == 1
    assert (board(store), store.history.count(only_open=True)) == ([], 1)


def test_home_offers_the_open_game_that_was_played_last_first(store):
    first, second = keep(store, "Ola", words=[]), keep(store, "Tata", words=[])
    keep(store, "Mama")
    assert [game.id for game in store.history.open_games()] == [second, first]
    store.games.save(first, match_of("Ola", words=["rak"]))
    assert [game.id for game in store.history.open_games()] == [first, second]


def test_history_is_filtered_counted_and_paged(store):
    keep(store, "Ola", "Tata")
    box = played(lucky_box([Player("Tata"), Player("Mama")]), "choices")
    store.games.start(box)
    keep(store, "Mama", words=[])
    everything = [["Mama"], ["Tata", "Mama"], ["Ola", "Tata"]]
    for filters, expected in [
        ({}, everything),
        ({"game": "lucky-box"}, everything[1:2]),
        ({"player": "TATA"}, everything[1:]),
        ({"player": "Tata", "game": "word-dice"}, everything[2:]),
        ({"player": "Nobody"}, []),
    ]:
        assert (names(store, **filters), store.history.count(**filters)) == (
            expected,
            len(expected),
        )
    [summary] = store.history.page(start=1, limit=1)
    assert (summary.game, summary.finished) == ("lucky-box", True)
    assert tuple(seat.score for seat in summary.seats) == box.state.scores
    assert tuple(at for at, seat in enumerate(summary.seats) if seat.won) == box.state.winners


def test_the_leaderboard_keeps_solo_games_and_bots_apart(store):
    keep(store, "Tata", "Ola", words=["rak", "wrzątek"])
    keep(store, "Ola", Player("Robot", bot="easy"), words=["bąk", "rak", "wrzątek"])
    keep(store, "Tata", words=["bąk", "bąk", "wrzątek"])
    keep(store, "Mama", "Tata", words=["bąk", "bąk"])
    assert board(store) == [("Ola", 2, 2, 29), ("Tata", 1, 0, 5)]
    standings = store.history.leaderboard("word-dice")
    assert [(one.solo_games, one.solo_best) for one in standings] == [(0, None), (1, None)]
    assert store.history.leaderboard("lucky-box") == []


def test_the_leaderboard_measures_solo_word_dice_in_throws_as_practice_does(store):
    ids = {}
    for name, word in (("Ola", "bąk"), ("Tata", "rak"), ("Tata", "wrzątek")):
        match = word_dice([Player(name)])
        while not match.state.finished:
            say(match, word)
        ids[word] = store.games.start(match)

    def bests():
        return [(one.player.name, one.solo_best) for one in store.history.leaderboard("word-dice")]

    assert bests() == [("Tata", 5), ("Ola", 12)]
    assert store.practice.solo_best("word-dice") == (Player("Tata"), 5)
    store.games.delete(ids["wrzątek"])
    assert bests() == [("Ola", 12), ("Tata", 20)]


def test_a_player_who_left_is_shown_as_gone(store):
    match = match_of("Ola", "Tata")
    game = store.games.start(match)
    match.play(Leave(0))
    store.games.save(game, say(match, "wrzątek"))
    [summary] = store.history.page()
    assert [(seat.gone, seat.won) for seat in summary.seats] == [(True, False), (False, True)]


def test_deleting_can_be_undone_until_the_game_is_purged(store, clock):
    keep(store, "Ola", "Tata")
    game = keep(store, "Ola", "Tata", words=["bąk", "rak", "wrzątek"])
    before = board(store)
    store.games.delete(game)
    assert (board(store)[0], store.history.count(), len(names(store))) == (("Ola", 1, 1, 20), 1, 1)
    clock.time += (DAYS_TO_UNDO - 1) * DAY
    store.maintain()
    store.games.undo_delete(game)
    assert board(store) == before
    store.games.delete(game)
    clock.time += (DAYS_TO_UNDO + 1) * DAY
    store.maintain()
    store.games.undo_delete(game)
    assert (store.history.count(), store.history.count(player="Ola")) == (1, 1)


def test_a_record_opened_twice_is_one_game_even_after_playing_on(store):
    seedless = b'{"format": 1, "game": "word-dice", "players": [{"name": "Ola"}], "events": []}'
    first = store.games.adopt(decode(seedless, GAMES))
    store.games.save(first.id, say(first.match, "rak"))
    store.games.delete(first.id)
    again = store.games.adopt(decode(seedless, GAMES))
    assert (again.id, again.match.state.scores, store.history.count()) == (first.id, (5,), 1)


def test_an_exported_game_is_known_under_its_old_and_new_names(store):
    game = keep(store, "Ola", "Tata")
    exported = store.games.load(game).match
    store.players.rename("Ola", "Aleksandra")
    assert store.games.adopt(exported).id == game
    assert store.games.adopt(store.games.load(game).match).id == game
    assert store.games.adopt(match_of("Jaś", "Tata", words=["wrzątek"])).id != game


@pytest.mark.parametrize("garbage", [b"junk", "text", None])
def test_an_unreadable_game_hides_no_other(store, garbage):
    bad, good = keep(store, "Ola"), keep(store, "Tata")
    with closing(sqlite3.connect(store.paths.database)) as db, db:
        db.execute("UPDATE records SET data = ? WHERE game = 1", [garbage])
        db.execute("UPDATE seats SET profile = 7, score = 'x' WHERE game = 1")
        db.execute("UPDATE games SET started = 1e99 WHERE number = 1")
    with pytest.raises(BadInput) as refusal:
        store.games.load(bad)
    assert refusal.value.cause is Cause.DAMAGED
    assert names(store) == [["Tata"], ["Ola"]]
    assert store.games.load(good).match.state.finished
