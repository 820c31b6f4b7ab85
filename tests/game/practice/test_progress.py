"""Which puzzle comes next, and how the answers are kept."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.core.course import course
from game.core.players import Player
from game.practice.progress import Answer, Progress
from game.storage.faults import Saving
from game.storage.recovery.salvage import Salvage
from game.storage.store import Store
from tests.game.table import word_dice
from tests.game.word_dice.coach.games import turn

NAME = "lucky-box"
PUZZLES = course(NAME)
OLA, TATA = Player("Ola"), Player("Tata")


def met(results, theme=None, weak=None):
    """The puzzles that somebody is given, whose answers go so."""
    answers, puzzles = [], []
    for right in results:
        progress = Progress(PUZZLES, answers)
        puzzles.append(progress.next_puzzle(theme or progress.next_theme(weak)))
        answers.append(Answer(puzzles[-1].id, bool(right)))
    return puzzles


def test_right_answers_lead_up_the_grades_and_wrong_ones_down():
    grades = [puzzle.grade for puzzle in met([1] * 7 + [0] * 4, "chain")]
    assert grades == [1, 1, 1, 2, 2, 2, 3, 3, 2, 2, 1]


def test_doing_well_elsewhere_starts_a_theme_higher():
    answers = [Answer(puzzle.id, True) for puzzle in met([1] * 6, "chain")]
    assert Progress(PUZZLES, answers).next_puzzle("draft").grade == 2


def test_somebody_who_is_always_right_meets_each_puzzle_once_and_then_the_oldest():
    *first, again = met([1] * (len(PUZZLES) + 1))
    assert set(first) == set(PUZZLES) and again == first[0]
    assert len({puzzle.theme for puzzle in first[:6]}) == 6


def test_a_missed_puzzle_comes_back_but_not_at_once():
    missed, *later = met([0] * 8, "chain")
    assert later.index(missed) == 5


def test_two_misses_change_the_theme():
    assert [puzzle.theme for puzzle in met([0] * 3)] == ["chain", "chain", "lightning"]


def test_the_costliest_habit_comes_first_but_not_for_ever():
    assert [puzzle.theme for puzzle in met([1] * 5, weak="draft")] == ["draft"] * 4 + ["chain"]


def test_an_answer_to_a_puzzle_that_is_gone_is_passed_over():
    assert not Progress(PUZZLES, [Answer("gone", True)]).solved


def answer(store, player, *puzzles):
    for puzzle in puzzles:
        store.courses.answer(NAME, player, puzzle, right=puzzle.islower())


def answered(store, name):
    answers = store.courses.answers(NAME, name)
    assert all(right == puzzle.islower() for puzzle, right in answers)
    return "".join(puzzle for puzzle, _ in answers)


def test_each_person_has_their_own_and_all_stand_ins_are_one(store):
    answer(store, OLA, *"bA")
    answer(store, Player("Player 1"), "c")
    assert [answered(store, name) for name in ("OLA", "Gracz 2", "Tata")] == ["bA", "c", ""]
    assert store.courses.latest(NAME) == [("", NAME), ("Ola", NAME)]
    store.courses.name_the_guest(TATA)
    assert [answered(store, name) for name in ("Player 1", "Tata")] == ["", "c"]


def test_answers_keep_their_order_when_the_clock_goes_back(tmp_path):
    time = [2e9]
    with closing(Store(tmp_path, lambda: time[0])) as store:
        answer(store, OLA, *"cb")
        time[0] = 1e9
        answer(store, OLA, "a")
        assert answered(store, "Ola") == "cba"


def test_answers_follow_a_rename_and_a_merge_and_go_with_the_player(store):
    answer(store, OLA, "a")
    answer(store, TATA, "B")
    answer(store, OLA, "c")
    store.players.rename("Ola", "Aleksandra")
    assert (answered(store, "Ola"), answered(store, "Aleksandra")) == ("", "ac")
    store.players.merge("Aleksandra", into="Tata")
    assert answered(store, "Tata") == "aBc"
    store.players.remove("Tata")
    store.players.remember(TATA)
    assert (answered(store, "Tata"), store.courses.latest(NAME)) == ("", [])


def test_a_backup_unites_two_laptops_answers_however_often_it_is_restored(store, other_laptop):
    answer(store, OLA, *"aB")
    answer(store, Player("Player 1"), "g")
    answer(other_laptop(), OLA, "c")
    answer(store, OLA, "d")
    other_laptop()
    there = other_laptop()
    assert (sorted(answered(there, "Ola")), answered(there, "Player 1")) == ([*"Bacd"], "g")


def test_a_backup_from_before_a_rename_goes_to_the_new_name(store, other_laptop):
    match = word_dice([OLA], language="en", target=5)
    turn(match, "KITCHENQQ?", "kite")
    store.games.start(match)
    other_laptop().players.rename("Ola", "Aleksandra")
    answer(store, OLA, "a")
    there = other_laptop()
    assert answered(there, "Aleksandra") == "a" and there.players.find("Ola") is None


def test_a_garbled_answer_spoils_neither_the_rest_nor_a_backup(store, other_laptop):
    answer(store, OLA, *"ab")
    with closing(sqlite3.connect(store.paths.database)) as db, db:
        db.execute("UPDATE course_answers SET time = 'x' WHERE puzzle = 'a'")
    answer(store, OLA, "c")
    assert answered(other_laptop(), "Ola") == "bc"


def test_answers_are_salvaged(store):
    answer(store, OLA, "a")
    store.close()
    with closing(Salvage(store.paths.database)) as file:
        [row] = file.contents({}, ahead=True).course_answers
    assert (row.name, row.puzzle, row.solved) == ("Ola", "a", True)


@pytest.mark.parametrize(
    "older", ["format-1/kitchen-table", "schema-3/kitchen-table", "format-2/all-play"]
)
def test_an_older_database_takes_answers_and_keeps_its_games(tmp_path, older):
    file = Path(__file__).parents[1] / "storage" / f"{older}.sqlite3"
    with closing(sqlite3.connect(shutil.copy(file, tmp_path / "kitchen-table.sqlite3"))) as db:
        [(games,)] = db.execute("SELECT count(*) FROM games WHERE deleted IS NULL")
    with closing(Store(tmp_path)) as store:
        player = store.players.all()[0]
        answer(store, player, "a")
    with closing(Store(tmp_path)) as store:
        assert (store.saving, store.history.count()) == (Saving.YES, games)
        assert answered(store, player.name) == "a"
