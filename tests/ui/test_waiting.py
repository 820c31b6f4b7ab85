"""Work on a large file leaves the window free, shows how far it has got, and can be called off."""

import threading
import time
from itertools import islice, product

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from game.files import word_lists
from game.storage import family_words
from game.storage.rows import game_rows
from game.storage.store import Store
from tests.game import table
from tests.systems import PATIENCE
from ui.flows.waiting import Waiting

WORDS = ["".join(letters) for letters in islice(product("aąbcćźż", repeat=4), 1000)]


class Halfway:
    """Holds a job up at one call of a function, until the test has looked at the window."""

    def __init__(self, monkeypatch, owner, name, call):
        self.reached, self.go_on, self.threads = threading.Event(), threading.Event(), []
        real = getattr(owner, name)

        def held(*arguments, **named):
            self.threads.append(threading.current_thread())
            if len(self.threads) == call and self.threads[-1] is not threading.main_thread():
                self.reached.set()
                self.go_on.wait(60)
            return real(*arguments, **named)

        monkeypatch.setattr(owner, name, held)

    def __enter__(self):
        deadline = time.monotonic() + PATIENCE
        while not self.reached.wait(0.002):
            assert time.monotonic() < deadline, "the job never got that far"
            assert threading.main_thread() not in self.threads
            QApplication.processEvents()
        QApplication.processEvents()

    def __exit__(self, *_):
        self.go_on.set()


@pytest.fixture
def word_list(family):
    (path := family.folder / "words.txt").write_text("\n".join(WORDS), encoding="utf-8")
    family.click("More", "Family words", "Words: Polish")
    return path


@pytest.fixture
def backups(family):
    paths = []
    for name in ("ola", "tata"):
        other = Store(family.folder / name)
        for _ in range(10):
            other.games.start(table.word_dice())
        other.family_words("pl").add(name)
        other.back_up(path := family.folder / f"{name}.ktbackup")
        other.close()
        paths.append(path)
    return paths


def test_a_word_list_is_read_while_the_window_shows_progress(family, word_list, monkeypatch):
    halfway = Halfway(monkeypatch, word_lists, "_could_be_laid", 500)
    family.window.file_dropped.emit(word_list)
    with halfway:
        assert "Opening…" in family.text and 50 <= family.screen.bar.value() <= 70
    family.settle()
    assert "1000 new words" in family.text.replace(",", "")


@pytest.mark.parametrize(("cancel", "kept"), [(False, WORDS), (True, [])])
def test_a_word_list_is_added_whole_or_not_at_all(family, word_list, monkeypatch, cancel, kept):
    family.drop(word_list)
    halfway = Halfway(monkeypatch, family_words, "parse_word", 500)
    family.screen.take.click()
    with halfway:
        assert "Saving…" in family.text and family.screen.bar.value() > 0
        if cancel:
            family.screen.dismissed.emit()
    family.settle()
    assert family.store.family_words("pl").all() == kept
    assert family.screen.accessibleName().startswith("Import" if cancel else "Family words")


@pytest.mark.parametrize(("cancel", "games"), [(False, 10), (True, 0)])
def test_a_backup_is_restored_whole_or_not_at_all(family, backups, monkeypatch, cancel, games):
    halfway = Halfway(monkeypatch, game_rows, "put", 6)
    family.window.file_dropped.emit(backups[0])
    with halfway:
        assert "Restoring…" in family.text and 0 < family.screen.bar.value() < 100
        if cancel:
            family.screen.dismissed.emit()
    family.settle()
    assert family.store.history.count() == games
    assert ("ola" in family.store.family_words("pl")) == ("Restored" in family.text) != cancel


@pytest.mark.parametrize("cancel", [False, True])
@pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)
def test_a_backup_that_is_called_off_leaves_no_file(family, backups, monkeypatch, cancel):
    family.store.restore(backups[0])
    family.click("More", "Back up")
    halfway = Halfway(monkeypatch, game_rows, "get", 6)
    dialog = family.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(path := family.folder / "all.ktbackup"))
    dialog.reject()
    with halfway:
        assert "Saving…" in family.text and 0 < family.screen.bar.value() < 100
        if cancel:
            family.screen.dismissed.emit()
    family.settle()
    assert path.exists() == ("Saved" in family.text) != cancel


def test_a_change_that_was_too_far_on_to_call_off_is_told_of(family):
    begun, cancelled, told = threading.Event(), threading.Event(), []
    family.app.files.write(str, lambda _: begun.set() or cancelled.wait(60), told.append)
    while not begun.wait(0.002):
        QApplication.processEvents()
    family.screen.dismissed.emit()
    assert isinstance(family.screen, Waiting)
    cancelled.set()
    family.settle()
    assert told == [True] and not isinstance(family.screen, Waiting)


def test_files_that_are_dropped_together_are_restored_in_turn(family, backups):
    for path in backups:
        family.window.file_dropped.emit(path)
    family.settle()
    assert family.store.family_words("pl").all() == ["ola", "tata"]
    assert "Restored" in family.text and len(family.window.screens) == 2
