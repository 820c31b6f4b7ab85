"""How the table decides whether a word counts. Phones vote as people, the laptop for the room."""

from collections.abc import Iterable

from msgspec import Struct

from game.word_dice.rules import Turn


class Claim(Struct, frozen=True):
    """A word that is put to the vote."""

    turn: Turn
    # Everyone who played it. They have no ballot.
    players: frozenset[int]
    # What its player is left with if it fails, unless that is still their secret.
    otherwise: Turn | None
    # It has been scored, and somebody wants it struck.
    strike: bool = False

    @property
    def word(self) -> str:
        return self.turn.word or ""


class VoteResult(Struct, frozen=True):
    claim: Claim
    counts: bool
    # How many were for and against. None if the laptop settled it.
    tally: tuple[int, int] | None = None


class Poll:
    """The ballots on one word. They are not stored: after a restart, people vote again."""

    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self.ballots: dict[int, bool] = {}

    def voters(self, people: Iterable[int], away: frozenset[int]) -> tuple[int, ...]:
        """A ballot stands even if its phone is then put away."""
        left_out = self.claim.players | away.difference(self.ballots)
        return tuple(seat for seat in people if seat not in left_out)

    def result(self, voters: tuple[int, ...]) -> VoteResult | None:
        cast = [self.ballots[seat] for seat in voters if seat in self.ballots]
        ayes, noes = cast.count(True), cast.count(False)
        settled = 2 * max(ayes, noes) > len(voters) or 0 < len(cast) == len(voters)
        return VoteResult(self.claim, ayes >= noes, (ayes, noes)) if settled else None
