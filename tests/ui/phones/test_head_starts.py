"""Phones are told of head starts, and of an early end."""

import pytest

from game.core.players import Player
from game.host.intents import FinishEarly
from ui.flows.app import screens_of


@pytest.mark.parametrize(("game", "points"), [("lucky-box", 18), ("word-dice", 75)])
def test_from_set_up_to_the_result(family, handset, game, points):
    players = [Player("Jaś", child=True), Player("Minh")]
    plan = family.app.set_up(screens_of(game), solo=False, players=players)
    phone = handset().connect().sit("Jaś")
    assert f"head start: {points}" in phone.text
    plan.start()
    family.settle()
    family.game.manage(None, FinishEarly())
    assert "Last round" in phone.text
    phone.tap("open scores")
    assert "head start" in phone.text.lower()
    seats = family.app.phones.phones.seats
    seats.take_back(0)
    family.play_to_the_end()
    phone.sit("Jaś")
    assert f"Head start {points}" in phone.text and "Finished early" in phone.text
