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
    dictionaries = str(prefix / "share")
    if sys.platform == "win32":
        os.environ["PYENCHANT_ENCHANT_PREFIX"] = str(prefix)
        # Only in a path of this form does Hunspell read letters such as Ł. In any other, it
        # fails to open the dictionary without a word, and then rejects everything.
        shared = dictionaries.startswith("\\\\")
        dictionaries = "\\\\?\\" + ("UNC" + dictionaries[1:] if shared else dictionaries)
    else:
        os.environ["PYENCHANT_LIBRARY_PATH"] = str(prefix / "lib" / "libenchant-2.2.dylib")
    # Not ENCHANT_CONFIG_DIR, because Enchant also writes there.
    os.environ["XDG_DATA_DIRS"] = dictionaries


_give_the_window_streams()
if sys.platform != "linux":
    _use_the_bundled_enchant(Path(vars(sys)["_MEIPASS"], "spelling"))
