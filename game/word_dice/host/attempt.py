"""One player's work on one throw: their rack, and the words that they have tried."""

from dataclasses import dataclass, replace

from game.word_dice.host.rack import Rack
from game.word_dice.judging import Judgement
from game.word_dice.laying import Laying, Throw
from game.word_dice.solver import Find
from game.words.referee import Verdict

_EMPTY, _UNLAID = Rack(), Laying(())


@dataclass(frozen=True, slots=True)
class Attempt:
    rack: Rack = _EMPTY
    laying: Laying = _UNLAID
    # For each letter of the word, what else its die could give.
    others: tuple[str, ...] = ()
    tried: tuple[Judgement, ...] = ()
    # The last word checked, until the rack changes; and the last one that a re-roll broke.
    checked: Judgement | None = None
    broken: str | None = None
    choosing_die: bool = False
    asking_to_end: bool = False
    # The word in the rack with its accents on, if it counts only so.
    spelling: Judgement | None = None

    @property
    def word(self) -> str:
        return self.rack.text

    @property
    def begun(self) -> bool:
        return bool(self.word or self.tried)

    @property
    def in_question(self) -> bool:
        return self.choosing_die or self.asking_to_end

    @property
    def best(self) -> Judgement | None:
        valid = [tried for tried in self.tried if tried.verdict is Verdict.OK]
        return max(valid, key=lambda tried: tried.points, default=None)

    @property
    def has_word(self) -> bool:
        return any(tried.accepted for tried in self.tried)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(tried.word for tried in self.tried)

    @property
    def doubtful(self) -> list[Judgement]:
        """Refused words that would beat the best one if the table let them count."""
        to_beat = self.best.points if self.best else 0
        better = [tried for tried in self.tried if tried.open_to_vote and worth(tried) > to_beat]
        return sorted(better, key=worth, reverse=True)

    def counts(self, word: str) -> bool:
        return any(tried.word == word and tried.verdict is Verdict.OK for tried in self.tried)

    def matches(self, find: Find | None) -> bool:
        """Whether the player has a word as good as that one."""
        return bool(self.best and find and self.best.points >= find.points)

    def with_rack(self, rack: Rack, throw: Throw) -> "Attempt":
        rack = rack.settled(throw)
        others = tuple(rack.other_letters(throw, at) for at in range(len(rack.tiles)))
        return Attempt(rack, rack.lay(throw), others, self.tried)

    def with_checked(self, checked: Judgement) -> "Attempt":
        """A word that is accepted leaves the rack."""
        attempt = Attempt(tried=self.tried) if checked.accepted else self
        return replace(attempt.with_tried(checked), checked=checked)

    def with_tried(self, *judged: Judgement) -> "Attempt":
        """A word tried again keeps its place."""
        by_word = {tried.word: tried for tried in (*self.tried, *judged)}
        return replace(self, tried=tuple(by_word.values()))

    def at_rest(self) -> "Attempt":
        """With no remark on the last word, and no question open."""
        return Attempt(self.rack, self.laying, self.others, self.tried)


def worth(judged: Judgement) -> int:
    """What it scores if it counts."""
    return judged.laying.score.total
