"""One evening, by clicks and keys alone: people arrive late, step out, slip and play again."""

import time

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from game.catalogue import GAMES
from game.core import record
from game.core.players import Helps
from game.lucky_box.host.paces import Phase
from game.storage.store import Store
from tests.game.storage.evenings import keep
from tests.ui.support.family import NO_POPUPS
from tests.ui.support.fit import misfits
from tests.ui.test_evening import names
from tests.ui.test_pause import newcomer, notes
from ui.i18n import current_language, tr
from ui.views.setup.setup import Setup

EARLIER_GAMES = 8


def press(family, *labels):
    """In whatever language the window speaks by then."""
    for label in labels:
        family.click(tr(label))


def from_pause(family, *labels):
    press(family, "Pause", *labels, "Go on")


def join(family, name):
    press(family, "Pause")
    if family.store.players.find(name):
        press(family, "Add a player")
        family.click(f"{name}: {tr('Choose')}")
    else:
        newcomer(family, name)
        press(family, "Join the game")
    note = notes(family)[name]
    press(family, "Go on")
    return note


def seating(family):
    return family.game.view(None).seating


def play_to_the_result(family, shown):
    seed = family.play_to_the_end().seed
    shown[seed] = family.screen.sheet.totals


def this_morning(family):
    store = Store(family.home, lambda: time.time() - 7 * 60 * 60)
    for name in ["Ola"] + ["Player 1"] * (EARLIER_GAMES - 1):
        keep(store, name, "Player 2")
    store.close()


def set_up_word_dice(family):
    family.click("Word Dice: Play together", "Add a player", "Someone new")
    cards = family.screen.cards
    family.write(cards[0].field, "Grandpa")
    for name in ("Minh", "Zosia"):
        family.press("Return")
        family.type(name)
    family.press("Return")
    assert isinstance(family.screen, Setup)
    family.drag(cards[2].avatar, family.middle(cards[1].avatar))
    family.click("Minh: Place card", "Language: Tiếng Việt", "Done")
    family.click("Zosia: Place card", "Youngest: goes first", "Done", "Target: 100", "Start")
    assert names(family) == ["Zosia", "Minh", "Grandpa"]


def word_dice_in_turns(family, shown):
    family.press("Return")
    first_throw = family.game.shown.throw
    assert join(family, "Ola") == "joins after this throw"
    from_pause(family, "Zosia", "Time: +2", "Done")
    assert family.game.shown.sand.runs == 4

    # She ends her turn by mistake.
    family.click("End turn", family.screen.end)
    assert family.game.shown.scores == (-20, 0, 0)
    from_pause(family, "Take back a turn", "Take it back")
    assert (family.game.shown.scores, family.game.shown.throw) == ((0, 0, 0), first_throw)

    family.play_until(lambda: family.game.shown.active == 1)
    assert names(family) == ["Zosia", "Minh", "Grandpa", "Ola"]
    press(family, "Pause", "Settings")
    assert current_language() == "vi"
    family.press("Escape")
    press(family, "Grandpa", "Sit out", "Minh", "Leave")
    family.click(tr("A computer plays on: {level}").format(level=tr("Easy")))
    assert current_language() == "en"
    press(family, "Go on")
    family.play_until(lambda: family.game.shown.active == 0)
    assert not family.game.match.state.turns_of(2) and family.game.shown.scores[2] == 0

    family.restart()
    family.click("Word Dice: Continue")
    assert (notes(family)["Grandpa"], notes(family)["Minh"]) == (
        "sitting out",
        "computer stands in",
    )
    press(family, "Grandpa", "Take the seat again", "Go on")
    play_to_the_result(family, shown)
    assert family.screen.match.state.turns_of(2) and "record" not in family.text


def rematch(family, shown):
    press(family, "Rematch")
    assert names(family) == ["Minh", "Grandpa", "Ola", "Zosia"] and current_language() == "vi"
    assert seating(family).people == (0, 1, 2, 3)
    assert seating(family).players[3].helps == Helps(extra_runs=2)
    from_pause(family, "Minh", f"{tr('Language')}: English", "Done")
    play_to_the_result(family, shown)


def lucky_box_together(family, shown):
    family.click("Lucky Box")
    assert not any(card.avatar.badge for card in family.screen.cards)
    family.click("Start")
    family.play_until(lambda: len(family.game.shown.revealed) == 3)
    numbers = family.game.shown.revealed
    from_pause(family, "Take back a turn", "Take it back")
    assert family.game.shown.revealed == numbers[:2]
    family.play_until(lambda: len(family.game.shown.revealed) == 3)
    assert family.game.shown.revealed == numbers
    assert join(family, "Ewa") == "joins after this round"
    from_pause(family, "Grandpa", "Sit out")

    family.restart(battery_died=False)
    family.click("Lucky Box: Continue", "Go on")
    family.play_until(lambda: family.game.shown.phase is Phase.DRAFT)
    assert len(family.game.view(4).hand.sheet.offer) == 5
    from_pause(family, "Grandpa", "Take the seat again")
    assert len(seating(family).people) == 5
    play_to_the_result(family, shown)


def all_play(family, shown):
    family.click("Word Dice", "Remove Ewa", "Who plays: All play", "Target: 30", "Start")
    family.play_until(lambda: family.game.shown.turns)
    from_pause(family, "Take back a turn", "Take it back")
    assert not family.game.shown.turns
    from_pause(family, "Ola", "Sit out")
    join(family, "Ewa")
    family.play_until(lambda: len(names(family)) == 5)
    assert len(family.game.shown.turns) == 3
    from_pause(family, "Ola", "Take the seat again", "Settings", "Larger text: On", "Done")
    assert not misfits(family.window)
    play_to_the_result(family, shown)
    assert family.screen.tonight.accessibleName().startswith("Tonight: 4 games")


def afterwards(family):
    family.click("Change players")
    assert [card.field.text() for card in family.screen.cards][-1] == "Ewa"
    family.click("Back", "Home", "History")
    assert ["second try" in row.entry.note for row in family.screen.list.rows[:4]] == [1, 1, 0, 1]
    family.wheel(family.middle(family.screen.list), 2)
    assert family.screen.list.rows[0].place == 2
    family.press("Home", "PageDown")
    assert family.screen.list.rows[-1].place == EARLIER_GAMES + 3
    family.press("Home")

    # The rematch had no latecomer, so it has a code, which Zosia tries alone.
    family.click(family.screen.list.rows[2].buttons[0])
    seed = family.screen.match.seed
    family.click(family.screen.share, "Copy the code")
    family.window.go_home()
    family.click(family.screen.more, "Game code")
    field, at = family.screen.field, QPoint(9, 9)
    mouse = QContextMenuEvent.Reason.Mouse
    QApplication.sendEvent(field, QContextMenuEvent(mouse, at, field.mapToGlobal(at)))
    menu = QApplication.activePopupWidget()
    (paste,) = [each for each in menu.actions() if "Paste" in each.text()]
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(paste).center())
    family.click("OK")
    assert family.screen.plan.code.seed == seed
    family.click("Back")
    family.window.go_home()
    family.click("Lucky Box: Practise", "Play a game", "Play as Ewa", "Start")
    assert names(family) == ["Ewa"]


@pytest.mark.qt_log_ignore(NO_POPUPS, extend=True)
def test_a_whole_evening_replays_to_the_scores_that_were_shown(family):
    shown = {}
    family.restart(meanwhile=lambda: this_morning(family))
    set_up_word_dice(family)
    for game in (word_dice_in_turns, rematch, lucky_box_together, all_play):
        game(family, shown)
    afterwards(family)

    family.restart()
    replayed = {}
    for summary in family.store.history.page()[1:5]:
        match = record.decode(record.encode(family.store.games.load(summary.id).match), GAMES)
        assert match.state.finished
        assert match.state.scores == tuple(seat.score for seat in summary.seats)
        replayed[match.seed] = match.state.scores
    assert replayed == shown and len(shown) == 4
