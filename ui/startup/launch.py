"""Starting the window. Qt is imported only once it is known that it can start."""

import gc
import os
import signal
from pathlib import Path
from typing import TYPE_CHECKING

from ui.startup.platform_check import has_display, obstacle

if TYPE_CHECKING:
    from ui.flows.app import App
    from ui.phones.addresses import Address


def open_with_phones(arguments: list[str]) -> int:
    """Those that follow `--phones`."""
    if len(arguments) not in (1, 2):
        return _complain("--phones takes ADDRESS:PORT, and then at most one file")
    if cause := obstacle():
        return _complain(cause)

    from ui.phones.addresses import parse_address

    try:
        phones = parse_address(arguments[0])
    except ValueError as error:
        return _complain(f"--phones: {error}")
    return open_window(Path(arguments[1]) if arguments[1:] else None, phones)


def open_window(file: Path | None, phones: "tuple[Address, int] | None" = None) -> int:
    cause = obstacle()
    # On a screen, the window says what is wrong with a file. With none, this line has to.
    if file and (cause or not has_display()) and (fault := _fault_in(file)):
        return _complain(fault)
    if cause:
        return _complain(cause)

    # Starting makes many objects and no garbage, so looking for some would only take time.
    gc.disable()
    from game.storage.paths import user_paths
    from game.storage.store import Store
    from ui.controllers.clock import Clock
    from ui.flows.startup import Startup
    from ui.startup.application import application
    from ui.startup.single_instance import SingleInstance
    from ui.window import Window

    qt = application()
    instance = SingleInstance(user_paths().home)
    if instance.hand_over(file):
        return _complain("--phones: the program is open already; close it first") if phones else 0
    # Python would see Ctrl+C in the terminal only at the next click. Every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    startup = Startup(Window(), Clock(), Store())
    files = [file]
    qt.file_opened.connect(files.append)
    startup.window.show_at_once()

    # The rest loads while the family looks at Home. A click in the meantime waits for it.
    from ui.crash_log import catch_exceptions
    from ui.flows.app import App

    app = App(startup)
    catch_exceptions(startup.store.paths.log, app.faults.crashed.emit)
    instance.knocked.connect(app.welcome)
    instance.listen()
    qt.file_opened.connect(app.welcome)
    qt.wear_icon()
    gc.freeze()
    gc.enable()
    app.welcome(files[-1])

    def shut_down() -> None:
        app.shut_down(with_a_copy=True)
        instance.release()

    if status := phones and _switch_phones_on(app, *phones):
        shut_down()
        return status
    # At log-off, Windows may end the process before `exec` returns.
    qt.aboutToQuit.connect(shut_down)
    return qt.exec()


def self_test() -> int:
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if cause := obstacle():
        return _complain(cause)

    from game.commands.output import say, say_aside
    from ui.startup.self_test import run

    if failure := run():
        say_aside(f"kitchen-table: the self-test failed: {failure}\n")
        return 1
    say("The self-test passed.")
    return 0


def _switch_phones_on(app: "App", address: "Address", port: int) -> int:
    from game.commands.output import say

    try:
        app.phones.phones.switch_on(address, port)
    except OSError as error:
        return _complain(f"--phones: can't listen at {address.ip}:{port} ({error.strerror})")
    say(app.phones.phones.link)
    return 0


def _fault_in(file: Path) -> Exception | None:
    from game.catalogue import GAMES
    from game.core import record
    from game.core.errors import BadInput
    from game.storage.backup import backup_file

    try:
        if file.suffix.lower() != backup_file.SUFFIX:
            record.load(file, GAMES)
    except BadInput as error:
        return error
    return None


def _complain(cause: object) -> int:
    from game.commands.output import complain

    return complain(cause)
