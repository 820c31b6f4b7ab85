"""From Home to the winner, and the comings and goings in between."""

import pytest

from game.catalogue import GAMES
from game.core import record
from game.core.players import Helps
from game.word_dice.events import Options
from ui.flows.app import ALL_SCREENS
from ui.views.results.result import Result
from ui.views.setup.setup import Setup
from ui.views.table.table import Table


def names(family):
    return [player.name for player in family.game.match.state.seating.players]


@pytest.mark.parametrize("how", ["Play together", "Practise"])
@pytest.mark.parametrize("game", ["Word Dice", "Lucky Box"])
def test_the_defaults_start_a_game_that_plays_to_its_result(family, game, how):
    family.click(f"{game}: {how}", *["Play a game"] * (how == "Practise"), "Start")
    match = family.game.match
    family.play_until(lambda: isinstance(family.screen, Result))
    family.press("Return", hasty=True)
    assert isinstance(family.screen, Result)
    family.wait(20)
    state = record.decode(record.encode(match), GAMES).state
    lines = [row.line for row in family.screen.sheet.rows]
    assert state.finished and len(lines) == (1 if how == "Practise" else 2)
    assert {line.seat: line.total for line in lines} == dict(enumerate(state.scores))
    assert lines[0].seat in state.winners and lines[0].name in family.screen.headline.text()
    family.press("Return")
    assert set(family.game.match.players) == set(match.players)
    assert family.game.match.seed != match.seed


def test_a_round_by_round_game_plays_to_its_result(family):
    family.click("Lucky Box: Play together", "Pace: Round by round", "Start")
    assert family.play_to_the_end().options.round_by_round


def test_the_youngest_starts_and_the_others_follow_clockwise(family):
    family.click("Word Dice: Play together", "Add a player")
    family.type("Zosia")
    family.write(family.screen.cards[0].field, "  Dziadek   Jan ")
    family.click("Zosia: Place card", "Youngest: goes first", "Done", "Start")
    assert names(family) == ["Zosia", "Dziadek Jan", "Player 2"]


def test_set_up_choices_house_rules_and_helps_reach_the_record(family):
    family.click("Word Dice: Play together", "Words: Polish", "Runs of sand: 3", "Target: 150")
    family.click("House rules", "Reaching the target: Last round", "One ogonek serves: One letter")
    family.click("Finding no word: −5", "A run of sand: 45", "Done", "Player 2: Place card")
    family.click("Time: No clock", "Words that count: Any word", "Language: Polski")
    family.click("Done", "Start")
    match = record.decode(record.encode(family.game.match), GAMES)
    assert match.options == Options("pl", 150, True, False, 5, 3, 45)
    assert match.players[1].helps == Helps(no_clock=True, any_word=True)
    assert match.players[1].window_language == "pl"


def test_the_printed_rules_are_one_click_away(family):
    family.click("Word Dice: Play together", "House rules", "Finding no word: 0")
    family.click("A run of sand: 15", "Play by the printed rules", "Done", "Start")
    assert family.game.match.options == Options("en")


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("", "Type a name"),
        (" \u200b", "Type a name"),
        ("pLAYER 1", "That name is taken"),
        ("x" * 21, "At most 20 letters"),
    ],
)
def test_a_bad_name_gets_a_hint_beside_its_field(family, name, hint):
    family.click("Lucky Box: Play together")
    card = family.screen.cards[1]
    family.write(card.field, name)
    family.click("Start")
    assert isinstance(family.screen, Setup) and card.field.hasFocus()
    assert card.hint.isVisible() and card.hint.text() == hint


@pytest.mark.parametrize("name", ["<b>&Ola", "{name} %n *a* ^b^"])
def test_a_name_shows_exactly_as_typed(family, name):
    family.click("Word Dice: Play together")
    family.write(family.screen.cards[0].field, name)
    family.click("Target: 30", "Start")
    assert f"{name}, your turn" in family.text
    family.click("Back")
    assert f"Word Dice with {name} and Player 2" in family.text
    family.click("Word Dice: Continue", "Go on")
    family.play_to_the_end()
    assert f"{name}, " in family.text


@pytest.mark.parametrize("screens", ALL_SCREENS, ids=lambda screens: screens.rules.name)
def test_a_table_seats_no_more_than_its_game_allows(family, screens):
    family.app.set_up(screens, solo=True)
    family.click(*["Add a player"] * 13)
    family.click("Start")
    assert len(set(names(family))) == screens.rules.most_players


def test_a_player_is_renamed_in_mid_turn(family):
    family.lucky_box([], "123456789", players=2)
    family.click(family.square(0, 0), "Pause", "Seat 0")
    family.write(family.screen.field, "Seat 1")
    family.click("Done")
    assert "That name is taken" in family.text
    family.type("0")
    family.click("Done", "Go on", "Erase")
    assert "Seat 10, mark the 1" in family.text


def test_two_seats_never_end_up_with_one_name(family):
    family.lucky_box([], "123456789", players=2)
    family.click("Pause", "Seat 0")
    family.write(family.screen.field, "")
    family.click("Back", "Seat 1")
    family.write(family.screen.field, "Seat 0")
    family.click("Back", "Go on")
    assert names(family) == ["Seat 0", "Seat 1"]


def test_a_lesson_in_the_middle_of_set_up_keeps_the_names(family):
    family.click("Lucky Box: Play together")
    family.write(family.screen.cards[0].field, "Zosia")
    family.click("Learn to play", "Skip the lesson", "Start")
    assert names(family) == ["Zosia", "Player 2"]


def leave(family, seat):
    family.click("Pause", f"Seat {seat}", "Leave", "Leave the game")
    while not isinstance(family.screen, Table | Result):
        family.click(family.screen.gold())


def test_the_cup_passes_on_when_its_holder_leaves(family):
    family.word_dice("SKBDFGOE~?", players=3, target=30)
    leave(family, 0)
    assert "Seat 1, your turn" in family.text
    match = family.play_to_the_end()
    assert not match.state.turns_of(0)
    assert family.screen.sheet.rows[-1].line.note == "has left"


def test_leaving_can_end_the_last_round(family):
    family.word_dice("SKBDFGOE~?", target=5, finish_round=True)
    family.type("kos")
    family.click("End turn", "Next: Seat 1")
    leave(family, 1)
    assert family.screen.headline.text() == "Seat 0 wins!"


def test_moons_are_scored_among_those_who_finish(family):
    family.lucky_box([], "123456789", players=3)
    family.click(family.square(0, 0), "Done")
    leave(family, 1)
    assert "Seat 2, mark the 1" in family.text
    state = family.play_to_the_end().state
    assert min(state.score(seat).moons for seat in (0, 2)) >= 0
    assert max(state.score(seat).moons for seat in (0, 2)) == 6
