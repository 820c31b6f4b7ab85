"""Calling aloud, through Qt's mock engine, which has English voices and no Polish one."""

import pytest
from PySide6.QtTextToSpeech import QTextToSpeech

from game.core.players import Player
from game.host.intents import SeatPhones
from game.word_dice.host.intents import EndTurn, TypeLetters
from tests.ui.scenes.all_play import enter
from ui.controllers.caller import PATIENCE_SECONDS

TWO = [Player("Ola"), Player("Jan")]
CARDS = [("123456789",)] * 3


@pytest.fixture
def heard(family, qtbot, monkeypatch):
    """What has been spoken since it was last asked, once the voice has finished."""
    lines, say = [], QTextToSpeech.say

    def note(speech, text):
        lines.append(text)
        heard.locales.append(speech.locale().name())
        speech.setRate(1)
        say(speech, text)

    def heard():
        for speech in family.window.findChildren(QTextToSpeech):
            qtbot.waitUntil(lambda speech=speech: speech.state() is QTextToSpeech.State.Ready)
        told, lines[:] = list(lines), []
        return told

    heard.locales = []
    monkeypatch.setattr(QTextToSpeech, "say", note)
    return heard


def test_it_is_off_and_unloaded_until_chosen_and_then_remembered(family, heard):
    family.lucky_box(CARDS, "718293456", TWO, together=True)
    assert not family.window.findChildren(QTextToSpeech)
    family.click("Call aloud")
    assert heard() == ["7"]
    family.restart()
    family.app.open_game(family.store.history.open_games()[0].id)
    assert heard() == []
    family.click("Go on")
    assert heard() == ["7"] and family.piece("Call aloud").isChecked()
    family.click("Call aloud")
    family.play_until(lambda: len(family.game.shown.revealed) == 2)
    assert heard() == []


def test_each_number_is_called_once_and_then_whoever_holds_the_table_up(family, heard):
    family.settings.set("aloud", True)
    family.lucky_box(CARDS, "718293456", TWO, together=True)
    family.wait(2 * PATIENCE_SECONDS)
    family.click(family.square(0, 6, seat=0))
    family.wait(PATIENCE_SECONDS - 1)
    assert heard() == ["7"]
    family.wait(3 * PATIENCE_SECONDS)
    assert heard() == ["Waiting for Jan"]
    family.play_until(lambda: len(family.game.shown.revealed) == 2)
    assert heard() == ["1"]


def test_in_turns_it_says_whose_it_is(family, heard):
    family.settings.set("aloud", True)
    family.lucky_box(CARDS, "718293456", TWO)
    assert heard() == ["7", "Ola, your turn"]
    family.play_until(lambda: family.game.shown.active == 1)
    assert heard() == ["Jan, your turn"]


def test_numbers_that_are_secret_are_never_called(family, heard):
    family.settings.set("aloud", True)
    family.lucky_box(CARDS, "718293456", TWO, round_by_round=True)
    assert heard() == ["Ola, your turn"]
    family.play_until(lambda: family.game.shown.active == 1)
    assert heard() == ["Jan, your turn"]


def test_a_word_is_called_in_its_language_once_it_is_revealed(family, heard):
    family.settings.set("aloud", True)
    table = family.word_dice("BNHMTKAIO~", [TWO[0], Player("Sam", words="en")], all_play=True)
    family.game.act(None, SeatPhones(frozenset({1})))
    family.game.act(1, TypeLetters("habit"))
    family.game.act(1, EndTurn())
    family.click("Everyone has a word")
    assert heard() == ["Ola, your turn"]
    enter(family, "mak")
    assert heard() == ["Ola scores 5 points"]
    assert "no voice for this language: Polski" in family.bubble
    family.click(table.go)
    assert heard() == ["habit", "Sam scores 8 points"] and set(heard.locales) <= {"en_GB", "en_US"}


def test_a_rude_word_or_name_is_not_spoken(family, heard):
    family.settings.set("aloud", True)
    table = family.word_dice("SHITKNAEOM", [Player("Ola"), Player("Fucker")], language="en")
    family.type("shit")
    family.click(table.end)
    family.play_until(lambda: family.game.shown.active == 1)
    assert family.game.match.state.turns[0].rude
    assert [line[:10] for line in heard()] == ["Ola scores"]


def test_it_says_so_when_the_tables_language_has_no_voice(family, heard):
    family.settings.set("language", "pl")
    table = family.lucky_box(CARDS, "718293456", TWO)
    family.click(table.aloud)
    assert heard() == [] and "Polski" in family.bubble


def test_it_does_not_talk_over_a_screen_reader(family, heard, said):
    family.lucky_box(CARDS, "718293456", TWO)
    family.click("Call aloud")
    assert heard() == [] and "screen reader" in family.bubble
