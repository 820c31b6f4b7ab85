"""What can be asked of the host of any game."""

from msgspec import Struct

from game.core.players import Helps, Level, Player


class Intent(Struct, frozen=True, tag=True):
    """Something that a seat, or the table as a whole, wants. It may come to nothing."""


# From the table.


class Pause(Intent, frozen=True):
    pass


class Resume(Intent, frozen=True):
    pass


class Tick(Intent, frozen=True):
    """The time that the host asked for in `wake_at` has come."""


class SkipAhead(Intent, frozen=True):
    """Have the computers play without their waits."""


class SeatPhones(Intent, frozen=True):
    """These seats, and no others, play on screens of their own. It is not recorded."""

    seats: frozenset[int]
    # Those of them whose phones have had no connection for a while.
    away: frozenset[int] = frozenset()


class JoinTable(Intent, frozen=True):
    """At any time. The player is among the view's `latecomers` until the rules let them in."""

    player: Player


class StopWaiting(Intent, frozen=True):
    """A latecomer who has no seat yet will not join after all."""

    name: str


class TakeTurnBack(Intent, frozen=True):
    """During a pause: play the view's `turn_back` again."""


class FinishEarly(Intent, frozen=True):
    """End the game as soon as that is fair to all, or call that off."""

    wanted: bool = True


class ShowMove(Intent, frozen=True):
    """In a replay."""

    move: int


# From a seat. These are taken during a pause too.


class ChangeName(Intent, frozen=True):
    name: str


class LeaveTable(Intent, frozen=True):
    pass


class HandToBot(Intent, frozen=True):
    level: Level


class StepOut(Intent, frozen=True):
    """For a while. The seat is skipped, or minded by a computer in a game that needs its moves."""


class TakeSeatAgain(Intent, frozen=True):
    """After `StepOut` or `HandToBot`."""


class SetHelps(Intent, frozen=True):
    helps: Helps
    window_language: str | None
    child: bool = False
    big_cards: bool = False


class NoteHint(Intent, frozen=True):
    """The seat has been shown a hint."""


SeatChange = ChangeName | LeaveTable | HandToBot | StepOut | TakeSeatAgain | SetHelps | NoteHint
