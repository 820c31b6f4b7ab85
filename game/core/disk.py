"""Reading a user's file within a limit, and writing one whole or not at all."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, TypeVar

from game.core.errors import BadInput, Cause, at

T = TypeVar("T")

MEGABYTE: Final = 1_000_000
LARGEST_FILE: Final = 5 * MEGABYTE
UNFINISHED: Final = ".part"


def read_file(path: Path, parse: Callable[[bytes], T], largest: int = LARGEST_FILE) -> T:
    with at(path=path):
        try:
            too_large = path.stat().st_size > largest
            with path.open("rb") as file:
                # A pipe has no size to ask for.
                data = b"" if too_large else file.read(largest + 1)
        except OSError as error:
            raise BadInput(Cause.CANNOT_READ, detail=_why(error, path)) from error
        if too_large or len(data) > largest:
            raise BadInput(Cause.TOO_LARGE, megabytes=largest // MEGABYTE)
        return parse(data)


def write_file(path: Path, data: bytes, largest: int | None = None) -> None:
    """`largest` is the most that could be read back."""
    with at(path=path):
        if largest is not None:
            require_within(data, largest)
        try:
            with replacing(Path(os.path.realpath(path))) as draft:
                draft.write_bytes(data)
        except OSError as error:
            raise BadInput(Cause.CANNOT_WRITE, detail=_why(error, path)) from error


def _why(error: OSError, path: Path) -> str:
    # Windows says "Permission denied" of a folder. Path.is_dir could raise the same error again.
    if isinstance(error, PermissionError) and os.path.isdir(path):  # noqa: PTH112
        return os.strerror(errno.EISDIR)
    return error.strerror or str(error)


def require_within(data: bytes, largest: int) -> None:
    if len(data) > largest:
        raise BadInput(Cause.TOO_LARGE, megabytes=largest // MEGABYTE)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, which takes the place of `path` once it is safely on the disk."""
    draft = path.parent / f".{os.urandom(6).hex()}{UNFINISHED}"
    try:
        yield draft
        _flush(draft, os.O_RDWR)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    # The new name is the folder's to keep. Windows can't flush a folder.
    with suppress(OSError):
        _flush(path.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        if not _flush_fully(handle):
            os.fsync(handle)
    finally:
        os.close(handle)


def _flush_fully(handle: int) -> bool:
    """A Mac's `fsync` stops at the drive's cache. Not every file system there can go further."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return True
    return False
