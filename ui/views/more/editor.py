"""A screen for something of the family's own, which can also come from a file or go to one."""

from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from game.core.progress import Progress
from game.files.reading import Reading
from ui.i18n import tr
from ui.views.more.import_preview import Contents
from ui.views.screen import TitledScreen
from ui.widgets.controls.button import Button

T = TypeVar("T")


class Editor(TitledScreen, Generic[T]):
    """Every change is kept as it is made. `read`, `keep` and `write` run off the UI thread."""

    suffix: str

    def __init__(self, window: QWidget, ground: str) -> None:
        super().__init__(window, ground)
        self.load = Button(self, label=lambda: tr("Import"))
        self.save = Button(self, label=lambda: tr("Export"))
        self.corner += [self.load, self.save]

    @property
    def file_name(self) -> str:
        raise NotImplementedError

    def read(self, path: Path, progress: Progress) -> Reading[T]:
        """Changes nothing. Raises BadInput."""
        raise NotImplementedError

    def describe(self, taken: T) -> Contents:
        raise NotImplementedError

    def keep(self, taken: T, progress: Progress) -> T:
        """Whatever is slow about taking it. What this returns is given to `take`."""
        return taken

    def take(self, taken: T) -> None:
        raise NotImplementedError

    def write(self, path: Path) -> None:
        raise NotImplementedError
