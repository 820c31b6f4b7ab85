"""Where an unexpected exception is written down."""

import platform
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType
from typing import Final

from game import __version__

_LARGEST: Final = 1_000_000


def catch_exceptions(log: Path, then: Callable[[Path], None]) -> None:
    """Qt carries on after an exception in a slot, so the window can still say what happened."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        then(write_down(error, log))

    sys.excepthook = hook


def write_down(error: BaseException, log: Path) -> Path:
    """Returns where it went."""
    heading = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S} Kitchen Table {__version__}, {platform.platform()}"
    )
    report = "".join([heading, "\n", *traceback.format_exception(error), "\n"])
    print(report, file=sys.stderr)
    return _write(report, log)


def _write(report: str, log: Path) -> Path:
    """The data folder may be the very thing that has failed."""
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(report)
        return log
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(prefix=log.stem, suffix=log.suffix, delete=False) as spare,
    ):
        spare.write(report.encode(errors="backslashreplace"))
        return Path(spare.name)
    return log
