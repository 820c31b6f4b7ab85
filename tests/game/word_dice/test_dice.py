"""Dice notation, and the make-up of the committed sets."""

from itertools import product
from string import ascii_uppercase

import pytest

from game.core.errors import BadInput
from game.word_dice.dice import bundled_dice, parse_faces
from resources.recipes.dice import barren_share, everyday_nouns
from tests.game.word_dice import brute_force

both_languages = pytest.mark.parametrize("language", ["pl", "en"])


@pytest.mark.parametrize(
    "text", ["KOSAB*#@~?", "kosab*#@~?", "K,O,S,A,B,*,#,@,~,?", " k, O s\tAB\u00a0*#@ ~ ?\n"]
)
def test_faces_may_be_written_in_any_case_with_spaces_or_commas(text):
    assert parse_faces(text) == tuple("KOSAB*#@~?")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "found 0"),
        ("KOSAB*#@~", "found 9"),
        ("KOSAB*#@~?A", "found 11"),
        ("KOSĄB*#@~?", "'Ą' is not a face"),
        ("KOS1B*#@~?", "'1' is not a face"),
        ("KOSßB*#@~", "'ß' is not a face"),
    ],
)
def test_anything_but_ten_faces_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_faces(text)


@both_languages
def test_a_set_is_six_consonant_two_vowel_and_two_special_dice(language):
    dice = bundled_dice(language)
    assert [len(sides) for sides in dice] == [6] * 10
    assert all(set(sides) <= set(ascii_uppercase) - set("AEIOUY") for sides in dice[:6])
    assert all(set(sides) <= set("AEIOUY") for sides in dice[6:8])
    specials = set("*#@~?" if language == "pl" else "*#@?")
    assert [set(sides) for sides in dice[8:]] == [specials, specials]


@pytest.mark.parametrize(("language", "rarest"), [("pl", "QVX"), ("en", "Q")])
def test_a_set_shows_every_letter_but_the_rarest(language, rarest):
    assert set(ascii_uppercase).difference(*bundled_dice(language)) == set(rarest)


@pytest.mark.parametrize(
    "faces", ["KOS", "WOJ*A", "BA~K", "WRZA~TEK", "MURAR*", "M@RARZ", "MURA#Z", "Z~O*W"]
)
def test_a_printed_example_can_be_thrown(faces):
    dice = bundled_dice("pl")
    showing = [[die for die, sides in enumerate(dice) if face in sides] for face in faces]
    assert any(len(set(picked)) == len(faces) for picked in product(*showing))


@both_languages
@pytest.mark.slow
def test_under_one_throw_in_a_thousand_holds_no_everyday_noun(language):
    assert barren_share(bundled_dice(language), language, everyday_nouns(language)) < 0.001


def test_the_count_of_barren_throws_agrees_with_brute_force():
    dice = tuple(map(tuple, ("KKMBTZ", "AAOOUY", "KSNWWT", "*#@~??", "*#@~~?")))
    words = ["kot", "mak", "nos", "bak", "kosa"]

    def counted(words):
        barren = sum(
            not any(brute_force.points(word, "".join(faces), "pl", True) for word in words)
            for faces in product(*dice)
        )
        return barren / 6**5

    # The count is a bound, as it leaves out some ways to use a joker.
    assert counted(words) <= barren_share(dice, "pl", words) < counted(words) + 0.01
    assert counted(["bąk"]) <= barren_share(dice, "pl", ["bąk"]) < 1
