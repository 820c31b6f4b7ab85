"""Starting the window. Qt is imported only once it is known that it can start."""

import os
import signal
import sys
from pathlib import Path

from game.catalogue import GAMES
from game.commands.output import complain
from game.core import record
from game.core.errors import BadInput
from game.storage import backup_file
from game.storage.paths import user_paths
from game.storage.store import Store
from ui.crash_log import catch_exceptions
from ui.platform_check import has_display, obstacle


def open_window(file: Path | None) -> int:
    cause = obstacle()
    # On a screen, the window says what is wrong with a file. With none, this line has to.
    if file and file.suffix.lower() != backup_file.SUFFIX and (cause or not has_display()):
        try:
            record.load(file, GAMES)
        except BadInput as error:
            return complain(error)
    if cause:
        return complain(cause)

    from ui.controllers.clock import Clock
    from ui.flows.app import App
    from ui.single_instance import SingleInstance
    from ui.window import Window, application

    qt = application()
    instance = SingleInstance(user_paths().home)
    if instance.hand_over(file):
        return 0
    # Python would see Ctrl+C in the terminal only at the next click. Every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window, store = Window(), Store()
    app = App(window, Clock(), store)
    catch_exceptions(store.paths.log, app.troubles.crashed.emit)
    instance.knocked.connect(app.welcome)
    window.show()
    app.welcome(file)
    status = qt.exec()
    app.shut_down()
    instance.release()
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
