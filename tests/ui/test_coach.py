"""Lucky Box's review: habits, the chart, trying a move again, and stepping through a game."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from game.core.players import Player
from game.lucky_box.cards import Bonus
from game.lucky_box.coach.reasons import Reason, Why
from game.lucky_box.events import Keep, Numbers
from tests.game.lucky_box.coach.bot_games import random_game, solo_game
from tests.game.lucky_box.coach.plain_player import RULES
from tests.ui.scenes.tours import lucky_box_until, show_result
from tests.ui.support.family import LEFT, PLAIN
from ui.views.practice.habits import whole_points
from ui.views.practice.outcome import OutcomeScreen
from ui.wording.lucky_box_coach import better_move, grade, moment, why_in_words

OLA = [Player("Ola")]


@pytest.fixture
def coach(family):
    show_result(family, lucky_box_until(OLA, lambda state: False, hoarding=True))
    family.click("Coach")
    return family.screen


def on_show(coach):
    return coach.thinking.result.decisions[coach.at - 1]


def finish(family):
    family.play_until(lambda: isinstance(family.screen, OutcomeScreen))


def test_the_review_leads_with_the_costliest_habit_and_accounts_for_every_point(family):
    match = lucky_box_until([*OLA, Player("Jan")], lambda state: False, hoarding=True)
    show_result(family, match)
    family.click("Coach", "Next player")
    coach, sheet = family.screen, match.state.sheets[1]
    found = coach.thinking.result
    assert coach.breakdown.text().endswith(f"Total: {match.state.scores[1]}")
    assert coach.chart.text().endswith(f", {match.state.scores[1]}")
    lost = [int(row.accessibleName().partition("−")[2]) for row in coach.habits.rows]
    assert sum(lost) == -round(found.skill)
    assert f"Lightning left: {sheet.lightning} (" in family.text
    for row, (habit, _) in zip(coach.habits.rows[1::-1], found.habits[1::-1], strict=True):
        family.click(row)
        assert on_show(coach) is found.losses_to(habit)[0]
    assert (
        f"Your costliest habit\n{coach.habits.rows[0].accessibleName().split(':')[0]}"
        in family.text
    )
    family.click(coach.habits.rows[0])
    assert on_show(coach) is found.losses_to(habit)[1]


def test_every_point_of_the_chart_can_be_clicked(family, coach):
    for decision in coach.thinking.result.decisions:
        QTest.mouseClick(
            coach.chart, LEFT, PLAIN, QPoint(round(coach.chart.across(decision.step)), 60)
        )
        assert on_show(coach) is decision
        found = decision.judgement
        assert coach.moves.reason.text() == f"Better: {why_in_words(found.why)}" * found.improvable
    assert not coach.moves.later.isEnabled()
    family.click("Previous move")
    assert coach.at == decision.step - 1


def test_a_move_is_named_by_its_flip_and_its_number(family):
    show_result(family, match := solo_game("easy"))
    family.click("Coach")
    numbers = [event for event in match.events if isinstance(event, Numbers)][3].values
    names = [moment(one.judgement) for one in family.screen.thinking.result.decisions]
    assert f"Round 4, flip 8: the {numbers[7]}" in names and names[0] == "Round 1, the draft"


def test_try_again_judges_the_one_move(family, coach):
    early = next(one for one in coach.thinking.result.decisions[1:] if one.judgement.cost)
    found = early.judgement
    coach.chart.picked.emit(early.step)
    family.click("Try again")
    assert family.game.shown.hand.sheet.cards == found.sight.sheet.cards
    tried = family.game.match
    finish(family)
    assert not tried.state.finished and "Played: " in family.text


def test_the_costliest_habit_is_practised_on_ones_own_mistakes(family, coach):
    found = coach.thinking.result
    first, second, *_ = found.losses_to(found.habits[0][0])
    family.press("Return")
    assert family.screen.title.text() == "Another try"
    best = first.judgement.best.move
    if isinstance(best, Keep):
        family.click(*(c for c in family.hand().hand.offered if c.card.id in best.cards))
    else:
        family.click("Hint", "More help")
        while not family.game.shown.hand.chain and (hinted := family.hand().pointer.target()):
            family.click(hinted)
    finish(family)
    assert ("You found it!" if isinstance(best, Keep) else "Found, with a hint") in family.text
    family.press("Return")
    assert family.game.shown.hand.sheet == second.judgement.sight.sheet


def test_a_faultless_game_has_no_habit_to_practise(family):
    show_result(family, solo_game("expert"))
    family.click("Coach")
    assert "no costly habit" in family.text and family.screen.gold() is family.screen.replay


def test_stepping_through_gives_each_moves_loss_and_the_better_move(family, coach):
    decisions = coach.thinking.result.decisions
    family.click("Back", "Step through")
    for decision in decisions[:14]:
        words = f"{grade(decision.judgement)} {better_move(decision.judgement)}"
        assert family.screen.add_on.remark.text() == words.strip()
        family.click("Next move")


def test_stepping_through_word_dice_names_the_word_that_was_missed(family):
    family.word_dice("KITCHENQQQ", OLA, target=5, language="en")
    family.type("kite")
    family.click("End turn", "See the result", "Step through")
    assert not family.screen.add_on.remark.text()
    family.click("Next move")
    assert family.screen.add_on.remark.text() == "Ola: “kitchen” scores 10 more"


def test_statistics_draw_the_habits_and_the_experts_line_for_one_kind_of_game(family):
    solo = lucky_box_until(OLA, lambda state: False, hoarding=True)
    together = lucky_box_until([*OLA, Player("Jan")], lambda state: False)
    for match in together, solo:
        family.store.games.start(match)
    family.click("Lucky Box: Practise", "Progress")
    assert f"Final score: {solo.state.scores[0]}. The expert: 7" in family.text
    assert "Hoarding lightning: " in family.text
    family.click("Games: With others")
    assert f"Final score: {together.state.scores[0]}. The expert: 6" in family.text


@pytest.mark.parametrize(
    ("why", "words"),
    [
        (
            Why(Reason.EARNS_STAR, 9, 4, both_fill=True),
            "Both fill a card. It earns a third star: 9 points instead of 4.",
        ),
        (
            Why(Reason.NEARS_LINE, 1, 2, Bonus.FIVE),
            "It sets up a bonus 5: 1 mark to go instead of 2.",
        ),
        (Why(Reason.STARTS_CHAIN, 3, 1), "It makes 3 marks instead of 1."),
    ],
)
def test_a_reason_gives_both_figures(family, why, words):
    assert why_in_words(why) == words


def test_rounded_losses_keep_their_sum_and_their_order():
    assert whole_points([2.45, 2.4, 0.3]) == [3, 2, 0]


@pytest.mark.parametrize(("game", "crowned"), [(random_game, False), (solo_game, True)])
def test_alone_the_lowest_rank_gets_no_crown(family, game, crowned):
    match = game("expert") if crowned else game(number=1)
    assert (match.state.scores[0] >= 45) is crowned
    show_result(family, match)
    assert family.screen.spotlight.crowned is family.screen.sheet.lines[0].won is crowned


def test_the_guide_has_a_page_for_each_of_the_plain_players_rules(family):
    family.click("Lucky Box: Practise", "Learn", "How to score more")
    assert len(family.screen.tabs) == 1 + len(RULES)
    family.click("Spend lightning")
    assert "This tip is worth about 12 points a game." in family.text
