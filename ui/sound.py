"""The sounds of the table. Where there is nothing to play them on, the game goes on in silence."""

from enum import StrEnum, auto

from PySide6.QtCore import QObject, Signal


class Sound(StrEnum):
    RATTLE = auto()
    DIE = auto()
    TICK = auto()
    TIME_UP = auto()
    FLIP = auto()
    MARKER = auto()
    ERASER = auto()
    GOOD = auto()
    REFUSED = auto()
    CHAIN = auto()
    FANFARE = auto()


class Speaker(QObject):
    played = Signal(Sound, int)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.muted = False

    def warm_up(self) -> None:
        """Loads the sounds, so that the first one isn't late."""

    def play(self, sound: Sound, step: int = 0) -> None:
        if not self.muted:
            self.played.emit(sound, min(max(step, 0), 7) if sound is Sound.CHAIN else 0)
