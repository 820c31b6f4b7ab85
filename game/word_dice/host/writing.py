"""One player's turn on one throw, in either pace: the word is edited, checked, ended and judged."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.match import Match
from game.core.players import Player
from game.host.effects import Effect, Refused
from game.host.intents import Intent
from game.word_dice.events import Event, NoWord, Word
from game.word_dice.host import intents
from game.word_dice.host.attempt import Attempt, worth
from game.word_dice.host.editing import edited
from game.word_dice.host.effects import Checked, Touched
from game.word_dice.host.rack import Rack
from game.word_dice.host.referees import Referees
from game.word_dice.host.votes import Claim
from game.word_dice.judging import Judgement
from game.word_dice.laying import Throw
from game.word_dice.rules import WordDice, read_as, turn_for


class Writing:
    def __init__(self, match: Match[WordDice, Event], referees: Referees, seat: int) -> None:
        self._match, self._referees, self.seat = match, referees, seat
        self.attempt, self.hinted = Attempt(), False
        # What the table has said of its words.
        self.voted_in: str | None = None
        self.turned_down: tuple[str, ...] = ()

    @property
    def player(self) -> Player:
        return self._match.state.seating.players[self.seat]

    @property
    def throw(self) -> Throw:
        """The dice in play, or else those just scored, as this player's language reads them."""
        state = self._match.state
        if state.throw or not state.turns:
            return state.throw_for(self.seat)
        return read_as(state.turns[-1].throw.faces, state.options, self.player)

    def restore(self, rack: Rack, tried: Iterable[str]) -> None:
        self.take(Attempt().with_rack(rack, self.throw).with_tried(*map(self._judge, tried)))

    def take(self, attempt: Attempt) -> list[Effect]:
        spelling = self._referees.spelling(attempt.word, self.throw, self.player)
        self.attempt = replace(attempt, spelling=spelling)
        return [Touched()]

    def act(self, intent: Intent) -> list[Effect]:
        attempt = self.attempt
        match intent:
            case _ if isinstance(intent, intents.Edit):
                rack, fault = edited(attempt.rack, self.throw, intent)
                # An edit that came to nothing leaves any remark or question as it was.
                idle = rack == attempt.rack and (fault or isinstance(intent, intents.TypeLetters))
                touched = [] if idle else self.take(attempt.with_rack(rack, self.throw))
                return [*touched, Refused(self.seat, intent, fault)] if fault else touched
            case intents.CheckWord() if attempt.word:
                checked = self._judge(attempt.word)
                self.take(attempt.with_checked(checked))
                return [Touched(), Checked(self.seat, checked.accepted)]
            case intents.CarryOn():
                return self.take(attempt.at_rest())
        return []

    def follow_reroll(self, die: int) -> None:
        """The die takes its letter away, and a word counts only while the dice can spell it."""
        before = self.attempt
        at = next((at for at, place in enumerate(before.laying.places) if place.die == die), -1)
        self.restore(before.rack.removed(at), before.words)
        if before.best and not self.attempt.counts(before.best.word):
            self.attempt = replace(self.attempt, broken=before.best.word)

    def end(self, *, ask: bool) -> bool:
        """Whether it has ended: with no word it asks first. One that lies in the rack counts."""
        sure = not ask or self.attempt.asking_to_end
        self.attempt = self.attempt.with_tried(self._judge(self.attempt.word)).at_rest()
        self.attempt = replace(self.attempt, asking_to_end=not (sure or self._has_answer))
        return not self.attempt.asking_to_end

    def answer(self, without: str = "") -> Word | NoWord:
        """What goes into the record."""
        whose = self.seat if self._match.state.options.all_play else None
        if best := self._counted(without):
            return Word(best.word, voted=best.word == self.voted_in, player=whose)
        return NoWord(whose)

    @property
    def claims(self) -> list[Claim]:
        """The words that the table has yet to vote on, best first."""
        state, counted = self._match.state, self._counted()
        to_beat, otherwise = worth(counted) if counted else 0, turn_for(state, self.answer())
        hopes = [
            turn_for(state, Word(tried.word, player=self.seat))
            for tried in self._doubtful
            if tried.word not in self.turned_down and worth(tried) > to_beat
        ]
        return [Claim(turn, frozenset({self.seat}), otherwise) for turn in hopes]

    @property
    def _has_answer(self) -> bool:
        return self.attempt.has_word

    @property
    def _doubtful(self) -> Sequence[Judgement]:
        return self.attempt.doubtful

    def _counted(self, without: str = "") -> Judgement | None:
        """The best of the words that the list or the table has let count."""
        attempt, out = self.attempt, (*self.turned_down, without)
        good = [one for one in attempt.tried if one.points or one.word == self.voted_in]
        return max((one for one in good if one.word not in out), key=worth, default=None)

    def _judge(self, word: str) -> Judgement:
        return self._referees.judge(word, self.throw, self.player)
