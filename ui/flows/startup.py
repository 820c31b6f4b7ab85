"""All that Home needs, and no more: the family waits for every module imported from here."""

from typing import Final

from game.storage.store import Store
from ui.controllers.clock import Clock
from ui.controllers.history import HistoryController
from ui.controllers.settings import SettingsController
from ui.flows.appearance import Appearance
from ui.views.home.home import Home
from ui.views.lucky_box.home_tile import TILE as LUCKY_BOX
from ui.views.word_dice.home_tile import TILE as WORD_DICE
from ui.window import Window

TILES: Final = (WORD_DICE, LUCKY_BOX)


class Startup:
    def __init__(self, window: Window, clock: Clock, store: Store) -> None:
        self.window, self.clock, self.store = window, clock, store
        self.settings = SettingsController(window, store)
        self.appearance = Appearance(window, self.settings, store, clock)
        self.home = Home(window, TILES, HistoryController(store))
        self.home.languages.chosen.connect(lambda code: self.settings.set("language", code))
        window.show_screens(self.home)
