"""All play and players' own languages, in the real window."""

from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from game.core.players import Helps, Player
from game.core.record import encode
from game.host.intents import SeatPhones
from game.word_dice.events import NoWord, Reroll, Word
from game.word_dice.host.all_play.snapshot import Stage
from tests.ui.scenes.all_play import enter
from tests.ui.support.family import CTRL
from ui.views.results.printed_sheet import printed_sheet
from ui.views.word_dice.screens import SCREENS
from ui.widgets.controls.picture import Picture

THREE = [Player("Ola"), Player("Sam", words="en"), Player("Minh", words="other")]
FACES = "BNHMTKAI~*"


def entry_round(family, players=THREE, **options):
    table = family.word_dice(FACES, players, all_play=True, **options)
    family.click("Everyone has a word", "I have the laptop")
    return table


def compose(family, held="", done=""):
    event = QInputMethodEvent(held, [])
    event.setCommitString(done)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    family.settle()


def test_set_up_offers_all_play_and_remembers_each_players_language(family):
    plan = family.app.set_up(SCREENS, solo=False)
    plan.rename(1, "Minh")
    family.click("Minh: Place card", "Their words: Other", "Done", "Who plays: All play", "Start")
    match = family.game.match
    assert match.options.all_play and b'"format":2' in encode(match)
    assert family.store.players.find("Minh").words == "other"
    family.app.set_up(SCREENS, solo=True).start()
    assert not family.game.match.options.all_play


def test_a_throw_by_keyboard_alone(family):
    family.word_dice("BNHMTKAI~?", THREE, all_play=True)
    family.wait()
    family.type("k")
    assert family.game.match.events[-1] == Reroll(5, family.game.shown.throw.faces[5])
    family.press("Return", modifier=CTRL)
    for word in ("mit", "habit", "bảnh mì"):
        family.press("Return")
        family.type(word)
        family.press("Return")
    assert "Ola scores 5 points" in family.text and "In English: myth" in family.text
    family.press("Return", "Return", "Return", "Return")
    assert "Is “bảnh mì” a noun in Minh's language?" in family.text
    family.press("Tab", "Tab", "Return")
    assert family.game.shown.scores == (5, 8, 12)


def used(table):
    return sorted(die.shown.face for die in table.board.dice if die.shown.dim)


def test_an_entry_is_readable_marks_its_dice_and_is_then_covered(family):
    table = entry_round(family)
    family.type("mąk")
    assert used(table) == ["A", "K", "M", "~"] and table.slip.word.text_style.size >= 30
    family.click(family.die("K"))
    assert table.slip.word.text() == "mą"
    family.type("ka")
    family.press("Return")
    assert "mąk" not in family.text and family.piece("Ola: ready")


def test_hidden_letters_show_nowhere_and_stay_hidden_for_that_player(family):
    table = entry_round(family, THREE[:2])
    family.click("Hide my letters")
    before = [(die.pose, die.shown) for die in table.board.dice]
    for word in ("maz", "qqq", "bankt"):
        family.press(*["Backspace"] * 3)
        family.type(word)
        assert word[:2] not in family.text.lower().replace("make", "") and "mąż" not in family.text
    family.press("Return")
    assert "bankt" not in family.text and "•••••" in family.text
    assert [(die.pose, die.shown) for die in table.board.dice] == before
    family.restart()
    family.app.open_game(family.store.history.open_games()[0].id)
    family.click("Go on")
    assert "•••••" in family.text
    family.click("Enter the word", "Put it to the vote", "I have the laptop")
    assert not family.screen.page.hidden
    family.play_until(lambda: family.screen.page.entering and family.game.shown.entrant == 0)
    assert family.screen.page.hidden


def test_neither_a_hint_nor_a_click_gives_hidden_letters_away(family):
    table = entry_round(family, THREE[:2])
    family.click("Hint")
    assert "Hint: look for" in family.text
    family.click("Hide my letters", family.die("*"), family.die("K"))
    assert "Hint" not in family.text and not family.pieces("More help")
    assert not table.picker.isVisible() and not table.slip.word.text()


def test_nobody_can_study_the_dice_while_the_laptop_changes_hands(family):
    table = family.word_dice(FACES, THREE, all_play=True)
    family.game.act(None, SeatPhones(frozenset({2})))
    family.click("Everyone has a word")
    assert not table.board.isVisible() and "dice show" not in table.state_of_play()
    assert "You will have 20 seconds" in family.text
    assert not family.game.view(1).throw.faces and family.game.view(2).throw.faces
    family.click("I have the laptop")
    assert table.board.isVisible() and family.game.shown.sand.flowing


def test_an_entrant_has_one_way_to_finish_at_a_time(family):
    table = entry_round(family)

    def ways():
        return [
            each.label for each in (table.end, table.go) if each.isVisible() and each.isEnabled()
        ]

    assert ways() == ["I have no word"]
    family.type("bankt")
    assert ways() == ["Enter the word"]
    family.press("Return")
    assert ways() == ["Put it to the vote"]


def test_big_cards_enlarge_that_players_slip_and_rack(family):
    players = [Player("Ola"), Player("Jan", big_cards=True)]
    table = entry_round(family, players)
    usual = table.slip.word.text_style.size
    enter(family, "mak")
    family.take_the_laptop()
    assert table.slip.word.text_style.size >= 1.5 * usual
    edges = []
    for order in (players, players[::-1]):
        family.word_dice(FACES, order)
        family.type("k")
        edges.append(family.die("K").pose.edge)
    assert edges[1] >= 1.4 * edges[0]


def test_the_cup_can_be_clicked_and_a_slow_double_click_on_end_turn_stops_at_the_score(family):
    table = family.word_dice()
    family.click(table.hand_over.findChild(Picture))
    assert family.game.shown.throw.faces
    table = family.word_dice(FACES)
    family.type("mak")
    spot = family.middle(table.end)
    family.click(table.end)
    assert not table.go.geometry().contains(spot)
    family.wait(0.85)
    family.click(table.go, hasty=True)
    assert table.page.shown


def test_a_word_can_be_entered_by_clicks_alone(family):
    table = entry_round(family)
    family.click(family.die("B"), family.die("M"), "M", "Rub out a letter", family.die("A"))
    family.click(family.die("~"), family.die("*"), "K")
    assert table.slip.word.text() == "bąk"
    family.click("Enter the word")
    assert family.game.shown.entrant == 1


def test_a_word_without_its_accents_is_offered_them(family):
    entry_round(family)
    family.type("maz")
    family.click("Enter it with its accents")
    assert family.game.shown.entrant == 1


def test_text_that_an_input_method_still_holds_counts_when_time_ends(family):
    entry_round(family, THREE[::-1])
    compose(family, "bảnh")
    compose(family, done="bảnh ")
    compose(family, "mi")
    compose(family, "mì")
    family.wait(21)
    enter(family, "hat", "mak")
    family.play_until(lambda: family.game.shown.stage is Stage.SCORED)
    assert family.game.match.events[1] == Word("bảnh mì", voted=True, player=0)


def test_typing_on_when_time_is_up_reaches_nobody_and_starts_no_clock(family):
    entry_round(family)
    family.type("kraw")
    family.wait(24)
    family.type("aty")
    family.press("Return", hasty=True)
    family.wait(5)
    view = family.game.shown
    assert (view.entrant, view.attempt.word, view.sand.left) == (1, "", 20)
    assert "Time is up, Ola. Sam, take the laptop" in family.text
    family.click("I have the laptop")
    family.wait(5.05)
    assert round(family.game.shown.sand.left) == 15


def test_a_thrower_with_no_clock_has_none_for_the_question_mark(family):
    players = [Player("Ola", helps=Helps(no_clock=True)), Player("Jan")]
    family.word_dice("BNHMTKAI~?", players, all_play=True)
    family.wait(60)
    assert family.game.shown.stage is Stage.SETTLE and "Take your time" in family.text


def test_a_word_committed_after_its_enter_does_not_reach_the_next_player(family):
    entry_round(family, THREE[::-1])
    compose(family, "bảnh")
    family.press("Return")
    compose(family)
    compose(family, done="bảnh")
    assert (family.game.shown.entrant, family.game.shown.attempt.word) == (1, "")
    family.take_the_laptop()
    compose(family, done="hat")
    assert family.game.shown.attempt.word == "hat"


def test_backspace_takes_a_space_before_its_letter(family):
    entry_round(family, THREE[::-1])
    family.type("bảnh m")
    family.press("Backspace", "Backspace")
    assert family.game.shown.attempt.word == "bảnh"


def test_a_double_click_gives_up_nothing(family):
    table = entry_round(family)
    spot = family.middle(table.end)
    family.click(table.end)
    assert not table.end.geometry().contains(spot)
    assert family.screen.gold().label == "Keep looking"


def test_the_score_shows_what_nobody_found_and_any_word_can_be_struck_or_kept(family):
    table = entry_round(family, THREE[:2])
    enter(family, "bankt", "hat")
    family.play_until(lambda: family.game.shown.stage is Stage.SCORED)
    assert table.headline.text().startswith("Nobody found") and table.meaning.isVisible()
    family.click("Ola: bankt +8", "Keep “bankt” for good")
    assert "bankt" in family.store.family_words("pl")
    assert "bankt" not in family.store.family_words("en")
    family.click("Sam: hat +5", "Strike the word", "Strike it")
    assert family.game.match.events[-1] == NoWord(1) and family.game.shown.scores == (8, -20)


def test_a_dead_battery_in_the_entry_round_loses_nothing(family):
    entry_round(family)
    enter(family, "mak")
    family.take_the_laptop()
    family.type("hab")
    family.restart()
    family.app.open_game(family.store.history.open_games()[0].id)
    family.click("Go on")
    enter(family, "it", "")
    family.play_until(lambda: family.game.shown.stage is Stage.SCORED)
    assert family.game.shown.scores == (5, 8, -20)


def test_a_game_with_a_computer_is_won_printed_and_coached(family):
    family.word_dice(players=[*THREE, Player("Robot", bot="easy")], all_play=True, target=20)
    match = family.play_to_the_end()
    assert len(match.state.turns) == 4 * match.state.throws and match.state.winners
    sheet = printed_sheet(SCREENS, match, family.store.history.page()[0].played, {}).toPlainText()
    assert all(f"1. {player.name}" in sheet for player in match.players)
    family.app.coaching.review(SCREENS, match)
    family.settle()
    assert "Within reach: 24, Choices: 0, Total: 24" in family.text
    family.click("Next player", "Next player")
    assert "The coach knows only Polish and English words." in family.text
