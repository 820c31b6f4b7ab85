"""Part of a played game, set up for one player to try again."""

from dataclasses import dataclass
from typing import Generic

from game.core.match import E, Match, S


@dataclass(frozen=True)
class Exercise(Generic[S, E]):
    # A solo match, played up to where the player takes over.
    match: Match[S, E]
    # The rolls, or the offers and numbers, still to come. Re-rolls are drawn from the seed.
    deal: tuple[E, ...]
    # What the player scored the first time, and the expert from the same start, both as solo.
    own_score: int
    expert_score: int
    # Word Dice: it ends once this many turns have been played. None plays the match out.
    turns: int | None = None
