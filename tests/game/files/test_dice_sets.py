import json

import pytest

from game.catalogue import GAMES
from game.core.errors import Cause
from game.core.record import decode, encode
from game.files.dice_sets import dice_text, load_dice, parse_dice, save_dice
from game.word_dice.dice import bundled_dice
from game.word_dice.events import dice_of
from tests.game.files.saved_as import every_way, refusal
from tests.game.table import word_dice

DICE = (*bundled_dice("pl")[:8], tuple("#@~?*~"), tuple("@#~?**"))
LINES = ["".join(sides) for sides in DICE]
TEXT = "\n".join(LINES)


@every_way
def test_dice_are_the_same_however_they_were_saved(tmp_path, save):
    (tmp_path / "dice.txt").write_bytes(save(f"Kości Łucji\n{TEXT}"))
    assert load_dice(tmp_path / "dice.txt") == DICE


@pytest.mark.parametrize("separator", [" ", ", ", ";", "\t", '","'])
def test_faces_may_be_separated_and_in_lower_case(separator):
    assert parse_dice("\n".join(map(separator.join, DICE)).lower()) == DICE


@pytest.mark.parametrize("title", ["Kostki", "My dice", "Our box\n1;2;3;4;5;6"])
def test_a_title_is_not_taken_for_a_die(title):
    assert parse_dice(f"{title}\n{TEXT}") == DICE
    refusal(parse_dice, "\n".join([title, *LINES[1:]]))


@pytest.mark.parametrize(
    ("lines", "cause", "line", "values"),
    [
        (["", "DFHKN", *LINES[1:]], Cause.FACE_COUNT, 2, {"expected": 6, "found": 5}),
        ([*LINES[:6], "AĄEOOY", *LINES[7:]], Cause.BAD_FACE, 7, {"value": "Ą"}),
        (LINES[:9], Cause.DICE_COUNT, 9, {"expected": 10, "found": 9}),
        (["KOSTKI", *LINES], Cause.DICE_COUNT, 11, {"expected": 10, "found": 11}),
        ([], Cause.DICE_COUNT, None, {"expected": 10, "found": 0}),
    ],
)
def test_wrong_dice_are_refused_with_the_line_and_cause(lines, cause, line, values):
    error = refusal(parse_dice, "\n".join(lines))
    assert (error.cause, error.line, error.values) == (cause, line, values)


def test_saved_dice_hold_no_formula_and_read_back(tmp_path):
    assert not any(line.startswith("@") for line in dice_text(DICE).splitlines())
    save_dice(tmp_path / "dice.txt", DICE)
    assert load_dice(tmp_path / "dice.txt") == DICE


def test_own_dice_travel_in_the_record():
    record = json.loads(encode(word_dice(dice=DICE)))
    assert dice_of(decode(json.dumps(record).lower().encode(), GAMES).options) == DICE
    assert dice_of(word_dice(language="en").options) == bundled_dice("en")
    record["options"]["dice"].pop()
    assert refusal(decode, json.dumps(record).encode(), GAMES).values["field"] == "options.dice"
