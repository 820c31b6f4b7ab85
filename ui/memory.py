"""Handing freed memory back to the system."""

import ctypes
import sys


def give_back() -> None:
    """GNU's C library keeps freed pages until it is asked: tens of megabytes after a game."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
