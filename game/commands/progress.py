"""A progress bar, for a person at a terminal and nobody else."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.commands.ctrl_c import before_stopping


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[], object]]:
    """Gives a function to call after each game. The bar is wiped at the end."""
    # Imported here, so that the other commands don't wait for it.
    from tqdm import tqdm

    # Its own lock is one between processes, which Ctrl-C would leave behind.
    tqdm.set_lock(threading.RLock())
    # A windowed build on Windows has no standard error.
    on_a_terminal = sys.stderr is not None and sys.stderr.isatty()
    bar = tqdm(total=games, unit="game", leave=False, disable=not on_a_terminal)
    with bar, before_stopping(bar.close):
        yield bar.update
