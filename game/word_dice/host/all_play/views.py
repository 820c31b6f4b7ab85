"""What one seat may know of a table of all play."""

from collections.abc import Hashable

from game.word_dice.host.all_play.reveal import Answer
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.views import DiceView
from game.word_dice.rules import Turn


class AllPlayView(DiceView, frozen=True, kw_only=True):
    """`throw` is in this seat's language, and `sand` is the time that matters to it now.

    `active` is the thrower until the sand starts, and then whoever types on the laptop, if anyone.
    """

    stage: Stage
    # Whether this seat may work on its word now.
    rack_open: bool
    # Whose turn it is in the entry round, and who is still to come after them.
    entrant: int | None
    queue: tuple[int, ...]
    # The entrant has yet to take the laptop; and whose time has just run out there.
    # Meanwhile no clock runs for it, so `throw` has faces only on a screen of one's own.
    handing_over: bool
    out_of_time: int | None
    hides_letters: bool
    # The seats whose words are in. Nobody knows yet what they are.
    done: frozenset[int]
    # The word that this seat has handed in, if the table will have to vote on it.
    for_the_vote: Turn | None
    # Those shown so far, from the lowest. In the reveal, the last one lies on the dice.
    answers: tuple[Answer, ...]

    @property
    def position(self) -> Hashable:
        if self.may_reroll and self.is_bot(self.seat):
            return self.dice_position, Stage.SETTLE
        return self.dice_position if self.rack_open and self.has_hints else None
