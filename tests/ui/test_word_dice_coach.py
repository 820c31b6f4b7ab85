"""The coach's review of Word Dice, and trying a throw again."""

import pytest

from game.core.players import Player
from game.word_dice.events import NoWord, Reroll, Roll, Word
from tests.game import table
from tests.ui.scenes.tours import show_result

# The best everyday word scores 16, and the best of all 20.
PLANETS = Roll(tuple("PLANETSQXU"))
CAMEL = Roll(tuple("CAWELQXJQX"))


def review(family, *events, players=1, target=10):
    seats = [Player(name) for name in ("Ola", "Jan")[:players]]
    match = table.word_dice(seats, language="en", target=target)
    for event in events:
        match.play(event)
    show_result(family, match)
    family.click("Coach")
    return family.screen


@pytest.fixture
def coach(family):
    return review(family, CAMEL, Word("ace"), PLANETS, Word("planet"))


def ways(coach):
    return [row.text() for row in coach.throw.ways]


def test_the_review_leads_with_the_costliest_habit_and_names_no_word_until_asked(family, coach):
    assert "Your costliest habit\nMissing the plural" in family.text
    assert [row.accessibleName() for row in coach.habits.rows] == [
        "Missing the plural: −4",
        "Not turning dice: −2",
        "Stopping too soon: −1",
    ]
    assert "Throw 2: planet +12" in family.text and "planets" not in family.text
    assert ways(coach)[0] == "The plural of your word was there. 7 letters: 16 points"
    family.click("Show the words")
    assert ways(coach)[0] == "The plural of your word was there. planets: 16 points"
    family.click(coach.habits.rows[1])
    assert ways(coach)[1] == "Turn a die: W is M, and Z is N. 5 letters: 8 points"


def test_another_try_shows_the_target_and_keeps_the_answer_until_it_is_reached(family, coach):
    family.click("Previous throw", "Try again")
    assert "Find a word for 8 points" in family.text
    family.type("lace")
    family.click("End turn")
    assert "The target is 8, and you scored 6." in family.text and "camel" not in family.text
    assert family.store.practice.next_puzzle_day("word-dice")
    family.press("Return")
    assert family.screen.title.text() == "Another try" and "camel" not in family.text


def test_another_try_says_when_the_best_has_been_found(family, coach):
    family.click("Try again")
    family.type("planets")
    family.press("Return")
    assert "You have reached the target!" in family.text and "Try for more" not in family.text
    assert "No everyday word beats planets. Look for a rarer one, for 20" in family.text
    family.type("quetzals")
    family.press("Return")
    assert "You found it!" in family.text and not family.pieces("Try again")
    family.press("Return")
    assert family.screen is coach and family.store.history.count() == 1


def test_someone_who_had_the_best_everyday_word_aims_for_the_best_of_all(family):
    coach = review(family, PLANETS, Word("planets"), players=2)
    assert "No everyday word beats that!" in family.text and not coach.habits.rows
    family.click("Try again")
    assert "Find a word for 20 points" in family.text
    family.click("Back", "Next player")
    assert "This player had no turn." in family.text and not family.pieces("Replay these throws")


def test_a_habit_is_practised_on_its_own_throws(family):
    review(family, CAMEL, NoWord(), CAMEL, NoWord(), *[PLANETS, Word("quetzals")] * 3)
    assert "Your costliest habit\nFinding no word" in family.text
    family.click("Practise this")
    assert family.screen.title.text() == "Another try"


@pytest.mark.parametrize(
    ("rerolls", "verdict"),
    [
        ([], "The ? went unused. Throwing "),
        ([Reroll(9, "*")], "The ? was well used, on ?."),
        ([Reroll(7, "E")], "The ? on E averages "),
    ],
)
def test_the_review_judges_the_use_of_the_question_mark(family, rerolls, verdict):
    review(family, Roll(tuple("PLNTQXAE~?")), *rerolls, Word("plant"), target=5)
    assert verdict in family.text


def test_statistics_chart_the_habits(family, coach):
    family.window.go_home()
    family.click("Word Dice: Practise", "Progress")
    assert "Missing the plural: 4" in family.text
