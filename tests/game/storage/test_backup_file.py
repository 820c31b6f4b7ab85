import gzip
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.errors import BadInput, Cause
from game.core.players import Helps, Player, Rename
from game.storage.backup import backup_file
from game.storage.backup.backup_file import decode_backup
from game.storage.backup.reconcile import Restored
from tests.game.storage.evenings import all_in, board, keep, match_of, names, remembered, say


@pytest.fixture
def game(store):
    keep(store, Player("Ola", helps=Helps(no_clock=True), token=3), "Tata")
    store.family_words("pl").add("bziuk")
    store.settings.set("volume", 7)
    return store.games.start(match_of("Tata", "Player 2", words=["rak"]), b"sand")


@pytest.fixture
def backup(store, game, tmp_path):
    store.back_up(tmp_path / "all.ktbackup")
    return tmp_path / "all.ktbackup"


@pytest.fixture
def other(launch, tmp_path):
    return launch(tmp_path / "other laptop")


def test_a_new_laptop_gets_everything_once(store, backup, other):
    assert other.restore(backup) == Restored(games=2, players=2, words=1)
    assert other.restore(backup) == Restored(0, 0, 0)
    assert all_in(other) == all_in(store)


def test_a_laptop_in_use_keeps_all_that_it_had(backup, other):
    keep(other, Player("OLA", token=5), "Mama")
    other.family_words("pl").add("ćmok")
    other.settings.set("volume", 2)
    assert other.restore(backup) == Restored(games=2, players=1, words=1)
    now = all_in(other)
    assert (now["count"], now["words"], now["volume"]) == (3, ["bziuk", "ćmok"], 2)
    assert now["last table"] == [Player("OLA", token=5), Player("Mama")]
    assert board(other)[0] == ("OLA", 2, 2, 20)


@pytest.mark.parametrize(
    ("words", "scores"),
    [
        ([], [(5, 0)]),
        (["rak", "bąk"], [(5, 9)]),
        (["bąk"], [(9, 0), (5, 0)]),
    ],
    ids=["behind", "ahead", "played differently"],
)
def test_a_game_that_both_have_loses_no_move(store, game, backup, words, scores):
    store.games.save(game, match_of("Tata", "Player 2", words=words))
    store.restore(backup)
    assert store.restore(backup).games == 0
    games = store.history.open_games()
    assert [store.games.load(one.id).match.state.scores for one in games] == scores


def test_a_backup_brings_back_a_deleted_game_but_undoes_no_other_change(store, game, backup):
    store.games.delete(game)
    store.players.remove("Tata")
    store.players.rename("Ola", "Aleksandra")
    store.family_words("pl").remove("bziuk")
    assert store.restore(backup) == Restored(games=1, players=0, words=0)
    assert (remembered(store), store.family_words("pl").all()) == (["Aleksandra"], [])
    assert names(store) == [["Tata", "Player 2"], ["Aleksandra", "Tata"]]


def edited(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", Cause.NOT_A_BACKUP),
        (lambda data: gzip.compress(b'{"format": 1}'), Cause.NOT_A_BACKUP),
        (lambda data: data[:-3], Cause.DAMAGED),
        (lambda data: data[:400] + bytes([data[400] ^ 1]) + data[401:], Cause.DAMAGED),
        (edited(b'"finished":false', b'"finished":[]'), Cause.DAMAGED),
        (edited(b'backup":2', b'backup":3'), Cause.NEWER_FORMAT),
    ],
)
def test_a_wrong_file_is_refused_and_changes_nothing(backup, other, spoil, cause):
    before = all_in(other)
    backup.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(BadInput) as refusal:
        other.restore(backup)
    assert (refusal.value.cause, refusal.value.path, all_in(other)) == (cause, backup, before)


def test_any_bytes_give_a_backup_or_bad_input(backup):
    text = gzip.decompress(backup.read_bytes())

    @settings(max_examples=200)
    @given(st.binary(max_size=8), st.integers(0, len(text)), st.integers(0, 8))
    def damage(junk, start, length):
        spoilt = gzip.compress(text[:start] + junk + text[start + length :])
        for data in (junk, b"\x1f\x8b" + junk, spoilt):
            with suppress(BadInput):
                decode_backup(data)

    damage()


def rename_on_the_list(store, game, name):
    store.players.rename("Ala", name)


def rename_at_the_table(store, game, name):
    match = store.games.load(game).match
    match.play(Rename(0, name))
    store.games.save(game, match)


@pytest.mark.parametrize("there", [rename_on_the_list, rename_at_the_table])
@pytest.mark.parametrize("here", [rename_on_the_list, rename_at_the_table])
@pytest.mark.parametrize("shared_by", ["backup", "record"])
def test_a_player_renamed_on_both_laptops_has_the_later_name(
    store, other, tmp_path, there, here, shared_by
):
    theirs, backup = keep(other, "Ala", words=[]), tmp_path / "backup"
    if shared_by == "backup":
        other.back_up(backup)
        store.restore(backup)
    else:
        other.games.note_export(theirs, match := other.games.load(theirs).match)
        store.games.adopt(match)
    [ours] = [one.id for one in store.history.page()]
    there(other, theirs, "Alicja")
    other.games.save(theirs, say(other.games.load(theirs).match, "rak"))
    here(store, ours, "Alusia")
    store.players.remember(alusia := Player("Alusia", helps=Helps(no_clock=True)))
    other.back_up(backup)
    assert store.restore(backup) == Restored(games=1, players=0, words=0)
    assert (store.players.all(), names(store, player="Alusia")) == ([alusia], [["Alusia"]])
    state = store.games.load(ours).match.state
    assert (state.seating.players[0].name, state.scores) == ("Alusia", (5,))


def test_a_seat_handed_over_elsewhere_takes_nobody_from_this_laptop(store, other, tmp_path):
    game, backup = keep(store, "Ala", words=[]), tmp_path / "backup"
    store.back_up(backup)
    other.restore(backup)
    keep(other, "Mama")
    rename_at_the_table(other, game, "Mama")
    other.games.save(game, say(other.games.load(game).match, "rak"))
    other.back_up(backup)
    store.restore(backup)
    assert (remembered(store), names(store)) == (["Ala", "Mama"], [["Mama"], ["Mama"]])
    # The last table is the later of the two.
    assert store.players.last_table(solo=True) == [Player("Mama")]


def test_a_backup_too_large_to_restore_is_not_written(store, game, tmp_path, monkeypatch):
    monkeypatch.setattr(backup_file, "LARGEST_BACKUP", 100)
    with pytest.raises(BadInput) as refusal:
        store.back_up(path := tmp_path / "large.ktbackup")
    assert (refusal.value.cause, path.exists()) == (Cause.TOO_LARGE, False)
