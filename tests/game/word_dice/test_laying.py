import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.word_dice.laying import Place, Throw
from game.word_dice.scoring import WordScore
from tests.game.word_dice import brute_force


def throw(faces, language="pl", shared_ogonek=True):
    """Spare dice show ?, which spells nothing."""
    return Throw(tuple(faces.ljust(10, "?")), language, shared_ogonek)


def points(faces, word, **options):
    laying = throw(faces, **options).lay(word)
    return None if laying.missing else laying.score.total


def dice_used(faces, word, wishes=None, **options):
    return [place.die for place in throw(faces, **options).lay(word, wishes).places]


@pytest.mark.parametrize(
    ("word", "faces", "expected"),
    [
        ("kos", "KOS", 5),
        ("wojna", "WOJ*A", 4),
        ("bąk", "BA~K", 9),
        ("wrzątek", "WRZA~TEK", 20),
        ("murarz", "MURAR*", 8),
        ("murarz", "M@RARZ", 8),
        ("murarz", "MURA#Z", 8),
        ("żółw", "Z~O~*W", 10),
        ("żółw", "Z~O*W", 10),
    ],
)
def test_a_printed_example_scores_as_printed(word, faces, expected):
    assert points(faces, word) == expected


def test_longer_words_climb_the_table():
    scores = [points("*" * 10, "a" * letters) for letters in range(3, 11)]
    assert scores == [1, 2, 4, 8, 12, 16, 20, 25]


def test_a_score_comes_in_parts():
    assert throw("WRZA~TEK").lay("wrzątek").score == WordScore(length=12, ogonek=4, no_joker=4)


@pytest.mark.parametrize("language", ["pl", "en"])
def test_turning_a_die_is_not_a_joker(language):
    assert points("WAZ", "man", language=language) == points("MAN", "waz", language=language) == 5


def test_a_turned_die_takes_an_ogonek():
    assert throw("NUK~").lay("żuk").places[0] == Place("ż", die=0, turned=True, ogonek=3)


def test_an_ogonek_does_not_attach_to_a_joker():
    assert points("B*K~", "bąk") == points("B*K", "bąk") == 1


def test_the_house_rule_gives_each_ogonek_one_letter():
    assert points("ZOLW~", "żółw") == 18
    assert points("ZOLW~~", "żółw", shared_ogonek=False) is None
    places = throw("ZOLW~~*", shared_ogonek=False).lay("żółw").places
    assert sorted(place.ogonek for place in places if place.ogonek) == [4, 5]


def test_the_only_ogonek_goes_to_the_letter_that_the_joker_cannot_be():
    assert points("LAKA~@", "łąka", shared_ogonek=False) == 6
    assert points("LAKA~#", "łąka", shared_ogonek=False) == 6


def test_the_only_a_takes_the_ogonek_and_leaves_the_plain_a_to_the_joker():
    assert dice_used("PAJK~*", "pająk") == [0, 5, 2, 1, 3]
    assert dice_used("PAJK~*", "pająk", {1: 1}) == [0, 5, 2, 1, 3]


def test_y_is_a_consonant_too_only_in_english():
    assert points("#AK", "yak", language="en") == points("@AK", "yak", language="en") == 1
    assert points("PS#", "psy") is None


def test_english_has_no_accents_even_with_a_polish_die():
    assert points("BAK~*", "bąk", language="en") is None


@pytest.mark.parametrize("word", ["a*a", "a~a", "a?a", "a-a", "a a", "aéa", "a1a"])
def test_no_die_gives_what_is_not_a_letter(word):
    assert throw("AA*#@~E").lay(word).missing == (word[1],)


def test_an_eleventh_letter_has_no_die():
    assert throw("*" * 10).lay("abcdefghijk").missing == ("k",)


def test_a_die_is_not_turned_while_one_shows_the_letter():
    assert dice_used("WMA", "maw") == [1, 2, 0]


@pytest.mark.parametrize(
    ("faces", "word", "wishes", "expected"),
    [
        ("KKOS", "kos", {0: 1}, [1, 2, 3]),
        ("KKO", "kok", {2: 0}, [1, 2, 0]),
        ("MWAK", "mak", {0: 1}, [1, 2, 3]),
        ("KO*", "kok", {0: 2}, [2, 1, 0]),
        ("O**", "kos", {2: 1}, [2, 0, 1]),
        ("O*", "kos", {2: 1}, [None, 0, 1]),
        ("KOS*", "kos", {0: 3}, [0, 1, 2]),
    ],
)
def test_a_picked_die_is_used_where_it_costs_nothing(faces, word, wishes, expected):
    assert dice_used(faces, word, wishes) == expected


def test_the_player_picks_which_letter_gets_the_only_ogonek():
    assert dice_used("LAKA~*", "łąka", {0: 5}, shared_ogonek=False)[0] == 5
    assert dice_used("LAKA~*", "łąka", {1: 5}, shared_ogonek=False)[1] == 5


# Few letters, so that words and dice compete for the same ones.
@settings(max_examples=1000)
@given(
    st.text("AOYZNWMLK**##@@~~?", min_size=10, max_size=10),
    st.text("aąoóyzżźnńwmlłk", min_size=3, max_size=7)
    | st.text("aoyznwk", min_size=3, max_size=11),
    st.sampled_from(["pl", "pl", "en"]),
    st.booleans(),
    st.dictionaries(st.integers(0, 6), st.integers(0, 9), max_size=5),
)
def test_a_word_is_laid_in_a_real_way_and_the_best_whatever_is_wished(
    faces, word, language, shared_ogonek, wishes
):
    dice = throw(faces, language, shared_ogonek)
    laying = dice.lay(word, wishes)
    best = brute_force.points(word, faces, language, shared_ogonek)
    assert (None if laying.missing else laying.score.total) == best
    assert len(laying.missing) == len(dice.lay(word).missing)

    laid = [place for place in laying.places if place.die is not None]
    assert len({place.die for place in laid}) == len(laid)
    for place in laid:
        claimed = "joker" if place.joker else "plain" if place.ogonek is None else "ogonek"
        assert brute_force.way(faces[place.die], place.letter, language) == claimed
    ogoneks = [place.ogonek for place in laid if place.ogonek is not None]
    assert all(faces[die] == "~" for die in ogoneks)
    assert shared_ogonek or len(set(ogoneks)) == len(ogoneks)
