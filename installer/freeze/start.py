"""Runs in the frozen program, before main.py."""

import os
import sys
from pathlib import Path


def _give_the_window_streams() -> None:
    """A Windows program without a console has none, and anything that prints would fail."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def _use_the_bundled_enchant(prefix: Path) -> None:
    if sys.platform == "win32":
        os.environ["PYENCHANT_ENCHANT_PREFIX"] = str(prefix)
    else:
        os.environ["PYENCHANT_LIBRARY_PATH"] = str(prefix / "lib" / "libenchant-2.2.dylib")
    # Not ENCHANT_CONFIG_DIR, because Enchant also writes there.
    os.environ["XDG_DATA_DIRS"] = _plain(prefix / "share")


def _plain(folder: Path) -> str:
    """On Windows, Hunspell can't open a path with a letter such as Ł, and then rejects every word.

    The manifest cures that from Windows 10 version 1903. A short name does so on any version,
    but not every disk has short names.
    """
    if sys.platform == "win32":
        import ctypes

        short = ctypes.create_unicode_buffer(32768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short)):
            return short.value
    return str(folder)


_give_the_window_streams()
if sys.platform != "linux":
    _use_the_bundled_enchant(Path(vars(sys)["_MEIPASS"], "spelling"))
