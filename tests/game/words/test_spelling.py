import os
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest

from game.words import spelling
from game.words.language import POLISH, WORD_LANGUAGES
from game.words.spelling import can_spell, put_away, speller

ROOT = Path(__file__).parents[3]


@pytest.fixture
def enchant(monkeypatch):
    """The real Enchant, with no dictionary opened yet."""
    import enchant

    monkeypatch.setattr(spelling, "_spellers", {})
    return enchant


def in_a_new_process(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", f"import sys; from game.words.referee import Referee; {code}"],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=True,
    ).stdout.strip()


def test_british_and_american_players_both_spell_correctly():
    assert all(map(speller("en").knows, ["colourful", "colorful", "travelled", "traveled"]))


@pytest.mark.parametrize("word", ["", " ", "123", "kot-pies", "kot\0", "\ud800"])
def test_anything_but_letters_is_no_word(word):
    assert not speller("pl").knows(word)
    assert speller("pl").suggest(word) == []


def test_two_threads_that_ask_at_once_share_one_speller(enchant):
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(speller, ["en"] * 4)
    assert first is not None
    assert all(other is first for other in others)


def test_no_two_threads_are_ever_in_one_dictionary(enchant, monkeypatch):
    started, checked, real_suggest = Event(), Event(), enchant.Dict.suggest

    def slow_suggest(dictionary, word):
        started.set()
        assert not checked.wait(0.2)
        return real_suggest(dictionary, word)

    monkeypatch.setattr(enchant.Dict, "suggest", slow_suggest)
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(speller("pl").suggest, "żułw")
        assert started.wait(30) and speller("pl").knows("żółw")
        checked.set()
        assert "żółw" in search.result()


@pytest.mark.slow
def test_a_speller_that_was_put_away_is_freed_and_comes_back(enchant):
    before = weakref.ref(speller("pl"))
    put_away()
    assert before() is None and speller("pl").knows("żółw")


def test_asking_whether_it_can_spell_leaves_no_dictionary_open(enchant):
    assert can_spell("pl") and not spelling._spellers


def test_a_computer_without_the_library_has_no_speller(enchant, monkeypatch):
    monkeypatch.setitem(sys.modules, "enchant", None)
    assert speller("pl") is None


@pytest.mark.parametrize("name", ["missing.so", "empty.so"])
def test_a_bad_path_to_the_library_does_not_stop_the_game(tmp_path, name):
    (tmp_path / "empty.so").touch()
    code = "print(Referee('en').has_speller, Referee('en').judge('cat'))"
    assert in_a_new_process(code, PYENCHANT_LIBRARY_PATH=str(tmp_path / name)) == "False ok"


def test_a_missing_dictionary_is_not_replaced_by_a_neighbour(enchant, monkeypatch):
    monkeypatch.setitem(WORD_LANGUAGES, "pl", POLISH._replace(dictionaries=(("pl_X",),)))
    assert speller("pl") is None


def test_one_english_dictionary_is_enough(enchant, monkeypatch):
    monkeypatch.setattr(enchant.Broker, "list_languages", lambda broker: ["en_GB"])
    assert speller("en").knows("colourful")


def test_a_dictionary_that_rejects_every_word_is_not_trusted(enchant, monkeypatch):
    monkeypatch.setattr(enchant.Dict, "check", lambda dictionary, word: False)
    assert speller("en") is None


def test_setting_the_table_does_not_load_enchant():
    assert in_a_new_process("Referee('pl'); print('enchant' in sys.modules)") == "False"


def test_enchant_leaves_nothing_in_the_testers_home(tmp_path):
    home = {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path / ".config")}
    assert in_a_new_process("print(Referee('en').has_speller)", **home) == "True"
    assert list(tmp_path.iterdir()) == []
