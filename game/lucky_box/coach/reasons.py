"""The plainest true thing to be said for a move."""

from enum import StrEnum

from game.lucky_box.cards import LINES, Bonus
from game.lucky_box.coach.choices import Choice, choices, sheet_after
from game.lucky_box.coach.sight import Sight
from game.lucky_box.events import BonusMark, Keep, Mark, Skip
from game.lucky_box.rules import COPIES_OF_A_NUMBER, NUMBERS_A_ROUND
from game.lucky_box.sheet import Sheet


class Reason(StrEnum):
    FILLS_CARD = "fills-card"
    STARTS_CHAIN = "starts-chain"
    EARNS_STAR = "earns-star"
    EARNS_MOON = "earns-moon"
    EARNS_LIGHTNING = "earns-lightning"
    NEARS_LINE = "nears-line"
    NEARS_CARD = "nears-card"
    HARD_NUMBER = "hard-number"
    SAVES_LIGHTNING = "saves-lightning"
    ONLY_MOVE = "only-move"
    BEST_ODDS = "best-odds"
    CARDS_FIT = "cards-fit"


def reason_for(sight: Sight, move: Choice) -> Reason:
    if isinstance(move, Keep):
        return Reason.CARDS_FIT
    if len(choices(sight)) == 1:
        return Reason.ONLY_MOVE
    if isinstance(move, Skip):
        # Any other move would have cost lightning, or skipping would not be allowed.
        return Reason.SAVES_LIGHTNING
    before, after = sight.sheet, sheet_after(sight, move)
    held = after.held(move.card)
    earned = before.held(move.card).bonuses_for(move.square)
    short = [len(set(line) - held.marks) for line in LINES if move.square in line]
    truths = {
        Reason.FILLS_CARD: held.complete,
        Reason.STARTS_CHAIN: any(bonus in after.waiting for bonus in earned),
        Reason.EARNS_STAR: after.stars > before.stars,
        Reason.EARNS_MOON: Bonus.MOON in earned,
        Reason.EARNS_LIGHTNING: Bonus.BOLT in earned or Bonus.BOLTS in earned,
        Reason.NEARS_LINE: 1 in short,
        Reason.NEARS_CARD: _is_fullest(before, move.card),
        Reason.HARD_NUMBER: _is_hard(sight, after, held.card.squares[move.square]),
        Reason.SAVES_LIGHTNING: _saves_lightning(sight, move),
    }
    return next((reason for reason, true in truths.items() if true), Reason.BEST_ODDS)


def _is_fullest(sheet: Sheet, card: int) -> bool:
    marks = [len(held.marks) for held in sheet.cards if not held.complete]
    return len(sheet.held(card).marks) == max(marks) > min(marks)


def _is_hard(sight: Sight, after: Sheet, number: int) -> bool:
    """Both copies have been called this round, and no line still pays that number."""
    to_come = [
        bonus
        for held in after.cards
        for line, bonus in enumerate(held.card.bonuses)
        if line not in held.full_lines
    ]
    return (
        after.played < NUMBERS_A_ROUND
        and sight.numbers.count(number) == COPIES_OF_A_NUMBER
        and Bonus(str(number)) not in (*to_come, *after.waiting)
    )


def _saves_lightning(sight: Sight, move: Mark | BonusMark) -> bool:
    if sight.called is None:
        return False
    exact = sight.sheet.held(move.card).card.squares[move.square] == sight.called
    return exact and any(sight.sheet.prices(sight.called).values())
