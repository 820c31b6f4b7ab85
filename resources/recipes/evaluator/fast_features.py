"""The features of one position: the compiled twin of game.lucky_box.coach.features."""

from game.lucky_box.coach import layout as at
from game.lucky_box.coach.layout import Ints
from resources.recipes.evaluator.jit import compiled

# `found` has a row for each slot and one for the sheet, each a count and then the features.
# Four rows of working space follow.
SHEET, _NEED, _HEAT, _SUPPLY, _LINE = range(at.SLOTS, at.SLOTS + 5)
FOUND_SHAPE = (at.SLOTS + 5, 32)


@compiled
def describe(position: Ints, cards: Ints, found: Ints) -> None:
    _survey(position, cards, found)
    numbers_waiting = 0
    for number in range(9):
        numbers_waiting += position[at.WAITING + number]
    waiting = min(position[at.WAITING + at.ANY], 2) * 3 + min(numbers_waiting, 2)
    for slot in range(at.SLOTS):
        found[slot, 0] = 0
        if position[at.MARKS + slot] != at.FULL:
            _describe_card(position, cards, found, slot, waiting)
    _describe_sheet(position, found)


@compiled
def _add(found: Ints, row: int, feature: int) -> None:
    found[row, 0] += 1
    found[row, found[row, 0]] = feature


@compiled
def _survey(position: Ints, cards: Ints, found: Ints) -> None:
    for number in range(9):
        found[_NEED, number] = found[_HEAT, number] = 0
        found[_SUPPLY, number] = 0 if position[at.WAITING + number] else 4
    for slot in range(at.SLOTS):
        card, marks = position[at.CARDS + slot], position[at.MARKS + slot]
        if marks == at.FULL:
            continue
        for line in range(6):
            bonus, missing = cards[card, 9 + line], at.MISSING[marks, line]
            if bonus < at.ANY and missing:
                found[_SUPPLY, bonus] = min(found[_SUPPLY, bonus], missing)
            found[_LINE, line] = 1 + (missing == 1) * (1 + (bonus <= at.ANY))
        for square in range(9):
            if not marks >> square & 1:
                heat = max(found[_LINE, square // 3], found[_LINE, 3 + square % 3])
                number = cards[card, square]
                found[_NEED, number] += 1
                found[_HEAT, number] = max(found[_HEAT, number], 4 if at.FREE[marks] == 1 else heat)


@compiled
def _describe_card(position: Ints, cards: Ints, found: Ints, slot: int, waiting: int) -> None:
    card, marks = position[at.CARDS + slot], position[at.MARKS + slot]
    for line in range(6):
        bonus = cards[card, 9 + line]
        kind = at.KIND[bonus]
        if bonus < at.ANY:
            kind = min(found[_HEAT, bonus], 3)
        elif bonus == at.STAR:
            kind += position[at.STARS]
        found[_LINE, line] = kind * 3 + at.MISSING[marks, line] - 1
        found[_LINE, 6 + line] = 0
    for square in range(9):
        if marks >> square & 1:
            continue
        number, row, column = cards[card, square], square // 3, 3 + square % 3
        unseen = _unseen(position, number)
        found[_LINE, 6 + row] += unseen
        found[_LINE, 6 + column] += unseen
        reach = (unseen * 5 + found[_SUPPLY, number]) * 3 + min(found[_NEED, number], 3) - 1
        across, down = at.MISSING[marks, row] - 1, at.MISSING[marks, column] - 1
        _add(found, slot, at.F_SQUARE + reach * 9 + min(across, down) * 3 + max(across, down))
        across, down = found[_LINE, row], found[_LINE, column]
        _add(found, slot, at.F_CROSSING + min(across, down) * at.LINE_CODES + max(across, down))
    for line in range(6):
        if at.MISSING[marks, line]:
            code = found[_LINE, line] * 7 + found[_LINE, 6 + line]
            _add(found, slot, at.F_LINE + code * 4 + position[at.ROUND])
    free = at.FREE[marks] - 1
    _add(found, slot, at.F_CARD_TIME + free * 44 + position[at.ROUND] * 11 + position[at.PLAYED])
    _add(found, slot, at.F_CARD_LIGHTNING + free * 9 + min(position[at.LIGHTNING], 8))
    _add(found, slot, at.F_CARD_WAITING + free * 9 + waiting)


@compiled
def _describe_sheet(position: Ints, found: Ints) -> None:
    round_, played, lightning = position[at.ROUND], position[at.PLAYED], position[at.LIGHTNING]
    found[SHEET, 0] = free = hottest = 0
    for number in range(9):
        need, heat = min(found[_NEED, number], 3), found[_HEAT, number]
        beside = max(found[_HEAT, (number + 1) % 9], found[_HEAT, (number + 8) % 9])
        code = ((need * 3 + _unseen(position, number)) * 5 + heat) * 5 + beside
        _add(found, SHEET, at.F_NUMBER + code * 3 + min(lightning, 2))
        if position[at.WAITING + number]:
            _add(found, SHEET, at.F_WAITING + need * 5 + heat)
        free += found[_NEED, number]
        hottest = max(hottest, heat)
    _add(found, SHEET, at.F_ANY + min(position[at.WAITING + at.ANY], 3) * 5 + hottest)
    _add(found, SHEET, at.F_TIME + round_ * 11 + played)
    _add(found, SHEET, at.F_LIGHTNING + min(lightning, 12) * 4 + round_)
    _add(found, SHEET, at.F_STARS + position[at.STARS] * 11 + played)
    _add(found, SHEET, at.F_FREE + free // 2 * 4 + round_)


@compiled
def _unseen(position: Ints, number: int) -> int:
    unseen: int = position[at.UNSEEN + number]
    return 0 if position[at.PLAYED] == 9 else unseen
