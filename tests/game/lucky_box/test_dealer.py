import pytest

from game.core.chance import Chance
from game.lucky_box.dealer import deal
from game.lucky_box.deck import standard_deck
from game.lucky_box.events import Numbers, Offer
from tests.game.random_play import play_out, played
from tests.game.table import SEED, lucky_box


def dealt_ids(match):
    return [card.id for event in match.events if isinstance(event, Offer) for card in event.cards]


def dealt_numbers(match):
    return [event.values for event in match.events if isinstance(event, Numbers)]


def test_a_game_code_deals_the_same_in_every_version():
    match = played(lucky_box(1), "any")
    assert dealt_ids(match) == [22, 10, 40, 60, 41, 7, 8, 9, 30, 37, 45, 3, 56, 15]
    assert dealt_numbers(match) == [
        (1, 1, 8, 3, 8, 9, 3, 6, 4),
        (4, 2, 4, 5, 7, 8, 1, 2, 6),
        (2, 9, 3, 8, 6, 1, 5, 7, 9),
        (7, 8, 1, 9, 2, 8, 9, 7, 6),
    ]


def test_two_tables_with_one_code_get_the_same_cards_whatever_they_keep():
    first, second = (played(lucky_box(4), choices) for choices in "ab")
    assert first.events != second.events
    assert dealt_ids(first) == dealt_ids(second)


def test_the_numbers_depend_on_neither_the_choices_nor_the_players():
    assert dealt_numbers(played(lucky_box(1), "a")) == dealt_numbers(played(lucky_box(6), "b"))


def test_nothing_is_dealt_while_a_player_has_to_act_or_after_the_end():
    match = lucky_box(2)
    for before, event, _ in play_out(match, "any"):
        if not isinstance(event, Offer | Numbers):
            assert deal(before, standard_deck(), SEED) is None
    assert deal(match.state, standard_deck(), SEED) is None


@pytest.mark.parametrize("players", range(1, 13))
@pytest.mark.slow
def test_the_pile_runs_out_before_the_discards_are_shuffled_in(players):
    size = 60 if players <= 6 else 120
    match = lucky_box(players, seed=f"table of {players}")
    pile, discards, shuffles = set(range(1, size + 1)), set(), 0
    for before, event, after in play_out(match, "any"):
        if isinstance(event, Offer):
            for card in event.cards:
                if not pile:
                    pile, discards, shuffles = discards, set(), shuffles + 1
                assert card.id in pile
                pile.remove(card.id)
        discards |= before.cards_in_play - after.cards_in_play
    assert len(dealt_ids(match)) == players * (5 + 3 * 3)
    assert match.state.shuffles == shuffles
    assert (shuffles > 0) == (players in (5, 6, 9, 10, 11, 12))


def test_the_discards_come_back_in_a_new_order():
    ids = dealt_ids(played(lucky_box(6), "any"))
    returned = ids[60:]
    new_pile = Chance(SEED, "draw pile 2").shuffled(range(1, 61))
    assert returned == [card for card in new_pile if card in returned]
    assert returned != [card for card in ids[:60] if card in returned]
