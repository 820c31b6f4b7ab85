"""Players who pick any legal move, for either game."""

from game.core.chance import Chance
from game.core.players import Leave, Rename
from game.lucky_box.dealer import deal
from game.lucky_box.deck import standard_deck
from game.lucky_box.events import BonusMark, Keep, Mark, Skip
from game.word_dice import cup
from game.word_dice.dice import bundled_dice
from game.word_dice.events import NoWord, Word

MOST_EVENTS = 5_000


def play_out(match, choices, *, comings_and_goings=False):
    """Plays to the end, yielding each event with the states before and after it."""
    chance = Chance(choices, "choices")
    pick = _word_dice_event if match.rules.name == "word-dice" else _lucky_box_event
    while not match.state.finished:
        assert len(match.events) < MOST_EVENTS, "the game does not end"
        before = match.state
        present = before.seating.present
        if comings_and_goings and chance.below(60) == 0:
            seat = chance.choice(present)
            leaves = len(present) > 1 and chance.below(2)
            event = Leave(seat) if leaves else Rename(seat, f"Żaneta {len(match.events)}")
        else:
            event = pick(before, match.seed, chance)
        yield before, event, match.play(event)


def played(match, choices, **how):
    for _ in play_out(match, choices, **how):
        pass
    return match


def _word_dice_event(state, seed, chance):
    dice = bundled_dice(state.options.language)
    if state.throw is None:
        return cup.roll(state, dice, seed)
    if state.unspent and chance.below(2):
        return cup.reroll(state, dice, seed, chance.below(10))
    if chance.below(12) == 0:
        return NoWord()
    # The rules ask no word list, so any row of letter dice will do.
    letters = chance.shuffled(face for face in state.throw.faces if face.isalpha())
    return Word("".join(letters[: 3 + chance.below(6)]).lower())


def _lucky_box_event(state, seed, chance):
    if dealt := deal(state, standard_deck(), seed):
        return dealt
    sheets = {seat: state.sheets[seat] for seat in state.seating.present}
    if not state.numbers:
        seat = chance.choice([seat for seat, sheet in sheets.items() if sheet.offer])
        ids = chance.shuffled(card.id for card in sheets[seat].offer)
        return Keep(seat, tuple(ids[: state.cards_kept]))
    seat = chance.choice([seat for seat, s in sheets.items() if s.played < 9 or s.waiting])
    sheet = sheets[seat]
    if sheet.waiting:
        bonus = chance.choice(sheet.waiting)
        return BonusMark(seat, bonus, *chance.choice(sheet.spots_for(bonus)))
    called = state.called(seat)
    moves = [Mark(seat, *spot) for spot in sheet.prices(called)]
    return chance.choice(moves if sheet.must_mark(called) else [*moves, Skip(seat)])
