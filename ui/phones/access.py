"""Who may come in: the link's secret and the seats' tokens, in a private file of their own.

They outlive the program, so that pages find their seats again after a restart.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final

from msgspec import DecodeError, Meta, Struct, field, json

from game.core.disk import replacing
from game.core.players import name_key

EVENING: Final = 6 * 3600
# The time of the last use is saved no oftener than this.
_NOTED_EVERY: Final = 60
_BYTES: Final = 16
_MOST_GAMES: Final = 16


def new_secret() -> str:
    return secrets.token_urlsafe(_BYTES)


class _Stored(Struct):
    secret: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{22}\Z")] = field(
        default_factory=new_secret
    )
    used: float = 0
    port: Annotated[int, Meta(ge=0, lt=2**16)] = 0
    # By token. It is to a name, and so holds from one game to the next.
    names: dict[str, str] = field(default_factory=dict)
    # The ids of the last games that were left with a phone seated.
    games: tuple[str, ...] = ()


class Access:
    def __init__(self, path: Path, wall: Callable[[], float]) -> None:
        self._path, self._wall = path, wall
        try:
            self._stored: _Stored = json.decode(path.read_bytes(), type=_Stored)
        except (OSError, DecodeError):
            self._stored = _Stored(used=wall())

    @property
    def secret(self) -> str:
        return self._stored.secret

    @property
    def port(self) -> int:
        return self._stored.port

    @property
    def expired(self) -> bool:
        return abs(self._wall() - self._stored.used) > EVENING

    def listen_at(self, port: int) -> None:
        self._stored.port = port
        self._save()

    def note_use(self) -> None:
        if abs(self._wall() - self._stored.used) > _NOTED_EVERY:
            self._save()

    def renew(self) -> None:
        self._stored = _Stored(port=self.port, games=self._stored.games)
        self._save()

    def had_phones(self, game: str) -> bool:
        return game in self._stored.games

    def note_game(self, game: str, *, with_phones: bool) -> None:
        if with_phones != self.had_phones(game):
            others = tuple(each for each in self._stored.games if each != game)
            self._stored.games = (*others, game)[-_MOST_GAMES:] if with_phones else others
            self._save(used=False)

    @property
    def tokens(self) -> list[str]:
        return list(self._stored.names)

    def name_for(self, token: str) -> str | None:
        return self._stored.names.get(token)

    def token_for(self, name: str) -> str | None:
        key = name_key(name)
        return next((t for t, held in self._stored.names.items() if name_key(held) == key), None)

    def bind(self, token: str, name: str) -> None:
        self._stored.names[token] = name
        self._save()

    def revoke(self, token: str) -> None:
        self._stored.names.pop(token, None)
        self._save()

    def _save(self, *, used: bool = True) -> None:
        if used:
            self._stored.used = self._wall()
        # With a full disk the phones play on, and need a new scan after a restart.
        with suppress(OSError), replacing(self._path) as draft:
            draft.touch(0o600)
            draft.write_bytes(json.encode(self._stored))
