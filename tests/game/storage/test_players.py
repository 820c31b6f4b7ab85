import pytest

from game.core.players import Helps, NameFault, Player, Rename, as_child
from tests.game.storage.evenings import board, keep, match_of, names, remembered, say

LUCJA = Player("Łucja Nguyễn", helps=Helps(no_clock=True), window_language="vi", token=11)


def test_a_player_is_known_in_any_case_and_composition(store, launch):
    keep(store, LUCJA.name)
    keep(store, Player("łUCJA NGUYE\u0302\u0303N", None, LUCJA.helps, "vi", 11), "Player 2")
    store = launch()
    assert store.players.all() == [LUCJA]
    assert store.players.find(" łucja  nguyễn") == LUCJA
    assert store.players.find("Lucja Nguyen") is None


def test_the_last_group_and_the_last_solo_table_are_kept_apart(store):
    table = [Player("Player 1"), LUCJA, Player("Robot", bot="easy")]
    keep(store, "Ola", "Tata", "Mama", "Jaś")
    keep(store, *table)
    keep(store, "Tata")
    store.games.adopt(match_of(LUCJA.name, "Ciocia"))
    assert store.players.last_table(solo=False) == table
    assert store.players.last_table(solo=True) == [Player("Tata")]


def test_stand_ins_and_bots_are_nobody(store):
    keep(store, "Player 1", "gracz 2", "Người chơi 3", Player("Robot", bot="easy"), "Player One")
    assert remembered(store) == ["Player One"]
    assert names(store) == [["Player 1", "gracz 2", "Người chơi 3", "Robot", "Player One"]]


def test_everything_follows_a_rename_even_a_game_in_play(store):
    keep(store, "Ola", "Tata")
    match = match_of("Ola", "Tata")
    game = store.games.start(match)
    assert store.players.rename("ola", " O'la; --") is None
    assert store.games.load(game).match.players[0].name == "O'la; --"
    store.games.save(game, say(match, "wrzątek"))
    assert names(store) == [["O'la; --", "Tata"]] * 2
    assert board(store) == [("O'la; --", 2, 2, 20), ("Tata", 2, 0, 0)]
    assert store.players.last_table(solo=False)[0].name == "O'la; --"


@pytest.mark.parametrize(
    ("typed", "fault", "name"),
    [
        ("TATA", NameFault.REPEATED, "Ola"),
        (" ", NameFault.EMPTY, "Ola"),
        ("Player 2", NameFault.EMPTY, "Ola"),
        ("a" * 21, NameFault.TOO_LONG, "Ola"),
        ("OLA", None, "OLA"),
    ],
)
def test_a_new_name_has_to_be_free_and_a_name(store, typed, fault, name):
    keep(store, "Ola", "Tata")
    assert (store.players.rename("Ola", typed), remembered(store)) == (fault, [name, "Tata"])


def test_a_merge_adds_up_and_counts_a_game_between_the_two_once(store):
    keep(store, "Ola", "Tata")
    keep(store, "Olcia", "Tata", words=["bąk", "rak", "wrzątek"])
    keep(store, "Ola", "Olcia")
    store.players.merge("Olcia", into="Ola")
    assert board(store) == [("Ola", 3, 3, 29), ("Tata", 2, 0, 5)]
    assert names(store, player="Ola") == [["Ola", "Olcia"], ["Ola", "Tata"], ["Ola", "Tata"]]
    assert store.players.last_table(solo=False) == [Player("Ola")]


def test_a_removed_player_leaves_their_games_and_stays_removed(store):
    game = keep(store, "Ola", "Tata", words=[])
    store.players.rename("Ola", "Aleksandra")
    store.players.remove("Aleksandra")
    store.games.save(game, say(store.games.load(game).match, "wrzątek"))
    assert (names(store), board(store)) == ([["Aleksandra", "Tata"]], [("Tata", 1, 0, 0)])
    assert store.players.all() == store.players.last_table(solo=False) == [Player("Tata")]


def test_a_seat_renamed_in_mid_game_counts_for_its_new_name(store):
    keep(store, "Tata")
    match = match_of("Player 1", "Olla", "Tata")
    game = store.games.start(match)
    for seat, name in enumerate(["Jaś", "Ola", "Mama"]):
        match.play(Rename(seat, name))
        store.games.save(game, match)
    store.games.save(game, say(match, "wrzątek"))
    assert remembered(store) == ["Jaś", "Mama", "Ola", "Tata"]
    assert (board(store)[0], store.history.count(player="Tata")) == (("Jaś", 1, 1, 20), 1)
    assert [one.name for one in store.players.last_table(solo=False)] == ["Jaś", "Ola", "Mama"]
    store.players.rename("Jaś", "Jan")
    assert store.games.load(game).match.state.seating.players[0].name == "Jan"


def test_a_child_who_first_plays_alone_is_remembered_with_no_clock(store):
    zosia = as_child(Player("Zosia"), child=True)
    keep(store, zosia)
    assert store.players.find("Zosia") == zosia
    keep(store, as_child(zosia, child=False))
    assert store.players.find("Zosia") == Player("Zosia")
