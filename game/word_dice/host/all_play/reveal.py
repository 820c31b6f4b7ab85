"""From the first word shown to the scored throw: the order, the votes, and any strike."""

from game.core.match import Match
from game.core.players import ComeBack, SitOut
from game.host.taking_back import replace_event
from game.word_dice.events import Event, Roll, Word
from game.word_dice.host.all_play import answers
from game.word_dice.host.all_play.answers import Answer, Claim
from game.word_dice.host.all_play.entries import Entries
from game.word_dice.rules import WordDice


class Reveal:
    def __init__(self, match: Match[WordDice, Event], entries: Entries) -> None:
        self._match, self._entries = match, entries
        # The seats whose words have been shown, in that order.
        self.shown: tuple[int, ...] = ()

    @property
    def answering(self) -> list[int]:
        """Not someone who has come back from a break since the reveal began."""
        return [seat for seat in self._match.state.awaited if self._entries[seat].done]

    @property
    def answers(self) -> list[Answer]:
        return [self._answer(seat) for seat in self.shown if seat in self.answering]

    @property
    def claim(self) -> Claim | None:
        state, seats = self._match.state, (seat for seat in self.shown if seat in self.answering)
        claims = (answers.claim_of(state, seat, self._entries[seat]) for seat in seats)
        return next(filter(None, claims), None)

    def show_next(self) -> bool:
        """Whether there was a word left to show."""
        hidden = [self._answer(seat) for seat in self.answering if seat not in self.shown]
        self.shown += tuple(answer.seat for answer in answers.lowest_first(hidden)[:1])
        return bool(hidden)

    def decide(self, claim: Claim, *, counts: bool) -> None:
        """One answer serves everyone who has that word in that language."""
        state, word = self._match.state, claim.turn.word
        for seat in self.answering:
            own = self._entries[seat].claim
            if own and own.word == word and state.throw_for(seat) == claim.turn.throw:
                if counts:
                    self._entries.change(seat, voted_in=word)
                else:
                    self._turn_down(seat, own.word)

    def record(self) -> None:
        match = self._match
        late = [seat for seat in match.state.awaited if seat not in self.answering]
        # The rules would charge them for having no word, so their break lasts to the throw's end.
        for seat in late:
            match.play(SitOut(seat))
        for seat in match.state.awaited:
            match.play(answers.event_of(seat, self._entries[seat]))
        for seat in () if match.state.finished else late:
            match.play(ComeBack(seat))

    def strike(self, struck: Answer) -> None:
        """For all who played that word in that language. The record keeps nothing of it."""
        match, word = self._match, struck.turn.word
        turns = answers.last_throw(match.state)
        seats = [one.seat for one in turns if (one.word, one.throw) == (word, struck.turn.throw)]
        first = last_roll(match)
        for at, event in list(enumerate(match.events[first:], first)):
            if isinstance(event, Word) and event.player in seats:
                self._turn_down(event.player, event.word)
                instead = answers.event_of(event.player, self._entries[event.player])
                replace_event(match, at, instead)

    def _answer(self, seat: int) -> Answer:
        return answers.answer_of(self._match.state, seat, self._entries[seat])

    def _turn_down(self, seat: int, word: str) -> None:
        self._entries.change(seat, turned_down=(*self._entries[seat].turned_down, word))


def last_roll(match: Match[WordDice, Event]) -> int:
    """Its place among the events."""
    events = match.events
    return next(at for at in reversed(range(len(events))) if isinstance(events[at], Roll))
