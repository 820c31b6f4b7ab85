"""A throw, or all of a player's throws, set up to be played again alone."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from game.core.exercise import Exercise
from game.core.match import Match
from game.host.scripts import Goal
from game.word_dice.coach.bots import next_event
from game.word_dice.coach.hints import hint_word
from game.word_dice.dice import REROLL, Faces
from game.word_dice.events import Event, Reroll, Roll
from game.word_dice.laying import Throw
from game.word_dice.rules import WORD_DICE, WordDice
from game.word_dice.solver import best_word

# The highest target that a record may have.
_OUT_OF_REACH: Final = 1_000_000


def exercise(
    match: Match[WordDice, Event], seat: int, turn: int | None
) -> Exercise[WordDice, Event]:
    """One of the seat's turns as its dice lay at the end, or with None all as first thrown.

    Where one turn's dice show a `?`, its roll in the deal is followed by re-rolls that spend it.
    """
    turns = match.state.turns_of(seat)
    player = replace(match.state.seating.players[seat], bot=None, head_start=None)
    if turn is None:
        throws: list[Sequence[Event]] = [[roll] for roll in _first_rolls(match, seat)]
    else:
        turns = [turns[turn]]
        throws = [settled(turns[0].throw.faces)]
        player = replace(player, helps=replace(player.helps, no_clock=True))
    options = replace(match.options, target=_OUT_OF_REACH, all_play=False)
    options = options if turn is None else replace(options, penalty=0)
    fresh, experts = (Match(WORD_DICE, [player], options, match.seed) for _ in range(2))
    for throw in throws:
        for event in throw:
            experts.play(event)
        while experts.state.throw is not None:
            experts.play(next_event(experts.state, match.seed, "expert"))
    return Exercise(
        fresh,
        deal=tuple(event for throw in throws for event in throw),
        own_score=sum(played.score.total for played in turns),
        expert_score=experts.state.scores[0],
        turns=len(turns),
    )


def position(match: Match[WordDice, Event], seat: int, turn: int) -> Match[WordDice, Event]:
    """A solo match in which that turn's dice lie thrown."""
    again = exercise(match, seat, turn)
    for event in again.deal:
        again.match.play(event)
    return again.match


def with_live_rerolls(
    match: Match[WordDice, Event], seat: int, turn: int, faces: Faces
) -> Match[WordDice, Event]:
    """A solo match in which these faces of that turn lie thrown, with each `?` still to use."""
    again = exercise(match, seat, turn).match
    again.play(Roll(faces))
    return again


def goal_for(throw: Throw, beating: int = 0) -> Goal:
    """The best everyday word's points, or for someone who has had those, the best of all."""
    everyday, best = (find.points if find else 0 for find in (hint_word(throw), best_word(throw)))
    return Goal(everyday if everyday > beating else best, best)


def settled(faces: Faces) -> list[Event]:
    """A roll of these faces, with each ? spent on a re-roll that changes nothing."""
    idle = [Reroll(die, face) for die, face in enumerate(faces) if face != REROLL][:1]
    return [Roll(faces), *idle * faces.count(REROLL)]


def _first_rolls(match: Match[WordDice, Event], seat: int) -> list[Roll]:
    rolls = [event for event in match.events if isinstance(event, Roll)]
    return [rolls[turn.number - 1] for turn in match.state.turns_of(seat)]
