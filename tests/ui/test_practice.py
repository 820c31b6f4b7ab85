"""The coach's review, trying again, puzzles, the daily deal, drills and statistics."""

from datetime import timedelta

import pytest
from PySide6.QtGui import QGuiApplication

from game.core.players import Player
from game.core.topic import Topic
from game.lucky_box.events import Numbers
from game.word_dice.coach.hints import hint_word
from game.word_dice.events import Roll
from tests.game import table
from tests.ui.family import Family
from tests.ui.scenes import lucky_box_until, show_result
from ui.views.outcome import OutcomeScreen

OLA = [Player("Ola")]


def a_poor_word_game(family, players=OLA):
    """One throw, on which `rak` is all that was found."""
    family.word_dice("WRZTKBAE~*", players, target=5)
    family.type("rak")
    family.click("End turn", "See the result")


def finish(family):
    family.play_until(lambda: isinstance(family.screen, OutcomeScreen))


def test_the_word_review_sets_each_throw_against_the_best_and_it_can_be_tried_again(family):
    a_poor_word_game(family, [*OLA, Player("Jan")])
    family.click("Coach")
    assert "rak 5\neveryday: " in family.text
    family.click("Next player")
    assert "This player had no turn." in family.text
    family.click("Previous player")
    family.click(family.screen.list.rows[0].buttons[0])
    finish(family)
    assert "Better than before!" in family.text and "Before: 5" in family.text
    family.click("Done")
    assert family.screen.title.text() == "Coach" and family.store.history.count() == 1


@pytest.mark.parametrize(("button", "rerolls"), [("Replay these throws", True), ("again", False)])
def test_a_replay_has_its_reroll_but_a_single_throw_is_tried_as_it_lay(family, button, rerolls):
    family.word_dice("WRZTKBAE~?", OLA, target=10)
    family.game.fixed_deal = [Roll(tuple("WRZTKBAE~*"))]
    for step in ("Throw the dice", "See the result"):
        family.type("rak")
        family.click("End turn", step)
    family.click("Coach")
    family.click(family.screen.list.rows[0].buttons[0] if button == "again" else button)
    family.click("Throw the dice")
    assert family.game.may_reroll is rerolls
    family.click(family.die("?"), family.die("B"), "Clear")
    finish(family)
    assert "Better than before!" in family.text


def test_the_card_review_adds_up_and_shows_its_mistakes_on_the_chart_and_the_cards(family):
    match = lucky_box_until([*OLA, Player("Jan")], lambda state: False, hoarding=True)
    show_result(family, match)
    family.click("Coach", "Next player")
    coach = family.screen
    assert coach.slip.text().endswith(f"Total: {match.state.scores[1]}")
    assert coach.chart.text().endswith(f", {match.state.scores[1]}")
    assert all(card.isVisible() for card in coach.mistakes)
    assert family.text.count("Played: ") == family.text.count(". Better: ") == 3
    mistake = coach.study.result.mistakes[0]
    family.click("1: Try again")
    assert family.game.sheet().cards == mistake.sheet.cards
    finish(family)
    assert "The expert: " in family.text


def test_a_whole_deal_is_replayed_with_the_same_numbers(family):
    match = lucky_box_until(OLA, lambda state: False, hoarding=True)
    show_result(family, match)
    family.click("Coach", "Replay this deal")
    again = family.game.match
    finish(family)
    numbers = [[e for e in each.events if isinstance(e, Numbers)] for each in (match, again)]
    assert numbers[0] == numbers[1]
    assert f"Now: {again.state.scores[0]}, Before: {match.state.scores[0]}" in family.text


def test_leaving_the_coach_while_it_thinks_is_harmless(family):
    show_result(family, lucky_box_until(OLA, lambda state: False))
    family.screen.coach.click()
    assert "The coach is thinking" in family.text
    family.window.pop()
    family.settle()
    assert "Well played" in family.text


def test_a_missed_word_comes_back_as_a_puzzle_until_it_is_found(family):
    def puzzles():
        family.window.go_home()
        family.click("Word Dice: Practise", "Puzzles")

    a_poor_word_game(family)
    puzzles()
    assert "The next one comes back on" in family.text
    family.clock.day += timedelta(days=1)
    puzzles()
    assert "".join(family.game.state.throw.faces) == "WRZTKBAE~*"
    word = hint_word(family.game.state.throw).word
    family.type("rak")
    family.click("End turn", "See the result")
    assert f"There was “{word}”" in family.text
    family.clock.day += timedelta(days=1)
    puzzles()
    family.type(word)
    family.click("End turn", "See the result")
    assert "You found it!" in family.text
    family.clock.day += timedelta(days=1)
    puzzles()
    assert "No puzzles today" in family.text


def test_a_costly_move_comes_back_as_a_puzzle_that_the_hint_solves(family):
    family.app.play(table.lucky_box(OLA))
    family.play_to_the_end()
    family.clock.day += timedelta(days=1)
    family.click("Home", "Lucky Box: Practise", "Puzzles", "Hint", "More help")
    while hinted := family.screen.pointer.target():
        family.click(hinted)
        if isinstance(family.screen, OutcomeScreen):
            break
    finish(family)
    assert "You found it!" in family.text


@pytest.mark.parametrize("game", ["Word Dice", "Lucky Box"])
def test_the_daily_deal_is_the_same_on_another_laptop_and_is_played_once(family, game):
    def luck(match):
        return next(event for event in match.events if isinstance(event, Roll | Numbers))

    family.click(f"{game}: Practise", "Daily deal")
    match = family.play_to_the_end()
    assert "Daily deal: 1 day in a row." in family.text
    family.click("Copy the result")
    assert QGuiApplication.clipboard().text().startswith(f"Kitchen Table · {game} · ")
    family.click("Home", f"{game}: Practise", "Daily deal")
    assert "Well played" in family.text and family.store.history.count() == 1
    other = Family()
    try:
        other.clock.day = family.clock.day
        other.click(f"{game}: Practise", "Daily deal")
        other.play_until(
            lambda: any(isinstance(e, Roll | Numbers) for e in other.game.match.events)
        )
        assert luck(other.game.match) == luck(match)
    finally:
        other.go_away()


def test_a_solo_result_tells_of_the_personal_best_unless_hints_were_used(family):
    a_poor_word_game(family)
    assert "A personal best!" in family.text
    a_poor_word_game(family)
    assert "Your best: 1 throw." in family.text
    family.word_dice("WRZTKBAE~*", OLA, target=5)
    family.type("rak")
    family.click("Hint", "End turn", "See the result")
    assert "sets no record" in family.text


def test_solo_word_dice_is_played_with_or_without_the_clock(family):
    for door, timed in (("Solo, no clock", False), ("Solo", True)):
        family.click("Word Dice: Practise", door, "Start")
        assert family.game.timed is timed
        family.click("Back")


@pytest.mark.parametrize("game", ["Word Dice", "Lucky Box"])
def test_the_drill_checks_an_answer_shows_the_sum_and_remembers_a_slip(family, game):
    family.click(f"{game}: Practise", "Scoring drill")
    drill = family.screen.drill
    family.type("many")
    family.press("Return")
    assert family.bubble == "Type the score as a number."
    family.write(family.screen.field, str(drill.total))
    family.press("Return")
    family.press("Return", hasty=True)
    assert "Right!" in family.text and f"Total: {drill.total}".replace("-", "−") in family.text
    family.press("Return")
    before = sum(drill.weights.values())
    family.type("99")
    family.press("Return")
    assert "not 99" in family.text and "1 right out of 2" in family.text
    assert sum(family.store.settings.get("drill", {}, dict[Topic, float]).values()) > before


def test_the_word_finder_judges_a_word_and_lists_the_best(family):
    family.click("Word Dice: Practise", "Word finder", "Words: Polish")
    family.write(family.screen.faces, "wrz tkb ae")
    assert "Faces needed: 10. Found: 8." in family.text
    family.type("~?")
    family.write(family.screen.word, "BĄK")
    assert "bąk: 1 + 4 ogonek + 4 no joker = 9" in family.text
    assert not family.screen.list.rows
    family.press("Return")
    best = family.screen.list.rows[0].entry
    assert (best.title, best.figure) == ("wrzątek", "20")


def test_statistics_say_how_to_start_and_then_chart_the_games(family):
    family.click("Word Dice: Practise", "Statistics")
    assert "Finish a game under your own name" in family.text
    a_poor_word_game(family)
    family.click("Home", "Word Dice: Practise", "Statistics")
    assert "Points a turn: 5" in family.text and "Best words rak: 5" in family.text
    assert "Length: 1" in family.text and "No joker: 4" in family.text
