"""Malformed input and illegal moves are different errors."""

from enum import StrEnum


class BadInput(Exception):
    """Text or a file that can't be understood. The message names the cause."""


class IllegalMove(Exception):
    """A well-formed event that the rules forbid. The window puts `reason` into words."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason.value)
        self.reason = reason


class TableFault(StrEnum):
    """Reasons that hold in any game."""

    GAME_OVER = "game-is-over"
    NO_SUCH_PLAYER = "no-such-player"
    PLAYER_HAS_LEFT = "player-has-left"
    LAST_PLAYER = "last-player-cannot-leave"
