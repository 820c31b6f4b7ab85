"""`--self-test`: one game of each kind, played through the real window with clicks and keys."""

import sys
import time
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from tempfile import TemporaryDirectory
from typing import Final, TypeVar

from PySide6.QtCore import QLibraryInfo, QLoggingCategory, Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from game.catalogue import BOXES
from game.commands.ctrl_c import before_stopping
from game.core.course import course, course_name
from game.core.text import decode_text
from game.lucky_box.coach.network import trained_layers
from game.storage.store import Store
from game.word_dice.dice import parse_faces
from game.word_dice.host import snapshot as word_dice
from game.word_dice.laying import Throw
from game.word_dice.solver import best_words
from game.words.language import LANGUAGES, WORD_LANGUAGES
from game.words.meanings import has_meaning
from game.words.rudeness import SCREENED, obscenities
from game.words.spelling import speller
from resources import resource
from resources.credits import credits
from ui.controllers.clock import ManualClock
from ui.flows.app import ALL_SCREENS, App
from ui.flows.startup import Startup
from ui.i18n import WINDOW_LANGUAGES
from ui.sound import Sound
from ui.startup.application import application
from ui.startup.self_test_phone import picks_a_card
from ui.views.home.home import Home
from ui.views.lucky_box.table import LuckyBoxTable
from ui.views.results.result import Result
from ui.views.screen import Screen
from ui.views.setup.setup import Setup
from ui.views.word_dice.table import WordDiceTable
from ui.widgets.lucky_box.cards import OfferedCard
from ui.window import Window

# Far more than either game takes.
_MOST_STEPS: Final = 2_000

T = TypeVar("T", bound=Screen)


class Failure(Exception):
    pass


def run() -> str | None:
    """What failed, or None."""
    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    with folder as home, before_stopping(folder.cleanup):
        return _run(Store(Path(home)))


def _run(store: Store) -> str | None:
    errors: list[BaseException] = []
    # Qt prints an exception in a slot and carries on.
    sys.excepthook = lambda kind, error, trace: errors.append(error)
    qt = application()
    window, clock = Window(), ManualClock()
    app = App(Startup(window, clock, store))
    app.services.settings.set("calm", True)
    app.services.settings.set("sound", False)
    window.show()
    try:
        _check_parts()
        _check_enchant()
        if not QTest.qWaitForWindowExposed(window):
            raise Failure("the window did not open")
        for index in range(len(ALL_SCREENS)):
            _Player(app, clock).play(index)
        if not picks_a_card(app):
            raise Failure("a phone's move did not reach the table")
    except Exception as error:
        errors.append(error)
    app.shut_down()
    qt.processEvents()
    return f"{type(errors[0]).__name__}: {errors[0]}" if errors else None


def _check_parts() -> None:
    """What the two games below don't reach, and a package could lack without a sign."""
    for package in ("game", "ui"):
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    # It reports each sound system that it looks for in vain.
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    for name in ("QtMultimedia", "QtNetwork", "QtPrintSupport"):
        import_module(f"PySide6.{name}")
    # Listing them starts none, which would wake the system's speech service.
    if not set(import_module("PySide6.QtTextToSpeech").QTextToSpeech.availableEngines()) - {"mock"}:
        raise Failure("the plug-in for the system's voices is missing")
    trained_layers()
    if decode_text("żółw i źrebię".encode("cp1250")) != "żółw i źrebię":
        raise Failure("Windows-1250 is misread")
    for language in LANGUAGES:
        if not best_words(Throw(parse_faces("KOTARESINL"), language), 1):
            raise Failure(f"the word list for {language!r} is empty")
        if not has_meaning(WORD_LANGUAGES[language].known_word, language):
            raise Failure(f"the meanings for {language!r} are missing")
    for box in BOXES.values():
        for words in {box.language(box.usual_options(code)) for code in LANGUAGES}:
            if not course(name := course_name(box.rules.name, words)):
                raise Failure(f"the course {name} is empty")
    for code in SCREENED:
        obscenities(code)
    qts = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for file in (
        qts / "qtbase_pl.qm",
        *(resource("translations", f"{language}.qm") for language in WINDOW_LANGUAGES),
        *(sound.file(step) for sound in Sound for step in range(sound.steps)),
        *(text for credit in credits() for text in credit.texts),
    ):
        if not file.is_file():
            raise Failure(f"{file} is missing")
    for family in ("Nunito", "Andika"):
        if not QFontDatabase.hasFamily(family):
            raise Failure(f"the font {family} is missing")


def _check_enchant() -> None:
    for language, words in WORD_LANGUAGES.items():
        right, wrong = words.known_word, words.misspelt_word
        spelling = speller(language)
        if spelling is None:
            raise Failure(f"Enchant or its dictionary for {language!r} is missing")
        if not spelling.knows(right) or spelling.knows(wrong):
            raise Failure(f"Enchant can't tell {right!r} from {wrong!r}")


class _Player:
    def __init__(self, app: App, clock: ManualClock) -> None:
        self._app, self._window, self._clock = app, app.window, clock

    def play(self, game: int) -> None:
        self._click(self._expect(Home).boxes[game].together)
        self._click(self._expect(Setup).start)
        for _ in range(_MOST_STEPS):
            self._clock.advance(1)
            screen = self._window.top
            if isinstance(screen, Result):
                while screen.revealing:
                    self._clock.advance(1)
                self._click(screen.home)
                return
            if isinstance(screen, WordDiceTable):
                self._word_dice(screen)
            elif isinstance(screen, LuckyBoxTable):
                self._lucky_box(screen)
            else:
                # Paused, because the window lost the focus.
                self._click(screen.gold())
        raise Failure(f"{ALL_SCREENS[game].rules.name} did not reach its result")

    def _word_dice(self, table: WordDiceTable) -> None:
        game = table.game
        if game.shown.phase is word_dice.Phase.PLAY:
            for find in best_words(game.shown.throw, 1):
                for letter in find.word:
                    key = Qt.Key.Key_unknown
                    plain = Qt.KeyboardModifier.NoModifier
                    QTest.sendKeyEvent(QTest.KeyAction.Click, table, key, letter, plain)
                if game.shown.attempt.word != find.word:
                    raise Failure(f"typing {find.word!r} laid {game.shown.attempt.word!r}")
            self._click(table.end)
        else:
            self._click(table.gold())
        while self._app.services.worker.busy:
            time.sleep(0.005)
            QApplication.processEvents()

    def _lucky_box(self, table: LuckyBoxTable) -> None:
        piece = table.next_piece()
        if isinstance(piece, OfferedCard) and table.pieces:
            piece = next(card for card in table.pieces.hand.offered if not card.isChecked())
        # There is none while the next hands are on their way in.
        if piece:
            self._click(piece)

    def _expect(self, kind: type[T]) -> T:
        if not isinstance(self._window.top, kind):
            raise Failure(f"expected {kind.__name__}, saw {type(self._window.top).__name__}")
        return self._window.top

    def _click(self, widget: QWidget | None) -> None:
        if widget is None or not widget.isVisible():
            raise Failure(f"nothing to press on {type(self._window.top).__name__}")
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        QApplication.processEvents()
