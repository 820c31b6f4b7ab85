"""The rules of Word Dice: what each event does to the state."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.core.document import folded
from game.core.errors import IllegalMove, TableFault
from game.core.growing import appended
from game.core.match import Rules
from game.core.players import End, Join, Player, SeatEvent, Seating, SitOut
from game.word_dice.counting import best_score
from game.word_dice.dice import REROLL, DiceSet, Faces
from game.word_dice.events import (
    Event,
    NoWord,
    Options,
    Reroll,
    Roll,
    Word,
    dice_of,
    letters_of,
    words_of,
)
from game.word_dice.judging import is_rude_on
from game.word_dice.laying import Throw
from game.word_dice.scoring import SHORTEST_WORD, WordScore
from game.words.language import normalise
from game.words.other import LONGEST_TYPED, OTHER, as_typed, bare

MOST_PLAYERS: Final = 10


class Fault(StrEnum):
    NOT_THROWN = "dice-not-thrown"
    ALREADY_THROWN = "dice-already-thrown"
    NO_REROLL = "no-unspent-question-mark"
    TOO_SHORT = "word-too-short"
    NOT_ON_DICE = "word-not-on-the-dice"
    NOBODYS_WORD = "word-names-no-player"
    NOT_THEIR_TURN = "not-the-player's-turn"
    ALREADY_ANSWERED = "player-has-already-answered"
    DICE_SETTLED = "reroll-after-a-word"
    MID_THROW = "a-throw-is-in-play"
    HEAD_START_WINS = "head-start-reaches-the-target"


class Turn(Struct, frozen=True):
    """A finished turn. `word` is None where the player found none.

    The throw is in that player's language, whoever threw it.
    """

    seat: int
    throw: Throw
    word: str | None
    score: WordScore
    # Of the throw, counted from 1. In all play, everyone's turns on a throw share it.
    number: int = 0
    # The table let the word count.
    voted: bool = False
    # The player had a `?` left to use.
    unspent: bool = False

    @property
    def can_be_kept(self) -> bool:
        """As a word of the family's."""
        return self.voted and not (self.throw.other or self.rude)

    @property
    def rude(self) -> bool:
        return self.word is not None and is_rude_on(self.throw, self.word)


class WordDice(Struct, frozen=True):
    seating: Seating
    options: Options
    scores: tuple[int, ...]
    seat: int = 0
    throw: Throw | None = None
    unspent: frozenset[int] = frozenset()
    throws: int = 0
    rerolls: int = 0
    turns: Sequence[Turn] = ()
    finished: bool = False
    # In all play, those to this throw so far. They are scored once everyone's is in.
    answers: tuple[Turn, ...] = ()

    @property
    def target_reached(self) -> bool:
        return any(self.scores[seat] >= self.options.target for seat in self.seating.present)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.finished:
            return ()
        best = max(self.scores[seat] for seat in self.seating.present)
        return tuple(seat for seat in self.seating.present if self.scores[seat] == best)

    @property
    def head_starts(self) -> tuple[int, ...]:
        """With those that the rules gave latecomers."""
        points = list(self.scores)
        for turn in self.turns:
            points[turn.seat] -= turn.score.total
        return tuple(points)

    @property
    def dice(self) -> DiceSet:
        """Those of whoever holds the cup."""
        return dice_of(self.options, self.seating.players[self.seat])

    @property
    def awaited(self) -> tuple[int, ...]:
        """Who has yet to answer the throw in play, or would have to answer the next."""
        if not self.options.all_play:
            return (self.seat,)
        answered = {turn.seat for turn in self.answers}
        round_from_the_cup = sorted(self.seating.playing, key=lambda seat: seat < self.seat)
        return tuple(seat for seat in round_from_the_cup if seat not in answered)

    def penalty_of(self, seat: int) -> int:
        return 0 if self.seating.players[seat].helps.no_penalty else self.options.penalty

    def throw_for(self, seat: int) -> Throw:
        """The dice in play, as that seat's language reads them. No faces between throws."""
        faces = self.throw.faces if self.throw else ()
        return read_as(faces, self.options, self.seating.players[seat])

    def turns_of(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]


def read_as(faces: Faces, options: Options, player: Player) -> Throw:
    other = words_of(options, player) == OTHER
    return Throw(faces, letters_of(options, player), options.shared_ogonek, other)


def start(seating: Seating, options: Options) -> WordDice:
    return WordDice(seating, options, tuple(player.head_start or 0 for player in seating.players))


def apply(state: WordDice, event: Event) -> WordDice:
    if state.finished:
        raise IllegalMove(TableFault.GAME_OVER)
    if isinstance(event, SeatEvent | SitOut):
        state = replace(state, seating=state.seating.after(event))
        if state.options.all_play and state.throw:
            return _score_if_all_are_in(state)
        return state if state.seat in state.seating.playing else _pass_the_cup(state)
    if isinstance(event, Join):
        return _join(state, event.who)
    if isinstance(event, End):
        return _end_early(state)
    if isinstance(event, Roll):
        return _roll(state, event)
    if state.throw is None:
        raise IllegalMove(Fault.NOT_THROWN)
    if isinstance(event, Reroll):
        return _reroll(state, state.throw, event)
    turn = turn_for(state, event)
    if state.options.all_play:
        return _score_if_all_are_in(replace(state, answers=(*state.answers, turn)))
    return _end_throw(state, [turn])


def turn_for(state: WordDice, answer: Word | NoWord) -> Turn:
    """What an answer to the throw in play comes to."""
    seat = _whose(state, answer.player)
    throw = state.throw_for(seat)
    if isinstance(answer, NoWord):
        return Turn(seat, throw, None, WordScore(penalty=state.penalty_of(seat)), state.throws)
    word = as_typed(answer.word) if throw.other else normalise(answer.word)
    if len(word) > LONGEST_TYPED:
        raise IllegalMove(Fault.NOT_ON_DICE)
    score = _score(throw, bare(word) if throw.other else word)
    unspent = seat == state.seat and bool(state.unspent)
    return Turn(seat, throw, word, score, state.throws, answer.voted, unspent)


def _whose(state: WordDice, named: int | None) -> int:
    if named is None:
        if state.options.all_play:
            raise IllegalMove(Fault.NOBODYS_WORD)
        return state.seat
    state.seating.check(named)
    if named in state.seating.away:
        raise IllegalMove(TableFault.SITS_OUT)
    if named not in state.awaited:
        all_play = state.options.all_play
        raise IllegalMove(Fault.ALREADY_ANSWERED if all_play else Fault.NOT_THEIR_TURN)
    return named


def _tidy(state: WordDice, event: Event) -> Event:
    if not isinstance(event, Word | NoWord) or state.throw is None:
        return event
    seat = _whose(state, event.player)
    if isinstance(event, Word):
        other = state.seating.players[seat].words == OTHER
        event = replace(event, word=as_typed(event.word) if other else folded(event.word))
    return event if state.options.all_play else replace(event, player=None)


def _join(state: WordDice, player: Player) -> WordDice:
    if state.throw is not None:
        raise IllegalMove(Fault.MID_THROW)
    level = max(0, min(state.scores[seat] for seat in state.seating.present))
    if (player.head_start or 0) >= state.options.target:
        raise IllegalMove(Fault.HEAD_START_WINS)
    points = level if player.head_start is None else player.head_start
    seating = state.seating.joined(player, MOST_PLAYERS)
    return replace(state, seating=seating, scores=(*state.scores, points))


def _end_early(state: WordDice) -> WordDice:
    if state.throw is not None:
        raise IllegalMove(Fault.MID_THROW)
    if not state.throws:
        raise IllegalMove(TableFault.NOTHING_PLAYED)
    return replace(state, seating=replace(state.seating, ended_early=True), finished=True)


def _roll(state: WordDice, roll: Roll) -> WordDice:
    if state.throw is not None:
        raise IllegalMove(Fault.ALREADY_THROWN)
    faces = tuple(face.upper() for face in roll.faces)
    throw = read_as(faces, state.options, state.seating.players[state.seat])
    unspent = frozenset(throw.showing(REROLL))
    return replace(state, throw=throw, unspent=unspent, throws=state.throws + 1, rerolls=0)


def _reroll(state: WordDice, throw: Throw, reroll: Reroll) -> WordDice:
    if state.answers:
        raise IllegalMove(Fault.DICE_SETTLED)
    if not state.unspent:
        raise IllegalMove(Fault.NO_REROLL)
    unspent = state.unspent - {reroll.die if reroll.die in state.unspent else min(state.unspent)}
    if reroll.face == REROLL:
        unspent |= {reroll.die}
    faces = (*throw.faces[: reroll.die], reroll.face.upper(), *throw.faces[reroll.die + 1 :])
    return replace(
        state, throw=replace(throw, faces=faces), unspent=unspent, rerolls=state.rerolls + 1
    )


def _score(throw: Throw, word: str) -> WordScore:
    if len(word) < SHORTEST_WORD:
        raise IllegalMove(Fault.TOO_SHORT)
    if (score := best_score(throw, word)) is None:
        raise IllegalMove(Fault.NOT_ON_DICE)
    return score


def _score_if_all_are_in(state: WordDice) -> WordDice:
    if state.awaited:
        return state
    return _end_throw(
        state, [turn for turn in state.answers if turn.seat not in state.seating.gone]
    )


def _end_throw(state: WordDice, played: Sequence[Turn]) -> WordDice:
    scores, turns = list(state.scores), state.turns
    for turn in played:
        scores[turn.seat] += turn.score.total
        turns = appended(turns, turn)
    return _pass_the_cup(replace(state, scores=tuple(scores), turns=turns, answers=()))


def _pass_the_cup(state: WordDice) -> WordDice:
    later = [seat for seat in state.seating.playing if seat > state.seat]
    round_goes_on = state.options.finish_round and later and not state.options.all_play
    return replace(
        state,
        seat=(later or state.seating.playing)[0],
        throw=None,
        unspent=frozenset(),
        finished=state.target_reached and not round_goes_on,
    )


WORD_DICE: Final = Rules(
    "word-dice",
    MOST_PLAYERS,
    Options,
    Event,
    start,
    apply,
    lambda options: options.language,
    _tidy,
    lambda options: options.hints,
    lambda options: options.target - 1,
)
