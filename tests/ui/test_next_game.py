"""What the result offers, and the evening's tally."""

import pytest

from game.core.players import Player
from tests.ui.scenes.tours import crowd, finish, lucky_box_until, show_result
from tests.ui.test_evening import names
from tests.ui.test_history import win
from ui.views.results.result import Result

THREE = [Player("Ola"), Player("Jan"), Player("Minh")]


def test_in_each_rematch_the_next_seat_starts(family):
    family.app.open_game(win(family, "Ola", "Jan", "Minh"))
    family.click("Rematch")
    assert names(family) == ["Jan", "Minh", "Ola"] and "Jan, your turn" in family.text
    family.play_to_the_end()
    family.click("Rematch")
    assert names(family) == ["Minh", "Ola", "Jan"]


@pytest.mark.parametrize(
    ("pace", "first"),
    [({}, "Jan"), ({"round_by_round": True}, "Jan"), ({"together": True}, "Ola")],
)
def test_hands_that_lie_side_by_side_keep_their_places(family, pace, first):
    show_result(family, lucky_box_until(THREE, lambda state: False, **pace))
    family.click("Rematch")
    assert names(family)[0] == first


def test_the_same_people_go_on_to_the_other_game_or_change(family):
    game = win(family, "Ola", "Jan")
    win(family, "Ewa", "Minh")
    family.app.open_game(game)
    family.click("Change players", "Back")
    assert isinstance(family.screen, Result)
    family.click("Change players", "Add a player", "Minh: Choose", "Start")
    assert family.game.match.rules.name == "word-dice" and names(family) == ["Ola", "Jan", "Minh"]
    family.app.open_game(game)
    family.click("Lucky Box", "Start")
    assert family.game.match.rules.name == "lucky-box" and names(family) == ["Ola", "Jan"]


def test_the_other_game_is_not_offered_to_more_than_it_seats(family):
    show_result(family, lucky_box_until(crowd(11), lambda state: False))
    assert not family.pieces("Word Dice") and family.pieces("Change players")


def test_the_tally_covers_both_games_and_waits_for_the_winner(family):
    match = lucky_box_until(THREE, lambda state: False)
    (winner,) = (THREE[seat].name for seat in match.state.winners)
    win(family, winner, "Ewa")
    family.restart()
    finish(family, match)
    assert not family.screen.tonight.isVisible()
    family.wait(30)
    family.click(f"Tonight: 2 games. {winner}: 2 wins")
    first, *_, last = (row.entry for row in family.screen.list.rows)
    assert (first.title, first.figure) == (winner, "2 wins")
    assert first.note == "Word Dice: 1 · Lucky Box: 1"
    assert str(first.detail).startswith("The game's longest word: “kos” · ")
    assert (last.title, last.figure) == ("Ewa", "") and "0 wins" not in family.text
