"""A game of all play at the table: the throw, the sand, the entries, the reveal and its votes."""

from math import floor
from typing import Final

from msgspec.structs import replace

from game.core.match import Match
from game.core.players import SeatEvent, SitOut
from game.host.effects import TimePassed
from game.host.host import BOUNCE, SURPRISE
from game.host.intents import Intent, NoteHint
from game.host.scripts import FREE_PLAY, Script
from game.word_dice import effects, intents
from game.word_dice.all_play import intents as all_play
from game.word_dice.all_play.answers import Answer, scored_answers
from game.word_dice.all_play.entries import Entries
from game.word_dice.all_play.reveal import Reveal, last_roll
from game.word_dice.all_play.snapshot import AllPlaySnapshot, Stage, StoredEntry, snapshots
from game.word_dice.all_play.views import AllPlayView
from game.word_dice.all_play.writing import Writing
from game.word_dice.attempt import Attempt
from game.word_dice.dice import DICE
from game.word_dice.dice_host import DiceHost
from game.word_dice.events import Event
from game.word_dice.laying import Throw
from game.word_dice.referees import FamilyWords, no_family_words
from game.word_dice.rules import WordDice, read_as
from game.word_dice.sand import Sand

SETTLE_SECONDS: Final = 10
# How long the reveal rests on a word and its meaning, and on a player who has none.
WORD_SECONDS: Final = 6.0
NO_WORD_SECONDS: Final = 2.5
# Someone whose time ran out may type on. The next entry opens after so long a silence.
TYPING_ON: Final = 1.5
_ENDLESS: Final = Sand(1, 10**9)
_WORKING: Final = (Stage.THINK, Stage.ENTRY)


class AllPlayHost(DiceHost[AllPlayView]):
    snapshot_type = AllPlaySnapshot

    def __init__(
        self,
        match: Match[WordDice, Event],
        script: Script = FREE_PLAY,
        stored: bytes = b"",
        family_words: FamilyWords = no_family_words,
    ) -> None:
        self._stage, self._entries, self._clock = Stage.CUP, Entries(), _ENDLESS
        self._reveal = Reveal(match, self._entries)
        self._stray_until = 0.0
        super().__init__(match, script, stored, family_words)

    @property
    def active(self) -> int | None:
        if self._stage in (Stage.CUP, Stage.SETTLE):
            return self.state.seat
        if self._stage not in _WORKING or self.script.replay:
            return None
        alone = (seat for seat in self.state.seating.people if seat in self._entries.own_screens)
        return next((seat for seat in alone if seat not in self.on_phones), self._entries.entrant)

    def snapshot(self) -> AllPlaySnapshot:
        entries = (StoredEntry.of(self._entries[seat]) for seat in range(len(self.state.scores)))
        # In half seconds, so that the sand is saved twice a second and no oftener.
        used = 0 if self._stage is Stage.REVEAL else floor(self._clock.used * 2) / 2
        entrant, shown, events = self._entries.entrant, self._reveal.shown, len(self.match.events)
        return AllPlaySnapshot(events, self._stage, tuple(entries), entrant, shown, used)

    def _restore(self, snapshot: AllPlaySnapshot) -> None:
        self._lay_table(snapshot.stage)
        self._clock = replace(_ENDLESS, used=max(0.0, snapshot.seconds_used))
        for seat, stored in enumerate(snapshot.entries[: len(self.state.scores)]):
            self._writing(seat).restore(stored)
        self._entries.entrant, self._reveal.shown = snapshot.entrant, snapshot.revealed
        if self._stage is Stage.VOTE:
            # The word may have been added to the family's since.
            self._vote_or_score()

    def _replay_snapshots(self) -> list[AllPlaySnapshot]:
        return snapshots(self.match)

    def _view(self, seat: int | None) -> AllPlayView:
        state, entries, working = self.state, self._entries, self._stage in _WORKING
        sand, unfinished = self._sand_for(seat), entries.unfinished(state) if working else ()
        waiting = [one for one in unfinished if one not in entries.at_work(state)]
        return AllPlayView(
            **self._shared_facts(seat),
            waiting_for=() if self.over else self._waiting_for,
            against_the_clock=self._against_the_clock,
            throw=self._throw_for(self._cup if seat is None else seat),
            may_reroll=self._stage is Stage.SETTLE and seat in (None, state.seat),
            timed=sand is not None,
            sand=sand or Sand(),
            attempt=entries[seat].attempt
            if seat is not None and self._is_open(seat)
            else Attempt(),
            stage=self._stage,
            cup=self._cup,
            rack_open=seat is not None and self._is_open(seat),
            entrant=entries.entrant,
            queue=tuple(waiting),
            done=frozenset(state.seating.playing).difference(unfinished)
            if working
            else frozenset(),
            answers=tuple(self._answers),
            claim=self._reveal.claim if self._stage is Stage.VOTE else None,
            may_strike=self._stage is Stage.SCORED and self.script == FREE_PLAY,
        )

    @property
    def _cup(self) -> int:
        if self._stage is Stage.SCORED:
            return self.match.state_before(last_roll(self.match)).seat
        return self.state.seat

    @property
    def _waiting_for(self) -> tuple[int, ...]:
        state = self.state
        match self._stage:
            case Stage.CUP | Stage.SETTLE:
                return (state.seat,)
            case Stage.THINK:
                return self._entries.unfinished(state)
            case Stage.ENTRY:
                return self._entries.at_work(state)
            case Stage.VOTE | Stage.SCORED:
                return self.state.seating.people or state.seating.playing[:1]
        return ()

    def _throw_for(self, seat: int) -> Throw:
        state = self.state
        if self._stage is not Stage.SCORED:
            return state.throw_for(seat)
        return read_as(state.turns[-1].throw.faces, state.options, state.seating.players[seat])

    def _is_open(self, seat: int) -> bool:
        working = self._stage in _WORKING and not self.script.replay
        return working and self._entries.is_open(seat, self.state, self._clock)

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
        self._stage, self._entries, self._clock = stage, Entries(), _ENDLESS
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

    @property
    def _own_screens(self) -> frozenset[int]:
        """Someone who plays only computers has nobody to hide a word from."""
        seating = self.state.seating
        return frozenset(
            seat
            for seat in seating.present
            if seat in self.on_phones or self._is_bot(seat) or seating.one_person
        )

    def _move_on(self) -> None:
        """As far as the table can go with nobody's move."""
        state, entries = self.state, self._entries
        if self._stage in _WORKING:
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

    @property
    def _answers(self) -> list[Answer]:
        if self._stage is not Stage.SCORED:
            return self._reveal.answers
        # A record says who had hints, but not on which throw.
        ever = self.state.seating.hinted
        now = [seat for seat in ever if self._entries[seat].hinted]
        return scored_answers(self.state, ever if self.script.replay else now)

    def _show_next(self) -> None:
        if not self._reveal.show_next():
            self._vote_or_score()
            return
        self._stage, self._clock = Stage.REVEAL, _ENDLESS
        self._emit(all_play.Revealed())
        self._run_clock()

    def _decide(self, seat: int | None, word: str, *, counts: bool) -> None:
        if (claim := self._reveal.claim) and word == claim.turn.word and self._may_step(seat):
            self._reveal.decide(claim, counts=counts)
            self._emit(all_play.Decided(counts))
            self._vote_or_score()

    def _vote_or_score(self) -> None:
        self._stage, self._clock = Stage.VOTE, _ENDLESS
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

    def _sand_for(self, seat: int | None) -> Sand | None:
        state, entries, clock = self.state, self._entries, self._clock
        table = Sand(state.options.runs, state.options.run_seconds)
        if self._stage is Stage.SETTLE:
            return replace(clock, runs=1, run_seconds=SETTLE_SECONDS)
        if self._stage not in _WORKING:
            return table
        if seat is not None and (seat in entries.own_screens or self._stage is Stage.ENTRY):
            return entries.sand(seat, state, clock)
        if self._stage is Stage.THINK:
            return replace(clock, runs=table.runs, run_seconds=table.run_seconds)
        return entries.awaited_sand(state, clock)

    @property
    def _against_the_clock(self) -> bool:
        if self._stage is not Stage.ENTRY:
            return self._stage in (Stage.SETTLE, Stage.THINK) and not self.script.replay
        return bool(self._entries.running(self.state, self._clock))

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
