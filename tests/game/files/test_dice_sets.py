import json

import pytest

from game.catalogue import GAMES
from game.core.errors import Cause
from game.core.record import decode, encode
from game.files import dice_sets
from game.files.dice_sets import dice_text, preview_dice, read_dice, save_dice
from game.files.reading import Reading
from game.files.rows import Line, lines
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
    assert preview_dice(tmp_path / "dice.txt").taken == DICE


@pytest.mark.parametrize("separator", [" ", ", ", ";", "\t", '","'])
def test_faces_may_be_separated_and_in_lower_case(separator):
    assert read_dice("\n".join(map(separator.join, DICE)).lower()).taken == DICE


@pytest.mark.parametrize(
    "title",
    [
        "Kostki",
        "KOSTKI",
        "DOMOWE",
        "FAMILY",
        "My dice",
        "MY DICE",
        "Olusia",
        "Our box\n1;2;3;4;5;6",
    ],
)
def test_a_title_is_shown_and_not_taken_for_a_die(title):
    reading = read_dice(f"{title}\n{TEXT}")
    assert reading.taken == DICE
    assert [line.text for line in reading.skipped_lines] == title.splitlines()
    refusal(read_dice, "\n".join([title, *LINES[1:]]))


@pytest.mark.parametrize("first", ["KOSTKI", "FAMILY", "AFHKNP"])
def test_a_first_die_that_could_be_a_title_reads_back(first):
    dice = (tuple(first), *DICE[1:])
    assert read_dice(dice_text(dice)) == Reading(dice)


def test_reading_stops_at_the_first_die_too_many(monkeypatch):
    source = (Line(number, LINES[0]) for number in range(1, 714_001))
    monkeypatch.setattr(dice_sets, "lines", lambda text: source if text == "all" else lines(text))
    assert refusal(read_dice, "all").line == 11
    assert next(source).number < 100


@pytest.mark.parametrize(
    ("typed", "cause", "line", "values"),
    [
        (["", "DFHKN", *LINES[1:]], Cause.FACE_COUNT, 2, {"expected": 6, "found": 5}),
        ([*LINES[:6], "AĄEOOY", *LINES[7:]], Cause.ACCENTED_FACE, 7, {"value": "Ą", "letter": "A"}),
        (LINES[:9], Cause.DICE_COUNT, 9, {"expected": 10, "found": 9}),
        ([*LINES[:6], "A4EOOY", *LINES[7:]], Cause.BAD_FACE, 7, {"value": "4"}),
        ([LINES[0], *LINES], Cause.TOO_MANY_DICE, 11, {"most": 10}),
        (["KOSTKI", *LINES, *LINES, "not a die"], Cause.TOO_MANY_DICE, 12, {"most": 10}),
        (
            ["KOSTKI", *LINES[1:]],
            Cause.TITLE_OR_DIE,
            1,
            {"value": "KOSTKI", "expected": 10, "found": 9},
        ),
        ([], Cause.DICE_COUNT, None, {"expected": 10, "found": 0}),
    ],
)
def test_wrong_dice_are_refused_with_the_line_and_cause(typed, cause, line, values):
    error = refusal(read_dice, "\n".join(typed))
    assert (error.cause, error.line, error.values) == (cause, line, values)


def test_saved_dice_hold_no_formula_and_read_back(tmp_path):
    assert not any(line.startswith("@") for line in dice_text(DICE).splitlines())
    save_dice(tmp_path / "dice.txt", DICE)
    assert preview_dice(tmp_path / "dice.txt").taken == DICE


def test_own_dice_travel_in_the_record():
    record = json.loads(encode(word_dice(dice=DICE)))
    assert dice_of(decode(json.dumps(record).lower().encode(), GAMES).options) == DICE
    assert dice_of(word_dice(language="en").options) == bundled_dice("en")
    record["options"]["dice"].pop()
    assert refusal(decode, json.dumps(record).encode(), GAMES).values["field"] == "options.dice"
