import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.code import GameCode, code_for, parse_code
from game.core.chance import SEED_ALPHABET, seed_from
from game.lucky_box.deck import standard_deck
from game.word_dice.dice import bundled_dice
from tests.game.table import SEED, lucky_box, word_dice


def test_the_released_codes_never_change():
    codes = [code_for(match) for match in (word_dice(), word_dice(language="en"), lucky_box())]
    assert codes == ["PL-K7F2-9QXA-8", "EN-K7F2-9QXA-6", "LB-K7F2-9QXA-4"]
    assert list(map(parse_code, codes)) == [
        GameCode("word-dice", "pl", SEED),
        GameCode("word-dice", "en", SEED),
        GameCode("lucky-box", None, SEED),
    ]


@given(st.binary(max_size=4))
def test_every_new_game_has_a_code(luck):
    assert parse_code(code_for(lucky_box(seed=seed_from(luck)))).seed == seed_from(luck)


@pytest.mark.parametrize("typed", ["pl oils zbu1 {}", " P1–0I15_28V|{}\n", "ＰＬ0115 28v1-{}"])
def test_case_spaces_and_look_alikes_do_not_matter(typed):
    check = code_for(word_dice(seed="0115-28V1"))[-1].lower()
    assert parse_code(typed.format(check)) == GameCode("word-dice", "pl", "0115-28V1")


def test_one_wrong_missing_or_swapped_character_is_always_caught():
    code = code_for(word_dice()).replace("-", "")
    slips = {"EN" + code[2:], "LB" + code[2:], code + "A", ""}
    for at in range(2, len(code)):
        slips |= {code[:at] + other + code[at + 1 :] for other in ("", *SEED_ALPHABET)}
        slips.add(code[: at - 1] + code[at] + code[at - 1] + code[at + 1 :])
    assert [slip for slip in slips | {code} if parse_code(slip)] == [code]


def test_a_game_that_a_code_could_not_repeat_has_none():
    assert code_for(word_dice(seed="our own seed")) is None
    assert code_for(word_dice(dice=bundled_dice("en"))) is None
    assert code_for(lucky_box(deck=standard_deck()[:20])) is None


def test_a_code_overrides_only_the_options_that_change_the_luck():
    mine = word_dice(target=50, dice=bundled_dice("pl")).options
    english = word_dice(target=50, language="en")
    assert parse_code(code_for(english)).options(mine) == english.options
    mine = lucky_box(round_by_round=True, deck=standard_deck()[:20]).options
    assert parse_code(code_for(lucky_box())).options(mine) == lucky_box(round_by_round=True).options
