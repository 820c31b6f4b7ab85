"""What a screen reader is told. `python -m tests.ui.trials.orca` listens to a real one."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from game.core.players import Player
from tests.game import table
from tests.systems import with_session_bus
from tests.ui.support.family import CTRL
from tests.ui.trials.orca_turns import DICE, STARRED, TWO
from ui.widgets.controls import screen_reader
from ui.widgets.controls.progress import Progress
from ui.wording.sentences import sentences


@pytest.fixture
def sent(said, monkeypatch):
    """Qt gives Python no way to listen in on what it sends to a screen reader, so tap the calls."""
    sent, describe = SimpleNamespace(announced=[], described=[]), QWidget.setAccessibleDescription

    def tap(widget, text):
        sent.described += [text] * widget.hasFocus()
        describe(widget, text)

    bridge = SimpleNamespace(
        updateAccessibility=lambda event: sent.announced.append(event.message())
    )
    monkeypatch.setattr("PySide6.QtGui.QAccessible", bridge)
    monkeypatch.setattr(QWidget, "setAccessibleDescription", tap)
    return sent


def test_an_old_reader_is_told_through_the_focus_which_stays_as_it_was(
    family, sent, monkeypatch, qtbot
):
    monkeypatch.setattr(screen_reader, "hears_announcements", lambda: False)
    family.word_dice("SKBDFGOE~*", TWO)
    (joker := family.die("*")).setFocus()
    meaning = joker.accessibleDescription()
    family.press("F3")
    qtbot.waitUntil(lambda: any("First to 100" in text for text in sent.described))
    assert joker.hasFocus() and joker.accessibleDescription() == meaning != ""
    assert sent.announced == []


def test_a_new_reader_gets_one_announcement_for_all_that_happens_at_once(family, sent, qtbot):
    family.word_dice(players=TWO)
    qtbot.waitUntil(lambda: bool(sent.announced))
    assert sent.announced == ["Ola, your turn. Ola: 0 points. Minh: 0 points"]
    assert sent.described == []


def test_nothing_is_sent_while_no_reader_listens(family):
    family.word_dice(players=TWO)
    family.press("F3")
    assert family.window.findChild(screen_reader.Announcer) is None


@with_session_bus
def test_with_no_bus_to_ask_no_reader_is_known(monkeypatch, tmp_path):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/none")
    assert screen_reader._registered_events() == []


def test_the_rack_is_spelt_as_it_changes(family, said):
    family.word_dice("SKBDFGOE~?", TWO)
    said.clear()
    family.type("k")
    family.click(family.die("O"))
    family.type("x")
    assert said == [
        "Your word: K",
        "Your word: K, O",
        "Your word: K, O, X",
        family.screen.status.text(),
    ]
    family.press("Escape")
    assert said[-1] == "No letters yet"


def test_a_computers_rack_is_not_spelt(family, said):
    family.word_dice("SKBDFGOE~*", [Player("Robot", bot="easy"), Player("Ola")])
    family.play_until(lambda: family.game.shown.turns)
    assert any("Robot scores" in line for line in said)
    assert not any("Your word" in line for line in said)


def test_going_on_after_a_pause_repeats_the_player_and_the_dice(family, said):
    family.word_dice("SKBDFGOE~*", TWO)
    family.type("ko")
    family.click("Pause")
    said.clear()
    family.press("Escape")
    assert "Ola, make a Polish noun" in said
    assert said[-1].startswith(f"{DICE}. Your word: K, O. 59 seconds left. Ola: 0 points")


def test_a_vote_names_its_words(family, said):
    family.word_dice("SKBDFGOE~*", TWO)
    family.type("gfbe")
    family.press("Return")
    family.press("Return", modifier=CTRL)
    family.click("Yes, end it")
    assert any(line.startswith("Everyone, does it count? gfbe. The word list") for line in said)


def test_the_state_of_all_play_keeps_the_last_players_word_secret(family, said):
    family.word_dice("SKBDFGOE~*", TWO, all_play=True)
    family.press("Return", modifier=CTRL)
    family.press("Return")
    family.type("kos")
    assert said[-1] == "Your word: K, O, S"
    family.press("Return", "Return")
    family.press("T", modifier=CTRL)
    assert said[-1].startswith(f"Minh, enter your word. {DICE}. No letters yet. ")


def test_a_draft_key_names_its_card(family, said):
    family.app.play(table.lucky_box(TWO))
    family.press("2", "2")
    assert [line.split(" on offer")[0] for line in said[-2:]] == [
        "Picked. Card 2",
        "Put back. Card 2",
    ]


def test_a_star_is_spoken_and_counted(family, said):
    family.lucky_box(STARRED, "123456789")
    for square in (0, 1):
        family.click(family.square(0, square), "Done")
    family.click(family.square(0, 2))
    assert said[-1] == "Seat 0 earns: star"
    family.press("F3")
    assert "stars this round: 1. Numbers so far: 1, 2, 3. Seat 0: 1 point" in said[-1]


def test_side_by_side_the_ring_says_whose_hand_it_has_come_to(family, said):
    family.lucky_box(STARRED, "123456789", TWO, together=True)
    family.press("1", "N")
    assert said[-2:] == ["Ola: mark the 1", "Minh: mark the 1"]


def test_a_covered_hand_is_not_given_away(family, said):
    family.lucky_box(STARRED, "123456789", TWO, round_by_round=True)
    family.press("F3")
    assert said[-1].startswith("Pass the laptop to Ola") and "so far" not in said[-1]


def test_progress_has_a_value(family):
    progress = Progress(family.screen)
    progress.show_share(0.4)
    node = QAccessible.queryAccessibleInterface(progress)
    assert node.role() == QAccessible.Role.ProgressBar
    assert node.valueInterface().currentValue() == 40


def test_lines_are_run_together_with_one_stop_between():
    assert sentences("Marked!", "", "or erase", "Number 1") == "Marked! or erase. Number 1"
    assert sentences("", " ") == ""
