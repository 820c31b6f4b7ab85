"""The make-up of the committed deck."""

import hashlib
from collections import Counter
from itertools import permutations

import pytest

from game.lucky_box.deck import deck_for, standard_deck
from resources import resource
from resources.recipes.deck import as_csv, make_deck

DECK = standard_deck()
TEXT = resource("decks", "standard.csv").read_text(encoding="utf-8")
TREASURES = {"star", "moon", "bolts"}


def band(number):
    return (int(number) - 1) // 3


def rows_of(card):
    return [card.squares[start : start + 3] for start in (0, 3, 6)]


def combination(card):
    """The bands that a card has twice, once and not at all."""
    bands = [band(row[0]) for row in rows_of(card)]
    return tuple(sorted(range(3), key=bands.count, reverse=True))


def family(card):
    def kinds(bonuses):
        return " ".join(
            sorted("N" if b.isdigit() else "T" if b in TREASURES else b or "_" for b in bonuses)
        )

    return kinds(card.rows), kinds(card.columns)


def members(*families):
    return [card for card in DECK if family(card) in families]


SPREAD = {
    ("? N bolt", "T T bolt"): 18,
    ("N N N", "T T T"): 18,
    ("N N N", "N N N"): 6,
    ("N N N", "N N T"): 6,
    ("? ? _", "T bolt bolt"): 6,
}
ODD_ONES = {("N N T", "T T T"): 3, ("N N N", "? T _"): 2, ("N N N", "? bolt bolt"): 1}


def test_the_released_deck_never_changes():
    digest = hashlib.sha256(TEXT.encode()).hexdigest()
    assert digest == "a84a78845f6db2be64d54b624c9ed3ec24aaed5d454c26a605647fe627086738"


def test_the_recipe_makes_the_committed_deck():
    assert as_csv(make_deck()) == TEXT
    assert make_deck() == DECK


def test_the_file_has_the_public_header():
    assert TEXT.startswith("id,s1,s2,s3,s4,s5,s6,s7,s8,s9,row1,row2,row3,col1,col2,col3\n")


def test_sixty_different_cards_are_numbered_from_one():
    assert [card.id for card in DECK] == list(range(1, 61))
    assert len({(card.squares, card.bonuses) for card in DECK}) == 60


def test_each_row_is_a_whole_band_and_the_bands_ascend():
    for card in DECK:
        sorted_rows = [sorted(row) for row in rows_of(card)]
        assert all(row in ([1, 2, 3], [4, 5, 6], [7, 8, 9]) for row in sorted_rows)
        assert sorted_rows == sorted(sorted_rows)
        assert len({row[0] for row in sorted_rows}) == 2


def test_each_combination_of_bands_is_on_ten_cards():
    assert Counter(map(combination, DECK)) == dict.fromkeys(permutations(range(3)), 10)


def test_the_repeated_row_is_rotated_by_one_place_or_two():
    places = Counter()
    for card in DECK:
        first, repeat = (row for row in rows_of(card) if band(row[0]) == combination(card)[0])
        places.update(by for by in range(3) if first[by:] + first[:by] == repeat)
    assert places == {1: 30, 2: 30}


def test_no_column_holds_a_number_twice():
    assert all(len(set(card.squares[column::3])) == 3 for card in DECK for column in range(3))


def test_each_number_is_on_sixty_squares():
    numbers = Counter(number for card in DECK for number in card.squares)
    assert numbers == dict.fromkeys(range(1, 10), 60)


def test_a_rows_number_bonus_comes_from_the_absent_band():
    for card in DECK:
        assert all(band(bonus) == combination(card)[2] for bonus in card.rows if bonus.isdigit())


def test_a_columns_number_bonus_is_in_the_single_row_but_not_in_that_column():
    for card in DECK:
        for column, bonus in enumerate(card.columns):
            if bonus.isdigit():
                assert band(bonus) == combination(card)[1]
                assert int(bonus) not in card.squares[column::3]


def test_no_card_has_a_number_bonus_twice():
    for card in DECK:
        numbers = [bonus for bonus in card.bonuses if bonus.isdigit()]
        assert len(set(numbers)) == len(numbers)


def test_the_bonuses_add_up():
    assert Counter(bonus for card in DECK for bonus in card.bonuses) == {
        **dict.fromkeys("123456789", 17),
        "?": 33,
        "star": 44,
        "moon": 49,
        "bolt": 50,
        "bolts": 23,
        "": 8,
    }


def test_the_families_have_their_sizes():
    assert Counter(map(family, DECK)) == SPREAD | ODD_ONES


def test_a_star_or_moon_spot_never_holds_lightning():
    for card in members(("? ? _", "T bolt bolt"), ("N N N", "? T _")):
        assert "bolts" not in card.columns
    assert not any("bolts" in card.rows for card in DECK)


def test_three_cards_have_one_treasure_under_every_column():
    assert [len(set(card.columns)) for card in members(("N N T", "T T T"))] == [1, 1, 1]


@pytest.mark.parametrize("families", [*([name] for name in SPREAD), list(ODD_ONES)], ids=str)
def test_a_family_is_spread_evenly_over_the_combinations(families):
    cards = members(*families)
    expected = dict.fromkeys(permutations(range(3)), len(cards) // 6)
    assert Counter(map(combination, cards)) == expected


@pytest.mark.parametrize("name", SPREAD, ids=str)
def test_a_family_varies_which_line_carries_which_bonus(name):
    for line in range(6):
        assert len({card.bonuses[line] for card in members(name)}) > 1


def test_a_seventh_player_brings_in_a_second_deck():
    assert deck_for(6, DECK) == DECK
    double = deck_for(7, DECK)
    assert [card.id for card in double] == list(range(1, 121))
    assert [(card.squares, card.bonuses) for card in double[60:]] == [
        (card.squares, card.bonuses) for card in DECK
    ]
