"""Handing back the memory of the last game."""

import ctypes
import gc
import sys


def give_back() -> None:
    """On the UI thread, because the garbage may hold pictures."""
    # A closed screen is full of cycles, which Python would leave lying for dozens of games.
    gc.collect()
    # GNU's C library keeps freed pages until it is asked: tens of megabytes after a game.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
