"""Asking where a file is or should go, waiting for it, and saying so when that goes wrong."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from game.core.errors import BadInput
from game.core.progress import Progress
from ui.controllers.worker import Worker
from ui.flows.questions import Questions
from ui.flows.waiting import Job, Waiting
from ui.i18n import tr
from ui.widgets.controls.action import Words
from ui.window import Window
from ui.wording.refusals import refusal

T = TypeVar("T")
Use = Callable[[Path], object]


class Files:
    def __init__(self, window: Window, questions: Questions, worker: Worker) -> None:
        self._window, self._questions, self._worker = window, questions, worker
        self._folder = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )

    def pick(self, title: str, suffix: str, read: Use) -> None:
        dialog = self._dialog(title, suffix, read)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def place(
        self, title: str, name: str, suffix: str, write: Callable[[Path, Progress], object]
    ) -> None:
        """`write` runs off the UI thread."""

        def save(path: Path) -> None:
            self.write(
                lambda: tr("Saving…"),
                partial(write, path),
                lambda _: self._questions.tell(lambda: tr("Saved"), lambda: str(path)),
            )

        dialog = self._dialog(title, suffix, save)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name + suffix)
        dialog.open()

    def read(self, job: Job[T], then: Callable[[T], object]) -> None:
        Waiting(self._window, lambda: tr("Opening…")).run(self._worker, job, then, self.refuse)

    def write(self, title: Words, job: Job[T], then: Callable[[T], object]) -> None:
        Waiting(self._window, title, writes=True).run(self._worker, job, then, self.refuse)

    def in_turn(self, action: Callable[[], object]) -> None:
        """A file that comes while another is being dealt with waits for that one."""
        for screen in self._window.screens:
            if isinstance(screen, Waiting):
                screen.over.connect(lambda: self.in_turn(action))
                return
        action()

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BadInput as error:
            self.refuse(error)

    def refuse(self, error: BadInput) -> None:
        self._questions.tell(lambda: tr("That didn't work"), lambda: refusal(error))

    def _dialog(self, title: str, suffix: str, use: Use) -> QFileDialog:
        def chosen(name: str) -> None:
            self._folder = str(Path(name).parent)
            use(Path(name))

        dialog = QFileDialog(self._window, title, self._folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setViewMode(QFileDialog.ViewMode.List)
        dialog.setNameFilters([f"*{suffix}", tr("All files") + " (*)"])
        dialog.fileSelected.connect(chosen)
        return dialog
