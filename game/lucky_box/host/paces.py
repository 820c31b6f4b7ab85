"""How the laptop goes round. The rules let players move in any order; a pace says who may now."""

from enum import StrEnum

from msgspec.structs import replace

from game.lucky_box.events import Options
from game.lucky_box.rules import NUMBERS_A_ROUND, LuckyBox
from game.lucky_box.sheet import Sheet


class Pace(StrEnum):
    TOGETHER = "together"
    NUMBER_BY_NUMBER = "number-by-number"
    ROUND_BY_ROUND = "round-by-round"


class Phase(StrEnum):
    DRAFT = "draft"
    # Round by round, the laptop is on its way to the next player.
    COVER = "cover"
    TURN = "turn"
    # The round is over, and everybody sees what it scored.
    WIPE = "wipe"
    OVER = "over"


def pace_of(options: Options, players: int) -> Pace:
    if players > 1 and options.round_by_round:
        return Pace.ROUND_BY_ROUND
    return Pace.TOGETHER if players > 1 and options.together else Pace.NUMBER_BY_NUMBER


def with_pace(options: Options, pace: Pace) -> Options:
    together, round_by_round = pace is Pace.TOGETHER, pace is Pace.ROUND_BY_ROUND
    return replace(options, together=together, round_by_round=round_by_round)


def all_at_once(pace: Pace, phase: Phase) -> bool:
    drafting = pace is Pace.ROUND_BY_ROUND and phase is Phase.DRAFT
    return pace is Pace.TOGETHER or phase is Phase.WIPE or drafting


def numbers_done(sheet: Sheet) -> int:
    return sheet.played - bool(sheet.waiting)


def next_to_mark(state: LuckyBox, pace: Pace) -> int:
    """In a round that is not over. Together, it is one of those who are furthest behind."""
    done = {seat: numbers_done(state.sheets[seat]) for seat in state.seating.present}
    playing = [seat for seat in done if done[seat] < NUMBERS_A_ROUND]
    return playing[0] if pace is Pace.ROUND_BY_ROUND else min(playing, key=done.__getitem__)
