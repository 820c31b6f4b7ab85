"""A turn of Word Dice: the sand, the re-roll, the vote and the score."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from game.core.players import Helps, Player
from game.word_dice.events import Reroll, Word
from game.word_dice.host.intents import ClearRack
from game.word_dice.host.sand import SETTLING
from game.word_dice.host.snapshot import Phase
from tests.systems import PATIENCE
from tests.ui.support.family import CTRL
from ui.widgets.drawing.motion import Tween
from ui.widgets.word_dice.cup import Cup


def helped(**helps):
    return [Player("Ola", helps=Helps(**helps)), Player("Jan")]


def test_no_sand_runs_until_the_dice_are_thrown_and_have_settled(family):
    table = family.word_dice()
    family.wait(500)
    assert "Seat 0, your turn" in family.text
    family.click("Throw the dice")
    family.wait(SETTLING + 15.05)
    assert "0:45" in family.text
    assert table.time.glass.fallen == pytest.approx(0.5, abs=0.01)


def test_the_glass_turns_over_for_its_second_run(family):
    table = family.word_dice("SKBDFGOE~?")
    family.wait(29.9)
    assert "Run 1 of 2" in family.text and table.time.glass.fallen > 0.99
    family.wait(0.3)
    assert "Run 2 of 2" in family.text and table.time.glass.fallen < 0.01


def test_a_word_left_in_the_rack_counts_when_the_sand_runs_out(family):
    family.word_dice("SKBDFGOE~?")
    family.type("kos")
    family.wait(60.1)
    assert family.game.shown.scores == (5, 0)


def test_the_best_word_counts_not_the_last(family):
    family.word_dice("WRZTKBAE~?")
    for word in ("wrzątek", "rak"):
        family.type(word)
        family.press("Return")
    family.press("Return", modifier=CTRL)
    assert "Seat 0 scores 20 points" in family.text
    assert "7 letters: 12, ogonek: 4, no joker: 4, Total: 20" in family.text


def test_the_best_words_appear_only_after_the_turn_and_can_be_laid(family):
    table = family.word_dice("KOTRAMIE~*")
    assert not table.better_words.isVisible()
    family.wait(61)
    assert family.text.index("Best everyday words") < family.text.index("Best rarer words")
    rarer = ["kątomierz · 24", "miętówka · 24", "wątróbki · 24"]
    buttons = table.better_words.findChildren(type(table.go))
    assert not any(button.isVisible() and button.label in rarer for button in buttons)
    family.click("Show them")
    assert [button.label for button in buttons if button.isVisible()][-3:] == rarer
    first = buttons[0]
    family.click(first)
    word = first.label.split()[0]
    laid = sorted(
        (d for d in table.board.dice if d.shown.letter and d.shown.face != "~"), key=lambda d: d.x()
    )
    assert "".join(die.shown.letter for die in laid) == word
    assert family.game.shown.scores == (-20, 0)


def test_ending_with_no_word_asks_once_in_place(family):
    table = family.word_dice("SKBDFGOE~?")
    family.click("End turn")
    assert family.screen is table and "Having no word costs 20 points." in family.text
    family.press("Return")
    assert family.game.shown.phase is Phase.PLAY and "make a Polish noun" in family.text
    family.double_click("End turn")
    assert family.game.shown.phase is Phase.PLAY
    family.click("Yes, end it")
    assert family.game.shown.scores == (-20, 0)


@pytest.mark.parametrize("others", [[], [Player("Robot", bot="easy")], [Player("Jan")]])
def test_the_table_is_asked_only_if_somebody_else_sits_at_it(family, others):
    company = others == [Player("Jan")]
    family.word_dice("ZLWBDFUO~?", [Player("Ola"), *others])
    family.type("żułw")
    family.press("Return")
    assert ("The table can vote" if company else "You can accept it") in family.text
    family.wait(61)
    assert ("If the table agrees" if company else "If you know it") in family.text
    assert ("Everyone" in family.text) is company


def test_the_table_votes_before_any_score_or_hint(family):
    table = family.word_dice("ZLWBDFUO~?")
    family.type("żułw")
    family.press("Return")
    assert "żółw" not in family.text
    family.wait(61)
    assert not table.better_words.isVisible() and "żółw" not in family.text
    assert family.game.shown.scores == (0, 0)
    family.click("Accept “żułw” for 14")
    assert family.game.match.events[-1] == Word("żułw", voted=True)
    assert family.game.shown.scores == (14, 0)


def test_a_word_voted_down_gets_its_spelling_afterwards(family):
    family.word_dice("ZLWBDFUO~?")
    family.type("żułw")
    family.wait(61)
    family.click("No, score −20")
    assert "did you mean: żółw" in family.text


def test_no_vote_on_an_abbreviation_or_a_word_that_would_gain_nothing(family):
    family.word_dice("PSZKTGAU??")
    for word in ("zus", "psa", "sztuka"):
        family.game.act(family.game.shown.seat, ClearRack())
        family.type(word)
        family.press("Return")
    family.press("Return", modifier=CTRL)
    assert family.game.shown.phase is Phase.SCORED


def test_enter_does_not_answer_the_vote_until_an_answer_is_chosen(family):
    table = family.word_dice("ZLWBDFUO~?")
    family.type("żułw")
    family.press("Tab")
    family.wait(59.2)
    family.press("Return", hasty=True)
    family.press("Return")
    assert family.game.shown.phase is Phase.VOTE and table.gold() is None
    family.press("Tab", "Tab", "Return")
    assert family.game.shown.scores == (-20, 0)


def test_a_slow_double_click_or_a_second_enter_on_check_word_ends_nothing(family):
    table = family.word_dice("SKBDFGOE~?")
    family.type("kos")
    family.click(table.go, table.go)
    family.press("Return")
    assert family.game.shown.phase is Phase.PLAY and family.game.shown.attempt.counts("kos")


def test_ending_with_no_word_is_not_confirmed_where_it_was_asked_for(family):
    table = family.word_dice("SKBDFGOE~?")
    asked_at = table.end.geometry()
    family.click("End turn")
    assert not table.end.geometry().intersects(asked_at)


@pytest.mark.parametrize(
    ("word", "cheer"), [("krab", ""), ("wrzątek", "What a word! "), ("wrzątków", "Magnificent! ")]
)
def test_a_great_word_is_cheered(family, word, cheer):
    table = family.word_dice("WRZTKBAE~?" if len(word) < 8 else "WRZTKWAO~?", helped(any_word=True))
    family.type(word)
    family.click("End turn")
    assert table.headline.text().startswith(f"{cheer}Ola scores")
    assert table.breakdown.golden is bool(cheer)


def test_a_hinted_word_is_not_praised_even_after_a_restart(family):
    family.word_dice("WRZTKBAE~?")
    family.press("F2", "F2", "F2")
    family.type(family.game.hints.of(0).answer.word)
    family.click("End turn")
    family.restart()
    family.click("Word Dice: Continue", "Go on")
    assert family.game.shown.scores[0] >= 20
    assert "!" not in family.text and not family.screen.breakdown.golden


def test_a_childs_hint_is_a_short_word_and_is_not_called_the_best(family):
    family.word_dice("CTRNSDAEQQ", helped(no_penalty=True), language="en")
    family.press("F2", "F2", "F2")
    word = family.game.hints.of(0).answer.word
    assert len(word) <= 5 and f"Hint: {word.upper()}" in family.text
    family.type(word)
    family.press("Return")
    assert "beats" not in family.text


def test_the_word_just_scored_is_not_offered_as_a_spelling(family):
    family.word_dice("ZLWBDFUO~?")
    for word in ("żółw", "żułw"):
        family.type(word)
        family.press("Return")
    family.wait(61)
    assert family.game.shown.scores == (18, 0) and "did you mean" not in family.text


def test_hurrying_a_computer_leaves_no_cup_over_its_score(family, slow_motion):
    family.settings.set("calm", False)
    table = family.word_dice(players=[Player("Robot", bot="easy"), Player("Ola")])
    family.play_until(lambda: family.game.shown.phase is Phase.PLAY)
    pouring = table.board.findChild(Cup).findChild(Tween)
    assert pouring.running
    family.press("Return")
    family.play_until(lambda: family.game.shown.phase is Phase.SCORED)
    assert not pouring.running


def test_the_question_mark_rerolls_one_chosen_die_once(family):
    family.word_dice("SKBDFGOE~?")
    family.game.host.deal = [Reroll(2, "T")]
    family.click(family.die("?"), family.die("B"))
    assert "".join(family.game.shown.throw.faces) == "SKTDFGOE~?"
    family.click(family.die("?"))
    assert family.bubble == "This re-roll is spent"


def test_a_reroll_by_keys_or_by_dropping_the_question_mark(family):
    family.word_dice("SKBDFGOE??")
    family.type("?d")
    family.drag(family.screen.board.dice[9], family.middle(family.screen.board.dice[0]))
    assert [event.die for event in family.game.match.events[1:]] == [3, 0]


def test_the_reroll_closes_with_the_first_run_even_half_way_through_choosing(family):
    family.word_dice("SKBDFGOE~?")
    family.click(family.die("?"))
    family.wait(30)
    family.click(family.die("B"), family.die("?"))
    assert family.game.shown.rerolls == 0
    assert "only for the first run" in family.bubble


def test_a_reroll_that_breaks_the_best_word_says_so(family):
    family.word_dice("SKBDFGOE~?")
    family.game.host.deal = [Reroll(1, "T")]
    family.type("kos")
    family.press("Return")
    family.click(family.die("?"), family.die("K"))
    assert "The dice no longer spell kos" in family.text
    family.wait(61)
    assert family.game.shown.scores == (-20, 0)


@pytest.mark.parametrize("how", ["Pause", "Rules", "minimise", "other window", "sleep"])
def test_the_clock_stops_and_the_dice_are_hidden(family, qtbot, how):
    table = family.word_dice("SKBDFGOE~?")
    family.wait(9)
    if how == "minimise":
        family.window.showMinimized()
    elif how == "other window":
        other = QWidget()
        qtbot.addWidget(other)
        other.show()
        other.activateWindow()
        assert QTest.qWaitForWindowActive(other, PATIENCE * 1000)
    elif how == "sleep":
        family.clock.sleep(3600)
    else:
        family.click(how, hasty=True)
    family.wait(600)
    assert not table.board.isVisible()
    assert table.game.shown.sand.left == pytest.approx(51, abs=0.15)
    family.window.showNormal()
    family.click(family.screen.gold())
    family.wait(1)
    assert table.game.shown.sand.left == pytest.approx(50, abs=0.15)


def test_a_double_click_or_a_held_enter_never_throws_for_the_next_player(family):
    family.word_dice("SKBDFGOE~?", players=3)
    family.type("kos")
    family.hold("Return")
    assert family.game.shown.phase is Phase.PLAY
    family.double_click("End turn")
    assert family.game.shown.phase is Phase.SCORED
    family.press("Return")
    family.press("Return", hasty=True)
    assert (family.game.shown.phase, family.game.shown.active) == (Phase.HAND_OVER, 1)


def test_a_letter_typed_while_the_dice_tumble_is_laid_once(family):
    family.settings.set("calm", False)
    family.word_dice()
    family.click("Throw the dice")
    letter = family.game.shown.throw.faces[0].lower()
    family.type(letter)
    assert family.game.shown.attempt.word == letter
    assert family.game.shown.sand.flowing


def test_extra_runs_are_for_that_player_alone_and_show_at_their_seat(family):
    table = family.word_dice("SKBDFGOE~?", helped(extra_runs=2))
    assert "+2 runs" in table.seats.seat(0).accessibleDescription()
    family.wait(119)
    assert "Run 4 of 4" in family.text
    family.wait(2)
    family.click("Next: Jan")
    assert "Run 1 of 2" in family.text


def test_with_no_clock_the_reroll_stays_open(family):
    family.word_dice("SKBDFGOE~?", helped(no_clock=True))
    family.wait(1000)
    family.click(family.die("?"), family.die("B"))
    assert family.game.shown.rerolls == 1


def test_a_child_can_be_spared_the_penalty(family):
    family.word_dice("SKBDFGOE~?", helped(no_penalty=True))
    family.wait(61)
    assert (family.game.shown.phase, family.game.shown.scores) == (Phase.SCORED, (0, 0))


def test_any_real_word_counts_for_a_child(family):
    family.word_dice("PSZDFGAU??", helped(any_word=True))
    family.type("psa")
    family.wait(61)
    assert family.game.shown.scores == (5, 0)


def test_alone_the_table_lists_the_words_so_far(family):
    table = family.word_dice("WRZTKBAE~?", players=1)
    family.type("krab")
    family.click("End turn")
    assert table.words.isVisible() and table.words.accessibleName() == "Your words, 1. krab +6"
    assert not family.word_dice(players=2).words.isVisible()
