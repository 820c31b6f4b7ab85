"""What one window's screens and controllers share."""

from dataclasses import dataclass

from game.storage.store import Store
from ui.controllers.clock import Clock
from ui.controllers.settings import SettingsController
from ui.controllers.worker import Worker
from ui.sound import Speaker
from ui.voice import Voice


@dataclass(frozen=True)
class Services:
    clock: Clock
    worker: Worker
    settings: SettingsController
    speaker: Speaker
    voice: Voice
    store: Store
