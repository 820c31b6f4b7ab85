"""Opens a table in a real window, and prints the rack's word whenever it changes."""

from game.storage.store import Store
from game.word_dice.events import Roll
from game.word_dice.host.effects import Touched
from tests.game import table
from ui.controllers.clock import ManualClock
from ui.flows.app import App
from ui.flows.startup import Startup
from ui.startup.application import application
from ui.window import Window

if __name__ == "__main__":
    qt, window = application(), Window()
    match = table.word_dice()
    match.play(Roll(tuple("ZOLWBDFG~?")))
    App(Startup(window, ManualClock(), Store())).play(match)
    game = window.top.controller
    game.happened.connect(lambda e: e == Touched() and print(game.shown.attempt.word, flush=True))
    qt.focusWindowChanged.connect(lambda focused: focused and print("ready", flush=True))
    window.show()
    window.activateWindow()
    qt.exec()
