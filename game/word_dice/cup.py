"""Throws drawn from a game's seed. No choice of a player changes a later throw."""

from game.core.chance import Chance
from game.word_dice.dice import DiceSet
from game.word_dice.events import Reroll, Roll
from game.word_dice.rules import WordDice


def roll(state: WordDice, dice: DiceSet, seed: str) -> Roll:
    chance = Chance(seed, f"throw {state.throws + 1}")
    return Roll(tuple(chance.choice(sides) for sides in dice))


def reroll(state: WordDice, dice: DiceSet, seed: str, die: int) -> Reroll:
    chance = Chance(seed, f"throw {state.throws}, re-roll {state.rerolls + 1}, die {die}")
    return Reroll(die, chance.choice(dice[die]))
