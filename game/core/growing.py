"""A tuple that can be added to without being copied, for the part of a state that only grows.

pyrsistent's vector does this too, but a record of 25,000 turns took three times as long to replay.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Final, TypeVar

T = TypeVar("T")

# Longer than any game that people play, whose states therefore hold plain tuples.
LONGEST_COPIED: Final = 1000


def appended(items: Sequence[T], item: T) -> Sequence[T]:
    """`(*items, item)`, at a cost that doesn't grow with their number."""
    if len(items) < LONGEST_COPIED:
        return (*items, item)
    shared = items.shared if isinstance(items, _Prefix) else list(items)
    if len(shared) == len(items):
        shared.append(item)
    # The place is taken if the game has gone on from here before, in this thread or another.
    if shared[len(items)] is not item:
        shared = [*items, item]
    return _Prefix(shared, len(items) + 1)


class _Prefix(Sequence[T]):
    """The start of a list that later states add to. It behaves as a tuple of those items."""

    def __init__(self, shared: list[T], length: int) -> None:
        self.shared, self._length = shared, length

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return islice(self.shared, self._length)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        return self.shared[range(self._length)[index]]

    def __add__(self, more: Iterable[T]) -> tuple[T, ...]:
        return (*self, *more)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | _Prefix) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))
