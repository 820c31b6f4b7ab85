"""Votes with phones at the table, in both paces."""

import pytest

from game.core.players import Player
from game.word_dice.events import Roll
from tests.game import table
from tests.ui.phones.test_word_dice import tap

NAMES = ("Ala", "Minh", "Jan")


@pytest.fixture(params=[False, True], ids=["printed turns", "all play"])
def played(request, family, handset):
    """Ala plays the word of so many dice, and the phones show what comes of it."""

    def played(faces, dice):
        match = table.word_dice([Player(name) for name in NAMES], all_play=request.param)
        match.play(Roll(tuple(faces)))
        family.app.play(match)
        phones = [handset().connect().sit(name) for name in NAMES]
        tap(phones[0], *(f"lay {die}" for die in range(dice)))
        family.wait(80)
        return phones

    return played


def test_the_others_vote_as_people_and_all_see_how_it_went(family, played):
    ala, minh, jan = played("KTSPAOERIL", 4)
    assert not ala.taps("accept") and not ala.taps("refuse")
    assert "Does Ala's word count?" in minh.text
    tap(minh, "refuse")
    assert not family.game.match.state.turns and not minh.taps("accept")
    assert "has voted" in jan.text and "1 of 2 voted: Minh" in family.text
    tap(jan, "accept")
    assert family.game.match.state.turns[0].word == "ktsp"
    for screen in (family, ala, minh, jan):
        assert "“ktsp” counts: 1 for, 1 against." in screen.text


def test_phones_vote_on_a_strike_and_cannot_pass_it_by(family, played):
    ala, minh, jan = played("KOTARESINL", 3)
    if family.game.match.options.all_play:
        family.click("Ala: kot +5")
    family.click("Strike the word")
    family.wait()
    assert not ala.taps("accept") and not minh.taps("go on")
    tap(minh, "refuse")
    tap(jan, "refuse")
    assert family.game.shown.scores[0] == -20
    assert "“kot” doesn't count: 0 for, 2 against." in ala.text


def test_the_laptop_asks_the_room_in_the_tables_language(family):
    family.word_dice("KTSPAOERIL", [Player("Minh", window_language="vi"), Player("Ala")])
    family.type("ktsp")
    family.wait(62)
    assert "Everyone, does it count?" in family.text
    family.click("Accept “ktsp” for 6")
    assert "Strike the word" not in family.text
    family.click(family.screen.strike)
    assert "Does the table strike it?" in family.text
