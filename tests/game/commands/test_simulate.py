import json
import subprocess
import sys

import pytest

from game.commands.cli import run
from tests.game.table import ROOT


@pytest.fixture
def simulate(capsys):
    def fields(arguments):
        assert run(["simulate", *arguments.split(), "--json"]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        found = json.loads(printed.out)
        assert found.pop("slowest_move_ms") >= 0
        return found

    return fields


def test_head_starts_are_part_of_the_scores_and_count_for_the_win(simulate):
    found = simulate("word-dice --bots easy,medium --games 3 --head-starts 99,0")
    assert found["wins"] == [3, 0] and found["points_a_turn"][1] is None
    assert found["mean_scores"] == [pytest.approx(99 + found["points_a_turn"][0]), 0]


def test_word_dice_gives_a_list_entry_a_seat(simulate):
    found = simulate("word-dice --bots easy,medium --games 3 --seed 7 --language en")
    assert (found["games"], found["wins"]) == (3, [0, 3])
    assert found["mean_scores"][0] < 100 <= found["mean_scores"][1]
    assert found["points_a_turn"][0] < found["points_a_turn"][1]


@pytest.mark.slow
def test_lucky_box_is_played_to_the_end_at_a_table(simulate):
    found = simulate("lucky-box --bots easy,medium,easy --games 1 --seed 7")
    assert len(found["mean_scores"]) == 3 and sum(found["wins"]) >= 1
    assert found["standard_errors"] == [None] * 3


def test_the_game_the_levels_and_the_language_may_be_in_any_case(simulate):
    shouted = simulate("Word-Dice --bots MEDIUM --language PL --games 1")
    assert shouted == simulate("word-dice --bots medium --language pl --games 1")


def test_the_seed_decides_the_result(simulate):
    first, same, other = (simulate(f"word-dice --bots medium --games 2 --seed {s}") for s in "aab")
    assert first == same != other


def test_a_terminal_gets_a_progress_bar_that_is_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert run(["simulate", "word-dice", "--bots", "medium", "--games", "2"]) == 0
    printed = capsys.readouterr()
    *_, last_bar, wipe, rest = printed.err.split("\r")
    assert "/2 [" in last_bar and (wipe, rest) == (" " * len(last_bar.rstrip()), "")
    assert printed.out.startswith("medium  mean score 1")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "chess"),
        ("word-dice --bots easy,hard", "hard"),
        ("word-dice --bots easy,", "no level"),
        ("word-dice --games 0", "--games"),
        ("word-dice --bots easy,easy --head-starts 5", "one for each seat"),
        ("word-dice --bots easy,easy --head-starts 100,0", "0 to 99, not 100"),
        ("lucky-box --bots easy,easy --head-starts 1000001,0", "0 to 1000000"),
        ("lucky-box --bots easy,easy --head-starts=-1,0", "0 to 1000000"),
        ("lucky-box --bots easy,easy --head-starts 1.5,", "0 to 1000000"),
        ("word-dice --bots easy" + ",easy" * 10, "1 to 10 players"),
    ],
)
def test_bad_input_gets_status_2_and_one_line(capsys, arguments, cause):
    assert run(["simulate", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_neither_qt_nor_numpy_comes_with_the_commands_or_the_practice_model():
    code = """import sys, game.commands.cli, game.practice.statistics, game.practice.drill
assert not {"numpy", "PySide6"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
