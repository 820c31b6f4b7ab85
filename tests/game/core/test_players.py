import pytest
from msgspec.structs import replace

from game.catalogue import GAMES
from game.core.errors import BadInput, TableFault
from game.core.players import (
    Helps,
    Hint,
    Leave,
    NameFault,
    Player,
    Rename,
    TakeOver,
    name_fault,
    tidy_name,
    told_apart,
)
from game.core.record import decode, encode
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
def test_a_take_over_and_a_hint_change_only_the_seating_and_are_recorded(table):
    match = table([Player("Ola"), Player("Jaś", token=3)])
    before = match.state
    match.play(TakeOver(1, "medium"))
    match.play(Hint(0))
    state = decode(encode(match), GAMES).state
    assert state.seating.players == (Player("Ola"), Player("Jaś", "medium", token=3))
    assert state.seating.hinted == {0}
    assert replace(state, seating=before.seating) == before


def test_a_record_may_name_only_the_three_levels():
    match = word_dice([Player("Robot", "easy")])
    with pytest.raises(BadInput, match="bot"):
        decode(encode(match).replace(b"easy", b"hard"), GAMES)


@either_game
def test_the_last_player_cannot_leave(table):
    match = table(2)
    match.play(Leave(0))
    with refused(TableFault.LAST_PLAYER):
        match.play(Leave(1))


@either_game
@pytest.mark.parametrize(
    "event", [Leave, Hint, lambda seat: Rename(seat, "Ola"), lambda seat: TakeOver(seat, "easy")]
)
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
        ("\u3164", NameFault.EMPTY),
        ("\u2800\uffa0\ufe0f\u0301", NameFault.EMPTY),
        ("Ja\u200bś\u200d", NameFault.REPEATED),
        ("Babcia\u3164Zosia\u202e", NameFault.REPEATED),
        ("\uff2aaś", NameFault.REPEATED),
        (" BABCIA  zosia", NameFault.REPEATED),
        ("Jas\u0301", NameFault.REPEATED),
    ],
)
def test_a_name_must_be_visible_short_and_new(typed, fault):
    assert name_fault(typed, ["Babcia Zosia", "Jaś"]) is fault


def test_a_name_loses_only_its_stray_spaces():
    assert tidy_name("  Mały \n Jas\u0301 ") == "Mały Jaś"


def test_a_typed_name_loses_what_cannot_be_seen_and_keeps_its_emoji():
    assert tidy_name("\ufeffO\xadla\u200b\u200d \u3164") == "Ola"
    for name in ("Ola \u2764\ufe0f", "\U0001f469\u200d\U0001f467", "\u0639\u200c\u0631"):
        assert tidy_name(name) == name


def test_equal_names_are_told_apart():
    names = ("Ola", "ola\u200b", "Ola (2)", "Ola")
    assert told_apart(names) == ("Ola", "ola\u200b (3)", "Ola (2)", "Ola (4)")
