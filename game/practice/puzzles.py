"""What a played game has to teach: the positions worth meeting again."""

from typing import Any, Final, NamedTuple

from game.core.match import Match
from game.word_dice.coach.again import exercise
from game.word_dice.coach.review import review
from game.word_dice.rules import WORD_DICE

MOST_PUZZLES: Final = 3
# Points short of the best everyday word.
BADLY_MISSED: Final = 6


class Lesson(NamedTuple):
    # How near the player came to the best, from 0 to 1.
    share: float
    # The costliest first.
    puzzles: list[Match[Any, Any]]


def lesson_from(match: Match[Any, Any], seat: int) -> Lesson:
    """It takes a whole review, so it is for a worker thread."""
    return (_word_dice if match.rules is WORD_DICE else _lucky_box)(match, seat)


def _word_dice(match: Match[Any, Any], seat: int) -> Lesson:
    reviewed = review(match, seat)
    missed = [throw.missed for throw in reviewed.throws]
    puzzles = []
    for turn in sorted(range(len(missed)), key=lambda turn: -missed[turn])[:MOST_PUZZLES]:
        if missed[turn] >= BADLY_MISSED:
            again = exercise(match, seat, turn)
            for event in again.deal:
                again.match.play(event)
            puzzles.append(again.match)
    return Lesson(reviewed.share, puzzles)


def _lucky_box(match: Match[Any, Any], seat: int) -> Lesson:
    # These load NumPy.
    from game.lucky_box.coach.again import solo_position
    from game.lucky_box.coach.review import review

    reviewed = review(match, seat)
    mistakes = reviewed.mistakes[:MOST_PUZZLES]
    return Lesson(reviewed.best_share, [solo_position(match, seat, one.index) for one in mistakes])
