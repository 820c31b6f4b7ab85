"""What is accepted opens again, what is refused leaves no trace, and nothing is replayed twice."""

import dataclasses

import pytest

from game.catalogue import GAMES
from game.core import record
from game.core.disk import LARGEST_FILE
from game.core.errors import BadInput, Cause
from game.core.players import Rename
from game.storage.rows import packing
from game.word_dice.rules import WORD_DICE
from tests.game.long_records import written
from tests.game.storage.accidents import change
from tests.game.storage.evenings import all_in, keep, match_of, names, say


def test_a_record_that_grows_past_the_limit_when_stored_opens_again(store, launch, tmp_path):
    room = LARGEST_FILE - len(written("word-dice", 1, [], seed=""))
    (path := tmp_path / "full.ktgame").write_bytes(written("word-dice", 1, [], seed="x" * room))
    saved = store.games.adopt(record.load(path, GAMES))
    store.games.save(saved.id, say(saved.match, "rak"))
    store.back_up(tmp_path / "backup")
    other = launch(tmp_path / "other")
    other.restore(tmp_path / "backup")
    for one in (launch(), other):
        again = one.games.adopt(record.load(path, GAMES))
        assert (again.id, again.match.state.scores, one.history.count()) == (saved.id, (5,), 1)
    # As a file it could not be opened, so the one that is there stays.
    with pytest.raises(BadInput) as refusal:
        record.save(path, saved.match)
    assert (refusal.value.cause, path.stat().st_size) == (Cause.TOO_LARGE, LARGEST_FILE)


@pytest.mark.parametrize("way", ["start", "adopt"])
@pytest.mark.parametrize(
    ("match", "cause"),
    [(match_of("Ola", seed="x" * 2000), Cause.TOO_LARGE), (match_of("O" * 61), Cause.BAD_NAME)],
)
def test_a_game_that_could_not_be_opened_is_not_stored(store, monkeypatch, way, match, cause):
    monkeypatch.setattr(packing, "LARGEST_STORED", 2000)
    before = all_in(store)
    with pytest.raises(BadInput) as refusal:
        getattr(store.games, way)(match)
    assert (refusal.value.cause, all_in(store)) == (cause, before)


def test_a_stored_record_is_never_taken_for_another_encoding(store):
    # In Windows-1250 these two bytes are ÓŁ.
    game = store.games.start(match_of("Ola", seed="ӣ"))
    assert store.games.load(game).match.seed == "ӣ"


def test_a_record_whose_stored_game_is_unreadable_is_added_once(store):
    keep(store, "Ola")
    change(store.paths.database, "UPDATE records SET data = x'00'")
    ids = {store.games.adopt(match_of("Ola", words=["wrzątek"])).id for _ in range(3)}
    assert (len(ids), store.history.count()) == (1, 2)


def test_opening_a_game_replays_it_once_even_under_new_names(store, monkeypatch):
    applied = []

    def apply(state, event):
        applied.append(event)
        return WORD_DICE.apply(state, event)

    match = match_of("ola", "Tata", words=["rak", "bąk"])
    match.play(Rename(1, "mama"))
    keep(store, "Ola", "Mama")
    monkeypatch.setitem(GAMES, WORD_DICE.name, dataclasses.replace(WORD_DICE, apply=apply))
    for _ in ("new", "stored already"):
        saved = store.games.adopt(record.decode(record.encode(match), GAMES))
    store.players.rename("Ola", "Aleksandra")
    loaded = store.games.load(saved.id).match
    assert applied == 3 * list(match.events)
    assert [one.name for one in saved.match.state.seating.players] == ["Ola", "Mama"]
    assert names(store)[0] == [one.name for one in loaded.state.seating.players]
    replayed = record.decode(record.encode(loaded), GAMES)
    assert all(loaded.state_before(at) == replayed.state_before(at) for at in range(6))
