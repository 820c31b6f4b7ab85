"""From Pause: joining, sitting out, helps and taking a turn back, in the real window."""

from datetime import datetime

import pytest

from game.core.players import Helps, Player
from game.word_dice.host.snapshot import Phase
from tests.game.storage.test_seats import SECOND
from ui.flows.app import screens_of
from ui.i18n import current_language
from ui.views.results.printed_sheet import printed_sheet

FACES = "SKBDFGOE~?"


def notes(family):
    return {card.place.name: card.place.note for card in family.screen.cards}


def newcomer(family, name):
    family.click("Add a player")
    if family.pieces("Someone new"):
        family.click("Someone new")
    family.type(name)


def test_a_newcomer_writes_a_name_chooses_helps_and_waits_through_a_restart(family):
    family.word_dice(FACES)
    family.click("Pause", "Add a player", "Join the game")
    assert "Type a name" in family.text
    family.type("seat 1")
    assert "That name is taken" in family.text
    family.write(family.screen.field, "Ola")
    family.click("Time: +2", "Join the game")
    family.restart()
    family.click("Word Dice: Continue")
    assert notes(family)["Ola"] == "joins after this throw"
    family.click("Go on")
    family.play_until(lambda: family.game.shown.phase is Phase.HAND_OVER)
    assert family.game.shown.seating.players[2] == Player("Ola", helps=Helps(2), token=2)
    assert not family.game.shown.seating.amended


def test_a_remembered_name_brings_its_helps_and_a_latecomer_can_think_again(family):
    ola = Player("Ola", helps=Helps(no_penalty=True), token=7)
    family.store.players.remember(ola)
    table = family.lucky_box([], "123456789", players=2, together=True)
    family.click("Pause")
    newcomer(family, "Ola")
    family.press("Return")
    assert table.controller.view(None).latecomers == (ola,)
    family.click("Go on", "Ola")
    assert family.piece("Ola").accessibleDescription() == "Ola · joins after this round"
    family.click("Pause", "Ola", "Don't join")
    assert "Ola" not in notes(family)


def test_a_latecomer_who_waits_costs_nobody_their_place(family):
    table = family.lucky_box([], "123456789", players=8, together=True)
    before = [each.geometry() for each in table.side_by_side.shown]
    family.click("Pause")
    newcomer(family, "Ola")
    family.press("Return")
    family.click("Go on")
    assert [each.geometry() for each in table.side_by_side.shown] == before


def test_a_full_table_has_no_empty_place(family):
    family.word_dice(FACES, players=10)
    family.click("Pause")
    assert len(notes(family)) == 10 and not family.pieces("Add a player")


def test_a_player_sits_out_and_takes_the_seat_again(family):
    table = family.word_dice(FACES)
    family.click("Pause", "Seat 0", "Sit out")
    assert notes(family)["Seat 0"] == "sitting out" and "Now playing: Seat 1" in family.text
    family.click("Seat 1")
    assert not family.screen.steps
    family.click("Done", "Seat 0", "Take the seat again", "Go on")
    assert table.controller.shown.seating.playing == (0, 1)
    assert table.controller.shown.scores == (0, 0)


def test_a_stand_in_is_marked_has_no_language_and_is_gone_by_the_next_game(family):
    players = [Player("Ola"), Player("Minh", window_language="vi")]
    family.word_dice(FACES, players, target=30)
    family.click("Pause", "Minh", "Leave", "A computer plays on: Easy")
    assert notes(family)["Minh"] == "computer stands in"
    family.click("Go on")
    family.play_until(lambda: family.game.shown.bot_turn)
    assert current_language() == "en"
    match = family.play_to_the_end()
    lines = {row.line.name: row.line.note for row in family.screen.sheet.rows}
    assert lines["Minh"].startswith("computer stood in")
    sheet = printed_sheet(screens_of("word-dice"), match, datetime(2026, 3, 1), {})
    assert "A computer stood in for: Minh." in sheet.toPlainText()
    family.click("Rematch")
    assert not any(player.bot for player in family.game.match.players)
    assert not any(player.bot for player in family.store.players.last_table(solo=False))


def test_helps_change_in_mid_turn_but_only_the_last_choice_counts(family):
    family.word_dice(FACES, target=5)
    family.click("Pause", "Seat 0", "Time: +4", "Time: Usual")
    family.click("Done", "Go on")
    assert not family.game.shown.seating.amended
    family.click("Pause", "Seat 0", "Time: +1", "Done", "Go on")
    assert family.game.shown.sand.runs == 3
    family.play_to_the_end()
    assert "record" not in family.text
    family.click("Home", "History")
    assert "No record (new helps or a second try): Seat 0." in family.text


def test_a_turn_is_taken_back_only_if_the_table_agrees(family):
    table = family.word_dice(FACES)
    family.click("Pause")
    assert not family.pieces("Take back a turn")
    family.click("Go on")
    family.type("kos")
    family.click("End turn", "Pause", "Take back a turn")
    assert "Seat 0 plays" in family.text and "no record" in family.text
    family.press("Return")
    assert table.controller.shown.scores == (5, 0)
    family.click("Take back a turn", "Take it back")
    assert "The turn is taken back. Now playing: Seat 0." in family.text
    assert [seat.score for seat in family.store.history.page()[0].seats] == [0, 0]
    family.click("Go on")
    family.type("bok")
    family.click("End turn")
    assert [turn.word for turn in family.game.shown.turns] == ["bok"]


def test_a_latecomers_head_start_is_a_part_of_their_score(family):
    family.word_dice(FACES, players=1, target=30)
    family.click("Pause")
    newcomer(family, "Ola")
    family.click("Join the game", "Go on")
    match = family.play_to_the_end()
    assert family.screen.sheet.totals == match.state.scores
    (hers,) = (line for line in family.screen.sheet.lines if line.name == "Ola")
    assert dict(hers.parts)["Head start"] == match.state.turns[0].score.total
    rows = screens_of("word-dice").results.details(match.state)
    assert [row[-1] for row in rows if "Ola" in row[0]][-1] == str(match.state.scores[1])


def test_a_solo_game_of_lucky_box_becomes_one_for_two_and_the_coach_reviews_both(family):
    family.lucky_box([], "123456789", together=True)
    family.click("Pause")
    newcomer(family, "Ola")
    family.click("Join the game", "Go on", "Ola")
    match = family.play_to_the_end()
    assert family.screen.sheet.totals == match.state.scores and len(match.state.scores) == 2
    family.click("Coach", "Next player")
    assert family.screen.thinking.result.curve[-1] == match.state.score(1).made
    assert family.screen.thinking.result.mistakes and not family.pieces("Try again")


def test_whoever_is_still_waiting_at_the_end_has_a_seat_in_the_next_game(family):
    family.word_dice(FACES, target=5)
    family.click("Pause")
    newcomer(family, "Ola")
    family.click("Join the game", "Go on")
    assert len(family.play_to_the_end().state.scores) == 2
    family.click("Rematch")
    assert "Ola" in [player.name for player in family.game.match.players]


@pytest.mark.parametrize("game", ["word-dice", "lucky-box"])
def test_stepping_through_shows_a_latecomer_only_from_when_they_came(family, game):
    family.app.open_file(SECOND / f"seats-{game}.ktgame")
    family.settle()
    family.click("Coach", "Step through")
    family.press("Home")
    counts = []
    for _ in range(family.screen.add_on.replay.moves):
        counts.append(len(family.game.shown.seating.players))
        family.press("Right", hasty=True)
    family.press("Home")
    assert counts == sorted(counts) and set(counts) == {2, 3} and not family.pieces("Minh")
