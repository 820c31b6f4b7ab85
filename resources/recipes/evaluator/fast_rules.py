"""The rules for one player, on a position's row and in place."""

from game.lucky_box.coach import layout as at
from game.lucky_box.coach.layout import Ints
from game.lucky_box.scoring import CARD_POINTS, STAR_POINTS
from game.lucky_box.sheet import STARTING_LIGHTNING
from resources.recipes.evaluator.jit import compiled

# A move is slot * 9 + square, or this.
SKIP = at.SLOTS * 9


@compiled
def begin(position: Ints) -> None:
    for field in range(at.ROW):
        position[field] = 0
    for slot in range(at.SLOTS):
        position[at.MARKS + slot] = at.FULL
    position[at.LIGHTNING] = STARTING_LIGHTNING
    _open_draft(position)


@compiled
def keep(position: Ints, card: int) -> None:
    slot = 0
    while position[at.MARKS + slot] != at.FULL:
        slot += 1
    position[at.CARDS + slot] = card
    position[at.MARKS + slot] = 0
    position[at.PLAYED] = 0


@compiled
def waits(position: Ints) -> bool:
    waiting = 0
    for bonus in range(at.ANY + 1):
        waiting += position[at.WAITING + bonus]
    return waiting > 0


@compiled
def list_moves(position: Ints, cards: Ints, called: int, moves: Ints) -> int:
    """Fills `moves` and counts them. `called` is ignored while a bonus waits."""
    count = 0
    bonus = waits(position)
    may_skip = not bonus
    for slot in range(at.SLOTS):
        for square in range(9):
            if not at.IS_FREE[position[at.MARKS + slot], square]:
                continue
            number = cards[position[at.CARDS + slot], square]
            if bonus:
                legal = position[at.WAITING + number] + position[at.WAITING + at.ANY] > 0
            else:
                legal = _cost(called, number) <= position[at.LIGHTNING]
                may_skip = may_skip and number != called
            if legal:
                moves[count] = slot * 9 + square
                count += 1
    if may_skip:
        moves[count] = SKIP
        count += 1
    return count


@compiled
def play(position: Ints, cards: Ints, called: int, move: int) -> None:
    bonus = waits(position)
    if not bonus:
        position[at.PLAYED] += 1
        position[at.UNSEEN + called] -= 1
    if move != SKIP:
        number = cards[position[at.CARDS + move // 9], move % 9]
        if bonus:
            # A ? is never worse to be left with than a number.
            position[at.WAITING + (number if position[at.WAITING + number] else at.ANY)] -= 1
        else:
            position[at.LIGHTNING] -= _cost(called, number)
        _cross(position, cards, move // 9, move % 9)
    if position[at.PLAYED] == 9 and not waits(position):
        position[at.ROUND] += 1
        _open_draft(position)


@compiled
def leftover_points(position: Ints) -> int:
    marks = 0
    for slot in range(at.SLOTS):
        marks += (9 - at.FREE[position[at.MARKS + slot]]) % 9
    return marks // 2


@compiled
def _cost(called: int, number: int) -> int:
    gap = abs(called - number)
    return min(gap, 9 - gap)


@compiled
def _open_draft(position: Ints) -> None:
    position[at.STARS] = 0
    position[at.PLAYED] = at.DRAFTING
    for number in range(9):
        position[at.UNSEEN + number] = 2


@compiled
def _cross(position: Ints, cards: Ints, slot: int, square: int) -> None:
    marks = position[at.MARKS + slot] | 1 << square
    position[at.MARKS + slot] = marks
    if marks == at.FULL:
        position[at.BANKED] += CARD_POINTS[position[at.ROUND]]
    for line in (at.ROW_OF[square], at.COLUMN_OF[square]):
        if at.MISSING[marks, line] == 0:
            _earn(position, cards[position[at.CARDS + slot], 9 + line])
    if waits(position):
        _lose_what_cannot_fit(position, cards)


@compiled
def _earn(position: Ints, bonus: int) -> None:
    if bonus <= at.ANY:
        position[at.WAITING + bonus] += 1
    elif bonus == at.STAR and position[at.STARS] < 3:
        stars = position[at.STARS]
        position[at.BANKED] += STAR_POINTS[stars + 1] - STAR_POINTS[stars]
        position[at.STARS] += 1
    elif bonus == at.MOON:
        position[at.MOONS] += 1
    elif bonus == at.BOLT:
        position[at.LIGHTNING] += 1
    elif bonus == at.BOLTS:
        position[at.LIGHTNING] += 2


@compiled
def _lose_what_cannot_fit(position: Ints, cards: Ints) -> None:
    fitting = 0
    for slot in range(at.SLOTS):
        for square in range(9):
            if at.IS_FREE[position[at.MARKS + slot], square]:
                fitting |= 1 << cards[position[at.CARDS + slot], square] | 1 << at.ANY
    for bonus in range(at.ANY + 1):
        if not fitting >> bonus & 1:
            position[at.WAITING + bonus] = 0
