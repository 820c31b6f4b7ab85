"""A game of all play at the table: the throw, the sand, the entries, the reveal and its votes."""

from typing import Final

from msgspec.structs import replace

from game.core.players import SeatEvent, SitOut
from game.host.effects import TimePassed
from game.host.host import BOUNCE, SURPRISE
from game.host.intents import Intent, NoteHint
from game.word_dice.dice import DICE
from game.word_dice.host import effects, intents
from game.word_dice.host.all_play import intents as all_play
from game.word_dice.host.all_play.entries import Entries
from game.word_dice.host.all_play.reveal import Reveal
from game.word_dice.host.all_play.snapshot import AllPlaySnapshot, Stage
from game.word_dice.host.all_play.table_state import ENDLESS, WORKING, TableState
from game.word_dice.host.all_play.writing import Writing

# How long the reveal rests on a word and its meaning, and on a player who has none.
WORD_SECONDS: Final = 6.0
NO_WORD_SECONDS: Final = 2.5
# Someone whose time ran out may type on. The next entry opens after so long a silence.
TYPING_ON: Final = 1.5


class AllPlayHost(TableState):
    def _restore(self, snapshot: AllPlaySnapshot) -> None:
        self._lay_table(snapshot.stage)
        self._clock = replace(ENDLESS, used=max(0.0, snapshot.seconds_used))
        for seat, stored in enumerate(snapshot.entries[: len(self.state.scores)]):
            self._writing(seat).restore(stored)
        self._entries.entrant, self._reveal.shown = snapshot.entrant, snapshot.revealed
        if self._stage is Stage.VOTE:
            # The word may have been added to the family's since.
            self._vote_or_score()

    def _route(self, seat: int | None, intent: Intent) -> None:
        super()._route(seat, intent)
        hinted = isinstance(intent, NoteHint) and seat is not None and self._is_open(seat)
        if hinted and seat is not None and not self._entries[seat].hinted:
            self._entries.change(seat, hinted=True)
            self._emit()

    def _play(self, seat: int | None, intent: Intent) -> None:
        throws = seat == self.state.seat
        match self._stage, intent:
            case _, intents.Slept() if seat is None and self._against_the_clock:
                self._clock = replace(self._clock, since=None)
                self._set_paused(True)
            case Stage.CUP, intents.ThrowDice() if throws and self._may_step(seat):
                self._roll()
            case Stage.SETTLE, intents.RerollDie(die) if throws and 0 <= die < DICE:
                if self._may_step(seat):
                    self._reroll(die)
            case Stage.SETTLE, all_play.KeepDice() if throws and self._may_step(seat):
                self._start_the_sand()
            case Stage.THINK, all_play.EndSand() if seat is None and self._may_step(seat):
                self._entries.hurry(self.state, self._clock)
                self._end_the_sand()
            case _ if seat is not None and self._is_open(seat):
                self._work(seat, intent)
            case Stage.REVEAL, all_play.ShowNext() if self._may_step(seat):
                self._show_next()
            case Stage.VOTE, all_play.Decide(word, counts):
                self._decide(seat, word, counts=counts)
            case Stage.SCORED, all_play.StrikeWord(player, word) if seat is None:
                self._strike(player, word)
            case Stage.SCORED, intents.PassCup() if self._may_step(seat):
                self._pass_the_cup(seat)

    # The throw.

    def _begin(self) -> None:
        state = self.state
        settling = state.unspent and not state.answers and state.seat in state.seating.playing
        self._lay_table(Stage.CUP if not state.throw else Stage.SETTLE if settling else Stage.THINK)

    def _lay_table(self, stage: Stage) -> None:
        self._stage, self._entries, self._clock = stage, Entries(), ENDLESS
        self._reveal = Reveal(self.match, self._entries)
        self._entries.own_screens = self._own_screens
        self._emit()

    def _roll(self) -> None:
        self._throw_dice()
        self._begin()
        self._clock = replace(self._clock, settling=True)
        # The gold button now starts or ends the sand, and the dice are still in the air.
        self._hold_off(SURPRISE)
        self._emit(effects.Thrown())
        self._move_on()

    def _pass_the_cup(self, seat: int | None) -> None:
        thrower = self.state.seat
        at_hand = seat == thrower or (seat is None and thrower not in self.on_phones)
        if self.state.finished:
            self._finish()
        elif (at_hand or self._is_bot(thrower)) and not self.latecomers:
            self._roll()
        else:
            self._begin()

    def _reroll(self, die: int) -> None:
        self._throw_again(die)
        self._emit(effects.Rerolled(die))
        if not self.state.unspent:
            self._start_the_sand(settling=True)

    def _start_the_sand(self, *, settling: bool = False) -> None:
        self._lay_table(Stage.THINK)
        self._clock = replace(self._clock, settling=settling)
        self._hold_off(SURPRISE)
        self._move_on()

    def _end_the_sand(self) -> None:
        self._stage, self._clock = Stage.ENTRY, replace(self._clock, settling=False)
        self._emit()
        self._move_on()

    # The words.

    def _writing(self, seat: int) -> Writing:
        return Writing(self.state, self.referees, self._entries, seat, self._throw_for(seat))

    def _work(self, seat: int, intent: Intent) -> None:
        at_the_laptop = seat == self.active
        if seat == self._entries.entrant and self._now < self._stray_until:
            self._stray_until = self._now + TYPING_ON
        elif not (at_the_laptop and isinstance(intent, intents.EndTurn)) or self._may_step(seat):
            self._effects += self._writing(seat).act(intent, self._clock.used)
            if at_the_laptop and self._entries[seat].done:
                self._hold_off(BOUNCE)
            self._move_on()

    def _move_on(self) -> None:
        """As far as the table can go with nobody's move."""
        state, entries = self.state, self._entries
        if self._stage in WORKING:
            late = self._clock.used if self._stage is Stage.ENTRY else None
            entries.seat_screens(self._own_screens, late=late)
        if self._stage is Stage.THINK and not self.paused:
            people = set(self.state.seating.people).intersection(state.awaited)
            if people <= entries.own_screens and people.isdisjoint(entries.unfinished(state)):
                self._end_the_sand()
        elif self._stage is Stage.ENTRY:
            entries.pass_the_laptop(state)
            if not entries.unfinished(state) and not self.paused:
                self._hold_off(SURPRISE)
                self._show_next()
        self._run_clock()

    # The reveal.

    def _show_next(self) -> None:
        if not self._reveal.show_next():
            self._vote_or_score()
            return
        self._stage, self._clock = Stage.REVEAL, ENDLESS
        self._emit(all_play.Revealed())
        self._run_clock()

    def _decide(self, seat: int | None, word: str, *, counts: bool) -> None:
        if (claim := self._reveal.claim) and word == claim.turn.word and self._may_step(seat):
            self._reveal.decide(claim, counts=counts)
            self._emit(all_play.Decided(counts))
            self._vote_or_score()

    def _vote_or_score(self) -> None:
        self._stage, self._clock = Stage.VOTE, ENDLESS
        self._emit()
        if not self._reveal.answering:
            # All who had answered have gone, and the dice are for those who came back.
            self._start_the_sand()
        elif not self._reveal.claim:
            self._reveal.record()
            self._stage = Stage.SCORED
            self._hold_off(SURPRISE)
            self._emit(effects.WordScored())

    def _strike(self, player: int, word: str) -> None:
        for answer in self._answers:
            if (answer.seat, answer.turn.word) == (player, word) and self._may_step(None):
                self._reveal.strike(answer)
                self._emit(effects.Struck())

    # Comings and goings.

    def _takes_latecomers(self) -> bool:
        return self._stage is Stage.CUP and not self.state.finished

    @property
    def _unscored(self) -> bool:
        return self._stage in (Stage.ENTRY, Stage.REVEAL, Stage.VOTE)

    def _play_turn_again(self) -> None:
        super()._play_turn_again()
        # The dice have been settled once.
        self._lay_table(Stage.THINK)

    def _seat_phones(self, seats: frozenset[int]) -> None:
        super()._seat_phones(seats)
        self._move_on()

    def _record_for_seat(self, event: SeatEvent | SitOut) -> None:
        thrown = self.state.throw
        super()._record_for_seat(event)
        if thrown and not self.state.throw:
            # The last player whom an imported record was waiting for has left.
            self._lay_table(Stage.SCORED)
        self._move_on()

    def _after_leaving(self, seat: int) -> None:
        if self._stage is Stage.SETTLE and seat == self.state.seat:
            self._start_the_sand()
        elif self._stage is Stage.REVEAL and (seat == self._reveal.shown[-1] or not self._answers):
            self._show_next()
        elif self._stage is Stage.VOTE:
            self._vote_or_score()

    # The clock.

    def _set_paused(self, paused: bool) -> None:
        super()._set_paused(paused)
        self._move_on()

    def _run_clock(self) -> None:
        if self.paused or not (self._against_the_clock or self._stage is Stage.REVEAL):
            self._clock = self._clock.stopped(self._now)
        elif self._clock.since is None:
            self._clock = self._clock.started(self._now)

    def _wait(self) -> float | None:
        clock = self._clock
        if clock.since is None or clock.next_tick is None:
            return None
        if self._stage is not Stage.REVEAL:
            return max(0, clock.next_tick - self._now)
        rest = WORD_SECONDS if self._answers[-1].turn.word else NO_WORD_SECONDS
        return max(0, clock.since + rest - clock.used - self._now)

    def _time_up(self) -> None:
        if self._stage is Stage.REVEAL:
            self._hold_off(SURPRISE)
            self._show_next()
            return
        before, self._clock = self._sand_for(None), self._clock.counted(self._now)
        self._emit(TimePassed())
        table = self._sand_for(None)
        if self._stage is Stage.SETTLE:
            if table and not table.left:
                self._start_the_sand()
            return
        self._close_those_out_of_time()
        if self._stage is Stage.THINK and before and table:
            if not table.left:
                self._hold_off(SURPRISE)
                self._emit(effects.TimeUp())
                self._end_the_sand()
            elif table.run > before.run:
                self._emit(effects.SandTurned())
        self._move_on()

    def _close_those_out_of_time(self) -> None:
        for seat, sand in self._entries.running(self.state, self._clock).items():
            if not sand.left:
                if seat == self._entries.entrant:
                    self._stray_until = self._now + TYPING_ON
                    self._emit(effects.TimeUp())
                if seat == self.active:
                    self._hold_off(SURPRISE)
                self._effects += self._writing(seat).close()
