"""Changes kept in order, to be made again on another connection."""

from collections.abc import Hashable, Iterable, Iterator

from game.storage.revisions import Change


class Backlog:
    def __init__(self) -> None:
        self._changes: list[tuple[Hashable, Change]] = []

    def __iter__(self) -> Iterator[Change]:
        return (change for _, change in self._changes)

    def __bool__(self) -> bool:
        return bool(self._changes)

    def add(self, key: Hashable, change: Change) -> None:
        """A change with a key makes the last one with that key needless."""
        for place in reversed(range(len(self._changes))):
            earlier = self._changes[place][0]
            # A change with no key may rest on any before it.
            if key is None or earlier is None:
                break
            if earlier == key:
                del self._changes[place]
                break
        self._changes.append((key, change))

    def drop(self, changes: Iterable[Change]) -> None:
        done = set(changes)
        self._changes = [(key, change) for key, change in self._changes if change not in done]
