"""What the family has chosen for the whole program."""

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from game.storage.store import Store
from ui.i18n import WINDOW_LANGUAGES, system_language


class Settings(Struct, frozen=True):
    # None follows the system.
    language: str | None = None
    sound: bool = True
    aloud: bool = False
    calm: bool = False
    high_contrast: bool = False
    large_text: bool = False
    full_screen: bool = False
    quick_solo: bool = False
    quick_robots: bool = False


class SettingsController(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store
        self.reload()

    def reload(self) -> None:
        self.now = self._store.settings.get("settings", Settings())
        self.changed.emit()

    @property
    def language(self) -> str:
        chosen = self.now.language
        return chosen if chosen and chosen in WINDOW_LANGUAGES else system_language()

    def set(self, name: str, value: object) -> None:
        self.now = replace(self.now, **{name: value})
        self._store.settings.set("settings", self.now)
        self.changed.emit()

    def toggle(self, name: str) -> None:
        self.set(name, not getattr(self.now, name))
