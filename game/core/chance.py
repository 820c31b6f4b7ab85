"""Luck that depends only on a seed and on what it is for, on every platform and Python."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

# No letter that is mistaken for a digit, and no U beside V.
SEED_ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"


def new_seed() -> str:
    return seed_from(secrets.token_bytes())


def seed_from(data: bytes) -> str:
    chance = Chance(hashlib.sha256(data).hexdigest(), "a seed")
    return "-".join("".join(chance.choice(SEED_ALPHABET) for _ in range(4)) for _ in range(2))


class Chance:
    """A stream of draws for one purpose, such as "throw 7"."""

    def __init__(self, seed: str, purpose: str) -> None:
        self._key = f"{seed}\n{purpose}\n".encode()
        self._draws = 0

    def below(self, limit: int) -> int:
        digest = hashlib.sha256(self._key + str(self._draws).encode()).digest()
        self._draws += 1
        # With 256 bits the remainder's bias is far too small to matter.
        return int.from_bytes(digest, "big") % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return pile
