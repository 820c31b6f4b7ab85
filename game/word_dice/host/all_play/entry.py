"""One player's part in a throw of all play, and the word that it comes to."""

from typing import Final

from msgspec import Struct

from game.word_dice.host.attempt import Attempt
from game.word_dice.judging import Judgement
from game.words.referee import Verdict

# In a language with no list, a second word is what the first can fall back on.
_MOST_CLAIMS: Final = 2


class Entry(Struct, frozen=True):
    attempt: Attempt = Attempt()
    done: bool = False
    # It was made in turn at the laptop, and can't be opened again.
    covered: bool = False
    # When its short clock began, in seconds of the throw's clock.
    since: float | None = None
    hinted: bool = False
    # What the table has said of its words.
    voted_in: str | None = None
    turned_down: tuple[str, ...] = ()

    @property
    def counted(self) -> Judgement | None:
        """The best of the words that the list or the table has let count."""
        good = [
            tried
            for tried in self._standing
            if tried.verdict is Verdict.OK or tried.word == self.voted_in
        ]
        return max(good, key=_worth, default=None)

    @property
    def claim(self) -> Judgement | None:
        """The word that the table has yet to vote on.

        With a whole table waiting, not every slip is put to it: only the refused word that the
        player left in the rack, or the best one of a player who has nothing else.
        """
        attempt, counted = self.attempt, self.counted
        # Of equals the later leads, as it may put the earlier's spelling right.
        refused = [tried for tried in reversed(attempt.tried) if tried.open_to_vote]
        refused.sort(key=_worth, reverse=True)
        if any(tried.accepted for tried in refused):
            claims = refused[:_MOST_CLAIMS]
        else:
            left = [tried for tried in refused if tried.word == attempt.word]
            claims = left or ([] if attempt.best else refused[:1])
        to_beat = _worth(counted) if counted else 0
        return next(
            (one for one in claims if one in self._standing and _worth(one) > to_beat), None
        )

    @property
    def _standing(self) -> list[Judgement]:
        return [tried for tried in self.attempt.tried if tried.word not in self.turned_down]


def _worth(judged: Judgement) -> int:
    return judged.laying.score.total
