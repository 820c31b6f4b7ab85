"""How slow work tells whoever waits for it how far it has got."""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, TypeVar

T = TypeVar("T")
# Is told the share that is done, from 0 to 1. It may raise, to call the work off.
Progress = Callable[[float], object]

_REPORTS: Final = 200


def unwatched(share: float) -> None:
    """For work that nobody waits for."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """For a step that takes the whole from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))


def counted(items: Iterable[T], total: int, progress: Progress) -> Iterator[T]:
    """The items, of which there are about `total`, with a report every so often."""
    stride = 1 + total // _REPORTS
    for done, item in enumerate(items):
        if done % stride == 0:
            progress(min(1, done / total))
        yield item
