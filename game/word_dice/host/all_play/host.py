"""A game of all play at the table: the throw, the sand, the entries, the reveal and its votes."""

from dataclasses import replace
from typing import Final

from msgspec import structs

from game.core.players import SeatEvent, SitOut
from game.host.effects import TimePassed
from game.host.host import BOUNCE, SURPRISE
from game.host.intents import Intent
from game.host.scripts import FREE_PLAY
from game.host.taking_back import LastTurn
from game.word_dice.dice import DICE
from game.word_dice.events import Roll
from game.word_dice.host import effects, intents
from game.word_dice.host.all_play import intents as all_play
from game.word_dice.host.all_play.paper import Paper
from game.word_dice.host.all_play.reveal import Answer, Reveal, scored_answers
from game.word_dice.host.all_play.snapshot import AllPlaySnapshot, Stage, snapshots
from game.word_dice.host.all_play.throw_in_play import ENDLESS, ThrowInPlay
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.attempt import Attempt
from game.word_dice.host.dice_host import DiceHost
from game.word_dice.host.sand import Sand
from game.word_dice.rules import Turn

# How long the reveal rests on a word and its meaning, and on a player who has none.
WORD_SECONDS: Final = 6.0
NO_WORD_SECONDS: Final = 2.5
# Someone whose time ran out may type on. An Enter this soon after a letter is still theirs.
TYPING_ON: Final = 1.5


class AllPlayHost(DiceHost[AllPlayView]):
    snapshot_type = AllPlaySnapshot
    snapshots_of = staticmethod(snapshots)
    _throw: ThrowInPlay
    _reveal: Reveal
    _hiding: frozenset[int] = frozenset()

    @property
    def active(self) -> int | None:
        if self._stage in (Stage.CUP, Stage.SETTLE):
            return self.state.seat
        if not self._throw.working:
            return None
        alone = self._throw.own_screens.intersection(self.state.seating.people) - self.on_phones
        return min(alone, default=self._throw.entrant)

    def snapshot(self) -> AllPlaySnapshot:
        throw, events = self._throw, len(self.match.events)
        papers = tuple(throw.paper(seat).stored() for seat in range(len(self.state.scores)))
        used = 0 if throw.stage is Stage.REVEAL else throw.clock.to_store
        shown, hiding = self._reveal.shown, tuple(sorted(self._hiding))
        return AllPlaySnapshot(events, throw.stage, papers, throw.entrant, shown, used, hiding)

    def _restore(self, snapshot: AllPlaySnapshot) -> None:
        self._lay_table(snapshot.stage)
        self._throw.clock = replace(ENDLESS, used=max(0.0, snapshot.seconds_used))
        for seat, stored in enumerate(snapshot.entries[: len(self.state.scores)]):
            self._throw.paper(seat).load(stored)
        self._throw.entrant, self._reveal.shown = snapshot.entrant, snapshot.revealed
        self._hiding = frozenset(snapshot.hiding)
        if self._stage is Stage.VOTE:
            self._vote_or_score()

    def _view(self, seat: int | None) -> AllPlayView:
        state, throw, scored = self.state, self._throw, self._stage is Stage.SCORED
        cup = self.match.state_before(self.match.last_place(Roll)).seat if scored else state.seat
        paper, sand = throw.paper(cup if seat is None else seat), throw.sand_for(seat)
        rack_open = seat is not None and self._is_open(seat)
        writers = state.seating.playing if throw.working else ()
        unshown = (throw.working or throw.stage is Stage.REVEAL) and seat not in self._reveal.shown
        dice = paper.throw if scored else state.throw_for(paper.seat)
        covered = throw.handing_over and seat not in throw.own_screens
        table = self._table_view(
            seat,
            () if self.over else self._waiting_for,
            holds_secret=seat is not None and unshown and paper.attempt.begun,
            against_the_clock=throw.against_the_clock,
        )
        return AllPlayView(
            **structs.asdict(self._dice_facts(table)),
            throw=structs.replace(dice, faces=()) if covered else dice,
            may_reroll=throw.stage is Stage.SETTLE and seat in (None, cup),
            timed=sand is not None,
            sand=sand or Sand(),
            attempt=paper.attempt if rack_open else Attempt(),
            penalty=state.options.penalty if seat is None else state.penalty_of(seat),
            stage=throw.stage,
            cup=cup,
            rack_open=rack_open,
            entrant=throw.entrant,
            queue=throw.queue,
            handing_over=throw.handing_over,
            out_of_time=throw.out_of_time,
            hides_letters=seat in self._hiding and seat == throw.entrant,
            done=frozenset(writers).difference(throw.unfinished),
            for_the_vote=paper.claims[0].turn
            if rack_open and paper.done and paper.claims
            else None,
            answers=tuple(self._answers),
        )

    @property
    def _stage(self) -> Stage:
        return self._throw.stage

    @property
    def _waiting_for(self) -> tuple[int, ...]:
        if self._stage in (Stage.CUP, Stage.SETTLE):
            return (self.state.seat,)
        if self._stage in (Stage.VOTE, Stage.SCORED):
            return self.state.seating.people or self.state.seating.playing[:1]
        return self._throw.unfinished if self._stage is Stage.THINK else self._throw.at_work

    def _play_throw(self, seat: int | None, intent: Intent) -> None:
        throw, throws = self._throw, seat == self.state.seat
        match throw.stage, intent:
            case _, intents.Slept() if seat is None and throw.against_the_clock:
                throw.clock = replace(throw.clock, since=None)
                self._set_paused(True)
            case Stage.CUP, intents.ThrowDice() if throws and self._may_step(seat):
                self._roll()
            case Stage.SETTLE, intents.RerollDie(die) if throws and 0 <= die < DICE:
                if self._may_step(seat):
                    self._reroll(die)
            case Stage.SETTLE, all_play.KeepDice() if throws and self._may_step(seat):
                self._start_the_sand()
            case Stage.THINK, all_play.EndSand() if seat is None and self._may_step(seat):
                throw.hurry()
                self._end_the_sand()
            case Stage.ENTRY, all_play.HideLetters(hidden) if seat is not None:
                self._hiding = self._hiding | {seat} if hidden else self._hiding - {seat}
                self._emit()
            case _ if seat is not None and self._is_open(seat):
                self._work(throw.paper(seat), intent)
            case Stage.ENTRY, _ if seat is not None and seat == throw.entrant:
                self._hand_over(throw.paper(seat), intent)
            case Stage.REVEAL, all_play.ShowNext() if self._may_step(seat):
                self._show_next()
            case Stage.SCORED, intents.PassCup() if self._may_step(seat):
                self._pass_the_cup(seat)

    # The throw.

    def _begin(self) -> None:
        state = self.state
        settling = state.unspent and not state.answers and state.seat in state.seating.playing
        self._lay_table(Stage.CUP if not state.throw else Stage.SETTLE if settling else Stage.THINK)

    def _lay_table(self, stage: Stage) -> None:
        self._throw = ThrowInPlay(self.match, self.referees, stage)
        self._throw.own_screens = self._own_screens
        self._reveal = Reveal(self.match, self._throw.paper)
        self._poll = self._vote_result = None
        self._emit()

    def _roll(self) -> None:
        self._throw_dice()
        self._begin()
        self._emit(effects.Thrown())
        self._start_the_clock(settling=True)

    def _pass_the_cup(self, seat: int | None) -> None:
        thrower = self.state.seat
        at_hand = seat == thrower or (seat is None and thrower not in self.on_phones)
        if self.state.finished:
            self._finish()
        elif self._stops_here:
            self._end_early()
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
        self._start_the_clock(settling=settling)

    def _start_the_clock(self, *, settling: bool) -> None:
        self._throw.clock = replace(ENDLESS, settling=settling)
        # The button that was pressed now starts or ends the sand.
        self._hold_off(SURPRISE)
        self._move_on()

    def _end_the_sand(self) -> None:
        throw = self._throw
        throw.stage, throw.clock = Stage.ENTRY, replace(throw.clock, settling=False)
        self._emit()
        self._move_on()

    # The words.

    @property
    def _own_screens(self) -> frozenset[int]:
        """Someone who plays only computers has nobody to hide a word from."""
        seating = self.state.seating
        return frozenset(
            seat
            for seat in seating.present
            if seat in self.on_phones or self._is_bot(seat) or seating.one_person
        )

    def _writing_of(self, seat: int) -> Paper:
        return self._throw.paper(seat)

    def _is_open(self, seat: int) -> bool:
        return self._throw.is_open(seat)

    def _hand_over(self, paper: Paper, intent: Intent) -> None:
        if isinstance(intent, all_play.TakeLaptop) and self._may_step(paper.seat):
            paper.since, self._throw.out_of_time = self._throw.clock.used, None
            self._emit()
            self._run_clock()
        elif isinstance(intent, intents.Edit) and self._throw.out_of_time is not None:
            self._hold_off(TYPING_ON)

    def _work(self, paper: Paper, intent: Intent) -> None:
        seat, at_the_laptop = paper.seat, paper.seat == self.active
        ending = isinstance(intent, intents.EndTurn) and not paper.done
        self._effects += (done := paper.act(intent))
        # In the entry round, the first word that counts is the player's word.
        if seat == self._throw.entrant and effects.Checked(seat, True) in done:
            self._hand_in(paper, ask=False)
        elif ending and (not at_the_laptop or self._may_step(seat)):
            self._hand_in(paper, ask=True)
        if at_the_laptop and paper.done:
            self._hold_off(BOUNCE)
        self._move_on()

    def _hand_in(self, paper: Paper, *, ask: bool) -> None:
        paper.done = paper.end(ask=ask)
        paper.covered = paper.done and paper.seat == self._throw.entrant
        self._emit(all_play.Answered(paper.seat) if paper.done else None)

    def _move_on(self) -> None:
        """As far as the table can go with nobody's move."""
        throw = self._throw
        if throw.working:
            throw.seat_screens(self._own_screens)
        if throw.stage is Stage.THINK and not self.paused:
            people = set(self.state.seating.people).intersection(self.state.awaited)
            if people <= throw.own_screens and people.isdisjoint(throw.unfinished):
                self._end_the_sand()
        elif throw.stage is Stage.ENTRY:
            throw.pass_the_laptop()
            if not throw.unfinished and not self.paused:
                self._hold_off(SURPRISE)
                self._show_next()
        self._run_clock()

    # The reveal.

    @property
    def _answers(self) -> list[Answer]:
        if self._stage is not Stage.SCORED:
            return self._reveal.answers
        hinted = [seat for seat in self.state.seating.hinted if self._throw.paper(seat).hinted]
        return scored_answers(self.state, hinted)

    @property
    def _strikable(self) -> list[Turn]:
        on_show = self._stage is Stage.SCORED and self.script == FREE_PLAY
        return [answer.turn for answer in self._answers] if on_show else []

    def _show_next(self) -> None:
        if not self._reveal.show_next():
            self._vote_or_score()
            return
        self._throw.stage, self._throw.clock = Stage.REVEAL, ENDLESS
        self._emit(all_play.Revealed())
        self._run_clock()

    def _vote_or_score(self) -> None:
        self._throw.stage, self._throw.clock = Stage.VOTE, ENDLESS
        self._put_to_vote(self._reveal.claim)
        if not self._reveal.answering:
            # All who had answered have gone, and the dice are for those who came back.
            self._start_the_sand()
        elif not self._poll:
            self._reveal.record()
            self._throw.stage = Stage.SCORED
            self._hold_off(SURPRISE)
            self._emit(effects.WordScored())

    # Comings and goings.

    @property
    def _cup_is_waiting(self) -> bool:
        return self._stage is Stage.CUP

    @property
    def _unscored(self) -> bool:
        return self._stage in (Stage.ENTRY, Stage.REVEAL, Stage.VOTE)

    def _play_turn_again(self, last: LastTurn) -> None:
        super()._play_turn_again(last)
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
        elif self._stage is Stage.VOTE:
            self._vote_or_score()
        self._move_on()

    def _after_leaving(self, seat: int) -> None:
        if self._stage is Stage.SETTLE and seat == self.state.seat:
            self._start_the_sand()
        elif self._stage is Stage.REVEAL and (seat == self._reveal.shown[-1] or not self._answers):
            self._show_next()

    # The clock.

    def _set_paused(self, paused: bool) -> None:
        super()._set_paused(paused)
        self._move_on()

    def _run_clock(self) -> None:
        throw = self._throw
        if self.paused or not (throw.against_the_clock or throw.stage is Stage.REVEAL):
            throw.clock = throw.clock.stopped(self._now)
        elif throw.clock.since is None:
            throw.clock = throw.clock.started(self._now)

    def _wait(self) -> float | None:
        clock = self._throw.clock
        if clock.since is None or self._stage is not Stage.REVEAL:
            return clock.next_tick_in(self._now)
        rest = WORD_SECONDS if self._answers[-1].turn.word else NO_WORD_SECONDS
        return max(0, clock.since + rest - clock.used - self._now)

    def _time_up(self) -> None:
        throw = self._throw
        if throw.stage is Stage.REVEAL:
            self._hold_off(SURPRISE)
            self._show_next()
            return
        before, throw.clock = throw.sand_for(None), throw.clock.counted(self._now)
        self._emit(TimePassed())
        table = throw.sand_for(None)
        if throw.stage is Stage.SETTLE:
            if table and not table.left:
                self._start_the_sand()
            return
        for seat in [seat for seat, sand in throw.running.items() if not sand.left]:
            if seat == throw.entrant:
                throw.out_of_time = seat
                self._emit(effects.TimeUp())
            if seat == self.active:
                self._hold_off(TYPING_ON)
            self._hand_in(throw.paper(seat), ask=False)
        if throw.stage is Stage.THINK and before and table:
            if not table.left:
                self._hold_off(SURPRISE)
                self._emit(effects.TimeUp())
                self._end_the_sand()
            elif table.run > before.run:
                self._emit(effects.SandTurned())
        self._move_on()
