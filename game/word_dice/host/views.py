"""What one seat may know of a table of Word Dice."""

from collections.abc import Hashable

from game.core.players import Player
from game.host.scripts import Goal
from game.host.views import TableView
from game.word_dice.dice import DiceSet
from game.word_dice.events import Options, dice_of
from game.word_dice.host.attempt import Attempt
from game.word_dice.host.sand import Sand
from game.word_dice.host.snapshot import Phase
from game.word_dice.host.votes import Claim, VoteResult
from game.word_dice.laying import Throw
from game.word_dice.rules import Turn


class DiceFacts(TableView, frozen=True, kw_only=True):
    """The fields of a `DiceView` that both hosts work out alike."""

    options: Options
    scores: tuple[int, ...]
    turns: tuple[Turn, ...]
    target_reached: bool
    # The result comes next: by the rules, or as the table is finishing early.
    last_throw: bool
    # Who has the cup by the rules: the next player, once a word is scored.
    next_seat: int
    throws: int
    rerolls: int
    unspent: frozenset[int]
    may_strike: bool
    # The words that the laptop may accept now, best first.
    claims: tuple[Claim, ...]
    # Who is counted in the vote on `claim`, and who has voted.
    voters: tuple[int, ...]
    voted: frozenset[int]
    # Of this throw's last vote.
    vote_result: VoteResult | None


class DiceView(DiceFacts, frozen=True, kw_only=True):
    """What printed turns and all play have in common."""

    # Who has thrown these dice, or is about to.
    cup: int
    # It has no faces until the dice are thrown.
    throw: Throw
    may_reroll: bool
    timed: bool
    sand: Sand
    # This seat's own, and nobody else's.
    attempt: Attempt
    # What having no word would cost: the thrower, or in all play this seat.
    penalty: int
    # In a puzzle.
    goal: Goal | None = None

    @property
    def claim(self) -> Claim | None:
        return self.claims[0] if self.claims else None

    @property
    def striking(self) -> bool:
        return bool(self.claim and self.claim.strike)

    @property
    def has_ballot(self) -> bool:
        return self.seat in self.on_phones.intersection(self.voters) - self.voted

    @property
    def thrower(self) -> Player:
        return self.seating.players[self.cup]

    @property
    def dice(self) -> DiceSet:
        return dice_of(self.options, self.thrower)

    @property
    def has_hints(self) -> bool:
        """A language with no list has none, but a computer that stands in must still decide."""
        return not self.throw.other or self.is_bot(self.seat)

    @property
    def dice_position(self) -> Hashable:
        """With the faces, as a turn that is played again may go on with other re-rolls."""
        return self.throws, self.rerolls, self.throw.faces


class WordDiceView(DiceView, frozen=True, kw_only=True):
    phase: Phase
    # Whether the word on show is the thrower's own find, made without a hint.
    praised: bool
    # The table has struck the word that was scored first.
    struck: bool

    @property
    def position(self) -> Hashable:
        playing = self.phase is Phase.PLAY and self.seat == self.active
        return self.dice_position if playing and self.has_hints else None
