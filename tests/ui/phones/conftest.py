import pytest

from game.core.players import Player
from tests.game import table
from tests.ui.support.handsets import Handset, switch_on


@pytest.fixture
def link(family):
    return switch_on(family)


@pytest.fixture
def handset(link):
    """Makes them, and hangs them all up afterwards."""
    made = []

    def make(link=link, **options):
        made.append(Handset(link, **options))
        return made[-1]

    yield make
    for each in made:
        each.hang_up()


@pytest.fixture
def two(family, handset):
    """Two on phones at Lucky Box, with the same cards, and a 5 just called."""
    cards = [("555123467", "7 - - - - -"), ("123456789",), ("111222333",)]
    family.lucky_box(cards, "551234678", [Player("Ala"), Player("Minh")], together=True)
    return [handset().connect().sit(name) for name in ("Ala", "Minh")]


@pytest.fixture
def sit_down(family):
    def play(game, *names, **options):
        family.app.play(getattr(table, game)([Player(name) for name in names], **options))
        family.settle()
        return family.game

    return play
