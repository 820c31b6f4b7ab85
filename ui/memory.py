"""Handing back the memory of the last game."""

import ctypes
import gc
import sys
from typing import Final

_M_ARENA_MAX: Final = -8


def share_one_heap() -> None:
    """Before any thread starts. Each would get a heap of its own, which `give_back` can't trim."""
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)


def give_back() -> None:
    """On the UI thread, because the garbage may hold pictures."""
    # A closed screen is full of cycles, which Python would leave lying for dozens of games.
    gc.collect()
    # GNU's C library keeps freed pages until it is asked: tens of megabytes after a game.
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(name: str, *numbers: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*numbers)
