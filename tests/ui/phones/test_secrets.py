"""What the room is shown of somebody who plays on a phone."""

from game.core.players import Player
from game.host.intents import SeatPhones
from game.lucky_box.host.intents import GoOn
from game.lucky_box.host.paces import Phase
from tests.game import table


def test_round_by_round_a_phones_numbers_stay_off_the_laptop(family, handset):
    match = table.lucky_box([Player("Ala"), Player("Minh")], round_by_round=True)
    family.app.play(match)
    family.play_until(lambda: family.game.shown.phase is Phase.COVER)
    ala, screen, game = handset().connect().sit("Ala"), family.screen, family.game
    family.wait()
    assert screen.cover.isVisible() and not screen.gold()
    ala.tap("go on")
    family.wait()
    assert game.view(0).revealed and not game.shown.revealed and not screen.page.revealed
    assert screen.cover.isVisible() and not screen.numbers.isVisible()
    assert "Ala is playing" in family.text and screen.state_of_play() == ""
    # The laptop can't end the turn that it can't see.
    before = game.view(0)
    game.act(None, GoOn())
    assert game.view(0) is before
    # Taken back in mid-turn, the seat is behind the cover again.
    game.act(None, SeatPhones(frozenset()))
    assert game.shown.phase is Phase.COVER and not game.shown.revealed
