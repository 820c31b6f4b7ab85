"""One player's part in a throw of all play."""

from typing import Final

from game.host.effects import Effect
from game.word_dice.host.all_play.snapshot import StoredPaper
from game.word_dice.host.attempt import Attempt, worth
from game.word_dice.host.writing import Writing
from game.word_dice.judging import Judgement

# In a language with no list, a second word is what the first can fall back on.
_MOST_CLAIMS: Final = 2


class Paper(Writing):
    done = False
    # It was written in turn at the laptop, and can't be opened again.
    covered = False
    # When its short clock began, in seconds of the throw's clock.
    since: float | None = None

    def take(self, attempt: Attempt) -> list[Effect]:
        self.done = False
        return super().take(attempt)

    def stored(self) -> StoredPaper:
        progress = self.done, self.covered, self.since, self.hinted
        said = self.voted_in, self.turned_down
        return StoredPaper(self.attempt.rack, self.attempt.words, *progress, *said)

    def load(self, stored: StoredPaper) -> None:
        self.restore(stored.rack, stored.tried)
        self.done, self.covered, self.since = stored.done, stored.covered, stored.since
        self.hinted = stored.hinted
        self.voted_in, self.turned_down = stored.voted_in, stored.turned_down

    @property
    def _has_answer(self) -> bool:
        return bool(self.attempt.best or self.attempt.doubtful)

    @property
    def _doubtful(self) -> list[Judgement]:
        """With a whole table waiting: the one left in the rack, or the best if there is no word."""
        attempt = self.attempt
        # Of equals the later leads, as it may put the earlier's spelling right.
        refused = [tried for tried in reversed(attempt.tried) if tried.open_to_vote]
        refused.sort(key=worth, reverse=True)
        if any(tried.accepted for tried in refused):
            return refused[:_MOST_CLAIMS]
        left = [tried for tried in refused if tried.word == attempt.word]
        return left or ([] if attempt.best else refused[:1])
