"""Games played by the computer players, through the real rules."""

from functools import cache

from game.core.chance import Chance
from game.lucky_box.cards import Bonus, Card
from game.lucky_box.coach.bots import choose
from game.lucky_box.coach.choices import Choice, choices
from game.lucky_box.coach.guide import plain_moves
from game.lucky_box.coach.sight import sight_before, sight_of
from game.lucky_box.dealer import deal
from game.lucky_box.deck import deck_of
from tests.game.table import lucky_box


def next_seat(state):
    """Whoever is furthest behind, with a chain finished first."""
    sheets = {seat: state.sheets[seat] for seat in state.seating.present}
    if not state.numbers:
        return next(seat for seat, sheet in sheets.items() if sheet.offer)
    return min(sheets, key=lambda seat: (not sheets[seat].waiting, sheets[seat].played))


def bot_game(levels, seed, pick=choose, **options):
    match = lucky_box(len(levels), seed, **options)
    while not match.state.finished:
        event = deal(match.state, deck_of(match.options), seed)
        if event is None:
            seat = next_seat(match.state)
            event = pick(sight_of(match, seat), levels[seat])
        match.play(event)
    return match


def plain_move(sight, rules):
    """Of moves that the guide's rules can't tell apart, the first."""
    return plain_moves(sight, rules)[0]


@cache
def solo_game(level, number=0):
    return bot_game([level], f"solo {number}")


@cache
def random_game(players=1, number=0, odd=False):
    options = {"deck": odd_deck(max(8 * players, 9))} if odd else {}
    chance = Chance(str(number), "choices")

    def pick(sight, _):
        return chance.choice(choices(sight))

    return bot_game([None] * players, f"random {number}", pick, **options)


def decisions(match, seat=0):
    """Each move of a seat, with its index and what the player saw."""
    for index, event in enumerate(match.events):
        if isinstance(event, Choice) and event.player == seat:
            yield index, sight_before(match, seat, index), event


def odd_deck(size=60):
    """Nothing like the bundled cards: any number anywhere, and any bonus on any line."""
    chance = Chance("odd deck", "cards")

    def bonuses():
        return tuple(chance.choice(list(Bonus)) for _ in range(3))

    return tuple(
        Card(n + 1, tuple(1 + chance.below(9) for _ in range(9)), bonuses(), bonuses())
        for n in range(size)
    )
