"""What a player's edits, checks and finishing do to their entry."""

from msgspec.structs import replace

from game.host.effects import Changed, Effect, Refused
from game.host.intents import Intent
from game.word_dice.host import intents
from game.word_dice.host.all_play.entries import Entries
from game.word_dice.host.all_play.intents import Answered, Checked
from game.word_dice.host.all_play.snapshot import StoredEntry
from game.word_dice.host.attempt import Attempt
from game.word_dice.host.referees import Referees
from game.word_dice.judging import Judgement
from game.word_dice.laying import Throw
from game.word_dice.rules import WordDice


class Writing:
    """For one seat, on the dice as its language reads them."""

    def __init__(
        self, state: WordDice, referees: Referees, entries: Entries, seat: int, throw: Throw
    ) -> None:
        self._referees, self._entries, self._seat, self._throw = referees, entries, seat, throw
        self._player = state.seating.players[seat]

    def act(self, intent: Intent, seconds_used: float) -> list[Effect]:
        seat, attempt = self._seat, self._entries[self._seat].attempt
        match intent:
            case _ if isinstance(intent, intents.Edit):
                edited, fault = attempt.edited(self._throw, intent)
                changed = self._take(edited, seconds_used) if edited else []
                return [*changed, Refused(seat, intent, fault)] if fault else changed
            case intents.CheckWord() if attempt.word:
                checked = self._judge(attempt.word)
                self._take(attempt.with_checked(checked), seconds_used)
                # In the entry round, the first word that counts is the player's word.
                entered = checked.accepted and seat == self._entries.entrant
                return [Checked(seat, checked.accepted), *(self.close() if entered else [])]
            case intents.CarryOn():
                return self._take(attempt.at_rest(), seconds_used)
            case intents.EndTurn() if not self._entries[seat].done:
                ended = attempt.with_tried(self._judge(attempt.word))
                if ended.best or ended.ballot or attempt.asking_to_end:
                    return self.close()
                return self._take(replace(attempt, asking_to_end=True), seconds_used)
        return []

    def close(self) -> list[Effect]:
        """A word that lies in the rack counts too."""
        seat, attempt = self._seat, self._entries[self._seat].attempt
        attempt = attempt.with_tried(self._judge(attempt.word)).at_rest()
        self._entries.change(
            seat, attempt=attempt, done=True, covered=seat == self._entries.entrant
        )
        return [Answered(seat)]

    def restore(self, stored: StoredEntry) -> None:
        entry = stored.entry(self._throw, self._judge)
        self._entries[self._seat] = replace(entry, attempt=self._with_spelling(entry.attempt))

    def _take(self, attempt: Attempt, seconds_used: float) -> list[Effect]:
        """The first letter at the laptop starts the short clock."""
        seat, since = self._seat, self._entries[self._seat].since
        if since is None and seat == self._entries.entrant and attempt.word:
            since = seconds_used
        self._entries.change(seat, attempt=self._with_spelling(attempt), done=False, since=since)
        return [Changed()]

    def _judge(self, word: str) -> Judgement:
        return self._referees.judge(word, self._throw, self._player)

    def _with_spelling(self, attempt: Attempt) -> Attempt:
        offer = self._referees.spelling(attempt.word, self._throw, self._player)
        return replace(attempt, spelling=offer)
