"""Starting the window. Qt is imported only once it is known that it can start."""

import os
import signal
import sys
from pathlib import Path

from game.catalogue import GAMES
from game.commands.output import complain
from game.core.errors import BadInput
from game.core.record import load
from ui.platform_check import has_display, obstacle


def open_window(record: Path | None) -> int:
    try:
        match = load(record, GAMES) if record else None
    except BadInput as error:
        return complain(error)
    if cause := obstacle():
        return complain(cause)

    from ui.app import App
    from ui.controllers.clock import Clock
    from ui.window import Window, application

    qt = application()
    # Python would see Ctrl+C in the terminal only at the next click.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = Window()
    app = App(window, Clock())
    if match:
        app.play(match, paused=True)
    window.show()
    status = qt.exec()
    app.services.worker.stop()
    return status


def self_test() -> int:
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if cause := obstacle():
        return complain(cause)

    from ui.self_test import run

    if failure := run():
        print(f"kitchen-table: the self-test failed: {failure}", file=sys.stderr)
        return 1
    print("The self-test passed.")
    return 0
