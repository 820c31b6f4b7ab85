"""What throwing a die again is worth, and how well a player used their question marks."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.core.match import Match
from game.word_dice.dice import REROLL, DiceSet
from game.word_dice.events import Event, Options, Reroll, Roll
from game.word_dice.laying import Throw
from game.word_dice.rules import WordDice
from game.word_dice.solver import best_word

_NO_WORD: Final = -Options().penalty
# Points. Nobody can tell two dice apart more finely at the table.
NEAR_ENOUGH: Final = 1.0


class RerollReview(Struct, frozen=True):
    """One chance to use a `?`. Each worth is the best everyday word's points, on average.

    A die of None stands for leaving the dice as they lay. The choice is set against throwing the
    `?` itself, which risks nothing and is what the guide teaches.
    """

    throw: Throw
    chosen: int | None
    chosen_worth: float
    safe_worth: float

    @property
    def loss(self) -> float:
        return self.safe_worth - self.chosen_worth

    @property
    def sound(self) -> bool:
        itself = self.chosen is not None and self.throw.faces[self.chosen] == REROLL
        return itself or self.loss < NEAR_ENOUGH


def outcomes(sides: Sequence[str]) -> list[str]:
    """A die that comes up ? can be thrown again, until it shows something else."""
    return [face for face in sides if face != REROLL]


def promises(throw: Throw, dice: DiceSet, *, everyday: bool = False) -> dict[int | None, float]:
    """The best word's mean points after throwing each die again. None, the first, throws none."""
    known: dict[tuple[str, ...], int] = {}

    def points(die: int, face: str) -> int:
        faces = tuple(sorted((*throw.faces[:die], face, *throw.faces[die + 1 :])))
        if faces not in known:
            find = best_word(replace(throw, faces=faces), everyday=everyday)
            known[faces] = find.points if find else _NO_WORD
        return known[faces]

    promise: dict[int | None, float] = {None: points(0, throw.faces[0])}
    for die, sides in enumerate(dice):
        if faces := outcomes(sides):
            promise[die] = fmean(points(die, face) for face in faces)
    return promise


def judge_reroll(throw: Throw, dice: DiceSet, chosen: int | None) -> RerollReview:
    """By what could be known beforehand, and not by how the die fell."""
    worth = promises(throw, dice, everyday=True)
    safe = max(worth.get(die, worth[None]) for die in throw.showing(REROLL))
    return RerollReview(throw, chosen, worth.get(chosen, worth[None]), safe)


def review_rerolls(
    match: Match[WordDice, Event], seat: int, since: int = 0
) -> dict[int, RerollReview]:
    """The costliest choice in each of the seat's turns that had one, by the turn's place."""
    found = {}
    for place, choices in _choices(match, seat).items():
        judged = (judge_reroll(state.throw_for(seat), state.dice, die) for state, die in choices)
        if place >= since and (
            worst := max(judged, key=lambda each: (not each.sound, each.loss), default=None)
        ):
            found[place] = worst
    return found


def _choices(
    match: Match[WordDice, Event], seat: int
) -> dict[int, list[tuple[WordDice, int | None]]]:
    """Each state in which the seat could re-roll, and the die that it then threw."""
    choices: dict[int, list[tuple[WordDice, int | None]]] = {}
    played = len(match.state.turns_of(seat))
    for before, event, after in match.steps():
        if not isinstance(event, Roll | Reroll):
            continue
        place = len(before.turns_of(seat))
        if isinstance(event, Roll):
            choices[place] = []
        if after.seat != seat or after.throw_for(seat).other:
            continue
        if isinstance(event, Reroll):
            choices[place][-1] = before, event.die
        if after.unspent:
            choices[place].append((after, None))
    return {place: each for place, each in choices.items() if place < played}
