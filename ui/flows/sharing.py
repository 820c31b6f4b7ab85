"""A game on its way out of the program: as a code, a file, a PDF or on paper."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QTextDocument

from game.code import code_for
from game.core import record
from game.core.disk import write_file
from game.core.progress import Progress
from game.storage.games import SavedGame
from ui.controllers.achievements import feats_of
from ui.flows.flow import Flow
from ui.i18n import tr
from ui.views.game_screens import GameScreens
from ui.views.results.printed_sheet import as_pdf, printed_sheet
from ui.widgets.controls.action import Action
from ui.widgets.controls.bubble import remark


class Sharing(Flow):
    def offer(self, screens: GameScreens, saved: SavedGame) -> None:
        match, played = saved.match, self._store.history.played(saved.id)
        code, name = code_for(match), f"{screens.rules.name}-{played:%Y-%m-%d}"

        def sheet() -> QTextDocument:
            return printed_sheet(screens, match, played, feats_of(self._store, saved))

        def export(path: Path, progress: Progress) -> None:
            record.save(path, match)
            self._store.games.note_export(saved.id, match)

        def save_record() -> None:
            self._files.place(tr("Save as a file"), name, record.SUFFIX, export)

        def write_pdf(path: Path, progress: Progress) -> None:
            document = sheet()
            progress(0.5)
            pdf = as_pdf(document)
            progress(1)
            write_file(path, pdf)

        def save_pdf() -> None:
            self._files.place(tr("Save as PDF"), name, ".pdf", write_pdf)

        def text() -> str:
            if code:
                return tr(
                    "With this code, a relative gets the same throws or deal: More, then Game code."
                )
            return tr("This game has no code, but its file opens on any laptop.")

        answers = [Action(lambda: tr("Done"), self._window.pop)]
        if code:
            answers.append(Action(lambda: tr("Copy the code"), lambda: self._copy(code)))
        answers.append(Action(lambda: tr("Save as a file"), save_record))
        if match.state.finished:
            answers.append(Action(lambda: tr("Save as PDF"), save_pdf))
            answers.append(Action(lambda: tr("Print"), lambda: self._print(sheet(), save_pdf)))
        self._questions.ask(lambda: code or tr("Share"), text, *answers)

    def _copy(self, code: str) -> None:
        QGuiApplication.clipboard().setText(code)
        remark(self._window.top.gold() or self._window.top, tr("Copied"))

    def _offer_pdf(self, save_pdf: Callable[[], None]) -> None:
        self._questions.ask(
            lambda: tr("No printer is set up"),
            lambda: tr("Save the sheet as a PDF, and print it from another computer."),
            Action(lambda: tr("Cancel"), self._window.pop),
            Action(lambda: tr("Save as PDF"), self._window.closing(save_pdf)),
        )

    def _print(self, document: QTextDocument, save_pdf: Callable[[], None]) -> None:
        # Loading it looks for printers, which start-up can do without.
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # With no printer, Qt's own dialog prints to a file, but the systems' dialogs never open.
        native = printer.outputFormat() == QPrinter.OutputFormat.NativeFormat
        if not native and sys.platform in ("darwin", "win32"):
            self._offer_pdf(save_pdf)
            return
        dialog = QPrintDialog(printer, self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: document.print_(printer))
        dialog.setModal(True)
        dialog.show()
