"""A progress bar, for a person at a terminal and nobody else."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

_WIDTH: Final = 30


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how much is done. The bar is wiped at the end."""
    # A windowed build on Windows has no standard error.
    on_a_terminal = sys.stderr is not None and sys.stderr.isatty()

    def bar(done: int) -> str:
        return f"[{'#' * (_WIDTH * done // total):<{_WIDTH}}] {done}/{total}"

    def draw(text: str) -> None:
        if on_a_terminal:
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    draw(bar(0))
    try:
        yield lambda done: draw(bar(done))
    finally:
        draw(" " * len(bar(total)) + "\r")
