"""The commands, run as a person or a script runs them."""

import json
import os
import subprocess
import sys

import pytest

from game import __version__
from tests.game.table import ROOT, cases

pytestmark = pytest.mark.slow

DICE = "WRZTKBAE~?"


@pytest.fixture
def kitchen_table(tmp_path):
    def run(*arguments, python=(), stdout=subprocess.PIPE, **environment):
        return subprocess.run(
            [sys.executable, *python, ROOT / "main.py", *arguments],
            cwd=tmp_path,
            env=os.environ | environment,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    return run


@pytest.fixture
def save(tmp_path):
    def write(name, record):
        (tmp_path / name).write_text(json.dumps(record), encoding="utf-8")
        return name

    return write


def lines(result):
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


def objects(result):
    return [json.loads(line) for line in lines(result)]


def complaint(result):
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    return line


def test_judge_gives_a_line_a_word_and_succeeds_whatever_the_verdict(kitchen_table):
    words = ["KA\u0328T", "ko", "pies", "ZUS", "kotem", "tkzmu"]
    assert objects(kitchen_table("judge", "k,o,t,e,m z u s ~ a", *words, "--json")) == [
        {"word": "kąt", "verdict": "ok", "points": 9},
        {"word": "ko", "verdict": "too-short", "points": 0},
        {"word": "pies", "verdict": "not-on-dice", "points": 0},
        {"word": "zus", "verdict": "abbreviation", "points": 0},
        {"word": "kotem", "verdict": "not-a-noun", "points": 0},
        {"word": "tkzmu", "verdict": "unknown", "points": 0},
    ]


def test_judge_explains_itself_to_people_in_utf_8_whatever_the_code_page(kitchen_table):
    result = kitchen_table("judge", DICE, "bąk", "kret", "żuk", "a\nb", PYTHONIOENCODING="cp1252")
    assert lines(result) == [
        "bąk: 9 = 1 length + 4 ogonek + 4 no joker",
        "kret: 6 = 2 length + 4 no joker",
        "żuk: not on the dice (missing U)",
        r"a\nb: not on the dice (missing \n)",
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        "judge TABLEXXXXX table bat --language en --json",
        "judge --json --language=en TABLEXXXXX table bat",
        "judge TABLEXXXXX table bat --language EN --json",
        "--json judge TABLEXXXXX --language en table bat",
    ],
)
def test_options_may_come_before_or_after_the_words(kitchen_table, arguments):
    assert [line["points"] for line in objects(kitchen_table(*arguments.split()))] == [8, 5]


def test_solve_lists_ten_words_best_first(kitchen_table):
    finds = objects(kitchen_table("solve", DICE, "--json"))
    points = [find["points"] for find in finds]
    assert len(finds) == 10
    assert {"word": "wrzątek", "points": 20} in finds
    assert points == sorted(points, reverse=True)


def test_solve_takes_a_language_and_a_number_of_words(kitchen_table):
    result = kitchen_table("solve", "KITCHEN???", "--language", "en", "--top", "1")
    assert lines(result) == ["kitchen     16 = 12 length + 4 no joker"]


def test_solve_prints_no_json_for_a_throw_with_no_word(kitchen_table):
    assert lines(kitchen_table("solve", "QQQQQQQQQQ", "--language", "en", "--json")) == []


def test_replay_gives_a_line_a_file(kitchen_table, save):
    games = cases("word-dice-games") + cases("lucky-box-games")
    files = [save(f"gra {place}.ktgame", game["record"]) for place, game in enumerate(games)]
    assert objects(kitchen_table("replay", *files, "--json")) == [game["result"] for game in games]


def test_replay_tells_people_who_won_or_that_nobody_has_yet(kitchen_table, save):
    record = {
        "format": 1,
        "game": "word-dice",
        "players": [{"name": "Łucja"}, {"name": "Jaś"}],
        "events": [{"type": "roll", "faces": list(DICE)}, {"type": "word", "word": "wrzątek"}],
    }
    files = save("a.ktgame", record), save("b.ktgame", record | {"options": {"target": 20}})
    assert lines(kitchen_table("replay", *files)) == [
        "a.ktgame: Łucja 20, Jaś 0; not finished",
        "b.ktgame: Łucja 20, Jaś 0; won by Łucja",
    ]


def test_a_right_to_left_name_is_isolated_for_people_only(kitchen_table, save):
    save("a.ktgame", {"format": 1, "game": "word-dice", "players": [{"name": "שרה"}], "events": []})
    assert lines(kitchen_table("replay", "a.ktgame")) == [
        "a.ktgame: \u200e\u2067שרה\u2069\u200e 0; not finished"
    ]
    assert objects(kitchen_table("judge", DICE, "שרה", "--json"))[0]["word"] == "שרה"


def test_replay_names_an_illegal_event_and_goes_on_to_the_next_file(kitchen_table, save):
    bad, good = cases("illegal-records")[0]["record"], cases("word-dice-games")[0]
    files = save("bad.ktgame", bad), save("good.ktgame", good["record"])
    result = kitchen_table("replay", *files, "--json")
    assert f"bad.ktgame: event {len(bad['events']) - 1} " in complaint(result)
    assert json.loads(result.stdout) == good["result"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["--verbose", "solve", DICE], "--verbose"),
        (["judge", DICE], "WORD"),
        (["judge", "KOS", "kos"], "10 faces"),
        (["judge", "KOSĄBCDEFG", "kos"], "Ą is A and ~"),
        (["solve", "KOSz\u0307BCDEFG"], "Ż is Z and ~"),
        (["judge", DICE, "kos", "--language", "de"], "de"),
        (["solve", DICE, "--top", "0"], "--top"),
        (["solve", DICE, "--to", "3"], "--to"),
        (["replay", "no\nsuch.ktgame"], r"no\nsuch.ktgame"),
        (["replay", "."], "directory"),
    ],
)
def test_bad_input_gets_status_2_and_one_line_with_the_cause(kitchen_table, arguments, cause):
    result = kitchen_table(*arguments)
    assert cause in complaint(result)
    assert result.stdout == ""


def test_version_and_help_answer_on_standard_output(kitchen_table):
    assert lines(kitchen_table("--version")) == [f"Kitchen Table {__version__}"]
    manual = "\n".join(lines(kitchen_table("--help")))
    assert all(name in manual for name in ("judge", "solve", "replay", "--self-test"))


@pytest.mark.parametrize(
    "arguments", [["judge", DICE, "bez", "trze"], ["solve", DICE], ["replay", "a.ktgame"]]
)
def test_a_command_starts_no_qt(kitchen_table, save, arguments):
    save("a.ktgame", cases("lucky-box-games")[0]["record"])
    result = kitchen_table(*arguments, python=["-X", "importtime"])
    assert result.returncode == 0
    assert "game.commands.cli" in result.stderr
    assert "PySide6" not in result.stderr
