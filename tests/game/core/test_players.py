import pytest

from game.core.errors import TableFault
from game.core.players import Helps, Leave, NameFault, Player, Rename, name_fault, tidy_name
from tests.game.table import lucky_box, refused, word_dice

either_game = pytest.mark.parametrize("table", [word_dice, lucky_box])


@either_game
def test_a_renamed_player_keeps_their_seat_and_helps(table):
    helps = Helps(extra_runs=1)
    match = table([Player("Ola"), Player("Jas", helps=helps)])
    players = match.play(Rename(1, "Jaś")).seating.players
    assert players == (Player("Ola"), Player("Jaś", helps=helps))


@either_game
def test_nobody_moves_up_a_seat_when_a_player_leaves(table):
    seating = table(3).play(Leave(1)).seating
    assert seating.present == (0, 2)
    assert seating.players[2].name == "Seat 2"


@either_game
def test_the_last_player_cannot_leave(table):
    match = table(2)
    match.play(Leave(0))
    with refused(TableFault.LAST_PLAYER):
        match.play(Leave(1))


@either_game
@pytest.mark.parametrize("event", [Leave, lambda seat: Rename(seat, "Ola")])
def test_an_event_must_name_someone_at_the_table(table, event):
    match = table(3)
    match.play(Leave(0))
    with refused(TableFault.PLAYER_HAS_LEFT):
        match.play(event(0))
    for seat in (-1, 3):
        with refused(TableFault.NO_SUCH_PLAYER):
            match.play(event(seat))


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("<b>&Ola", None),
        ("x" * 20, None),
        ("e\u0328" * 20, None),
        ("x" * 21, NameFault.TOO_LONG),
        ("", NameFault.EMPTY),
        (" \t\u200b", NameFault.EMPTY),
        (" BABCIA  zosia", NameFault.REPEATED),
        ("Jas\u0301", NameFault.REPEATED),
    ],
)
def test_a_name_must_be_visible_short_and_new(typed, fault):
    assert name_fault(typed, ["Babcia Zosia", "Jaś"]) is fault


def test_a_name_loses_only_its_stray_spaces():
    assert tidy_name("  Mały \n Jas\u0301 ") == "Mały Jaś"
