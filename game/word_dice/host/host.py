"""A game of Word Dice at the table: from the hand-over to the scored word."""

from math import floor

from msgspec.structs import replace

from game.core.errors import IllegalMove
from game.core.match import Match
from game.core.players import SeatEvent, SitOut
from game.host.effects import Refused, TimePassed
from game.host.host import BOUNCE, SURPRISE
from game.host.intents import Intent, NoteHint
from game.host.scripts import FREE_PLAY, Script
from game.host.taking_back import replace_event
from game.word_dice.dice import DICE
from game.word_dice.events import Event, NoWord, Reroll, Word
from game.word_dice.host import effects, intents
from game.word_dice.host.attempt import Attempt
from game.word_dice.host.dice_host import DiceHost
from game.word_dice.host.effects import DiceFault
from game.word_dice.host.referees import FamilyWords, no_family_words
from game.word_dice.host.sand import Sand
from game.word_dice.host.snapshot import Phase, Snapshot, snapshots
from game.word_dice.host.views import WordDiceView
from game.word_dice.judging import Judgement
from game.word_dice.laying import Throw
from game.word_dice.rules import WordDice


class WordDiceHost(DiceHost[WordDiceView]):
    snapshot_type = Snapshot

    def __init__(
        self,
        match: Match[WordDice, Event],
        script: Script = FREE_PLAY,
        stored: bytes = b"",
        family_words: FamilyWords = no_family_words,
    ) -> None:
        self._seat, self._phase = 0, Phase.HAND_OVER
        self._attempt, self._sand = Attempt(), Sand()
        self._hinted = False
        super().__init__(match, script, stored, family_words)

    @property
    def active(self) -> int:
        return self._seat

    def snapshot(self) -> Snapshot:
        # In half seconds, so that the sand is saved twice a second and no oftener.
        used = floor(self._sand.used * 2) / 2
        events, attempt = len(self.match.events), self._attempt
        tried = tuple(tried.word for tried in attempt.tried)
        return Snapshot(
            events, self._phase, attempt.rack, tried, used, self._hinted, attempt.struck
        )

    def _restore(self, snapshot: Snapshot) -> None:
        self._lay_table(snapshot.phase)
        self._hinted = snapshot.hinted
        self._sand = replace(self._sand, used=max(0.0, snapshot.seconds_used))
        tried = map(self._judge, snapshot.tried)
        attempt = Attempt().with_rack(snapshot.rack, self._throw).with_tried(*tried)
        self._attempt = self._with_spelling(attempt.with_struck(*snapshot.struck))
        if self._phase is Phase.VOTE and not self._attempt.ballot:
            # The word has been added to the family's since.
            self._score()

    def _replay_snapshots(self) -> list[Snapshot]:
        return snapshots(self.match)

    def _view(self, seat: int | None) -> WordDiceView:
        return WordDiceView(
            **self._shared_facts(seat),
            waiting_for=() if self.over else (self._awaited,),
            against_the_clock=self._against_the_clock,
            holds_secret=seat == self._seat and self._phase is Phase.PLAY and self._attempt.begun,
            phase=self._phase,
            throw=self._throw,
            may_reroll=self._may_reroll,
            timed=self._timed,
            sand=self._sand,
            attempt=self._attempt if seat == self._seat else Attempt(),
            ballot=self._attempt.ballot if self._phase is Phase.VOTE else (),
            voted_word=self._voted_word,
            praised=self._praised,
            may_strike=self._may_strike,
            struck=bool(self._attempt.struck),
            goal=self.script.goal,
        )

    @property
    def _awaited(self) -> int:
        """The thrower, unless they left while their score was on show."""
        return self._seat if self._seat in self.state.seating.playing else self.state.seat

    @property
    def _throw(self) -> Throw:
        if self._phase is Phase.SCORED:
            return self.state.turns[-1].throw
        return self.state.throw_for(self._seat)

    @property
    def _timed(self) -> bool:
        player = self.state.seating.players[self._seat]
        return not (player.helps.no_clock or player.bot)

    @property
    def _against_the_clock(self) -> bool:
        return self._phase is Phase.PLAY and self._timed and not self.script.replay

    @property
    def _may_reroll(self) -> bool:
        in_time = not self._timed or self._sand.used < self._sand.run_seconds
        return self._phase is Phase.PLAY and bool(self.state.unspent) and in_time

    @property
    def _voted_word(self) -> str | None:
        if self._phase is not Phase.SCORED or self.script.replay:
            return None
        turn = self.state.turns[-1]
        return turn.word if turn.can_be_kept else None

    @property
    def _may_strike(self) -> bool:
        on_show = self._phase is Phase.SCORED and self.state.turns[-1].word is not None
        return on_show and self.script == FREE_PLAY and len(self.state.scores) > 1

    @property
    def _praised(self) -> bool:
        if self._phase is not Phase.SCORED:
            return False
        turn = self.state.turns[-1]
        # A record says who had hints, but not on which throw.
        hinted = self._seat in self.state.seating.hinted if self.script.replay else self._hinted
        return turn.word is not None and not (hinted or turn.rude or self._attempt.struck)

    def _route(self, seat: int | None, intent: Intent) -> None:
        super()._route(seat, intent)
        if isinstance(intent, NoteHint) and seat == self._seat and not self._hinted:
            self._hinted = True
            self._emit()

    def _play(self, seat: int | None, intent: Intent) -> None:
        own = seat == self._awaited
        for_all = own or seat is None or seat in self.on_phones
        match self._phase, intent:
            case Phase.HAND_OVER, intents.ThrowDice() if own and self._may_step(seat):
                self._roll()
            case Phase.PLAY, intents.Slept() if seat is None:
                self._sand = replace(self._sand, since=None)
                self._set_paused(True)
            case Phase.PLAY, _ if own:
                self._play_turn(intent)
            case Phase.VOTE, intents.Vote(word) if for_all:
                choices = [None, *(refused.word for refused in self._attempt.ballot)]
                if word in choices and self._may_step(seat):
                    self._score(word)
            case Phase.SCORED, intents.Strike(word) if seat is None and self._may_strike:
                if word == self.state.turns[-1].word and self._may_step(seat):
                    self._strike(word)
            case Phase.SCORED, intents.PassCup() if for_all and self._may_step(seat):
                self._pass_the_cup()

    def _play_turn(self, intent: Intent) -> None:
        match intent:
            case _ if isinstance(intent, intents.Edit):
                self._edit(intent)
            case intents.CheckWord() if self._attempt.word:
                self._check()
            case intents.ChooseDie(die) if 0 <= die < DICE:
                self._insist_on_reroll(spent=die not in self.state.unspent)
                choosing = not self._attempt.choosing_die
                self._touch(replace(self._attempt.at_rest(), choosing_die=choosing))
            case intents.RerollDie(die) if 0 <= die < DICE:
                self._insist_on_reroll(spent=not self.state.unspent)
                self._reroll(die)
            case intents.CarryOn():
                self._touch(self._attempt.at_rest())
            case intents.EndTurn() if self._may_step(self._seat):
                self._end_turn()

    # From one turn to the next.

    def _begin(self) -> None:
        self._lay_table(Phase.PLAY if self.state.throw else Phase.HAND_OVER)
        # An exercise has no laptop to hand over, and this one has no sand to be ready for.
        if self._turns_left and not (self.state.throw or self._timed or self.paused):
            self._roll()

    def _lay_table(self, phase: Phase) -> None:
        state, options = self.state, self.state.options
        self._seat = state.turns[-1].seat if phase is Phase.SCORED else state.seat
        self._phase, self._attempt, self._hinted = phase, Attempt(), False
        extra_runs = state.seating.players[self._seat].helps.extra_runs
        self._sand = Sand(options.runs + extra_runs, options.run_seconds)
        self._emit()

    def _roll(self) -> None:
        self._throw_dice()
        # An exercise on one throw brings along the re-rolls that had spent its question marks.
        while self._turns_left and self.deal and isinstance(self.deal[0], Reroll):
            self.match.play(self.deal.pop(0))
        self._lay_table(Phase.PLAY)
        self._sand = replace(self._sand, settling=True)
        self._run_sand()
        self._emit(effects.Thrown())

    def _end_turn(self, *, ask: bool = True) -> None:
        attempt = self._attempt.with_tried(self._judge(self._attempt.word))
        if ask and not (attempt.has_word or attempt.asking_to_end):
            self._attempt = replace(attempt, choosing_die=False, asking_to_end=True)
            self._emit()
            return
        self._phase = Phase.VOTE
        self._touch(attempt.at_rest())
        if not attempt.ballot:
            self._score()

    def _score(self, voted: str | None = None) -> None:
        self.match.play(Word(voted, voted=True) if voted else self._best_answer())
        self._phase = Phase.SCORED
        self._emit(effects.WordScored())

    def _strike(self, word: str) -> None:
        """The next best word takes its place in the record, which keeps nothing of this one."""
        self._attempt = self._attempt.with_struck(word)
        events = self.match.events
        at = max(at for at, event in enumerate(events) if isinstance(event, Word))
        replace_event(self.match, at, self._best_answer())
        self._emit(effects.Struck())

    def _best_answer(self) -> Word | NoWord:
        return Word(best.word) if (best := self._attempt.best) else NoWord()

    def _pass_the_cup(self) -> None:
        if self._out_of_turns() or self.state.finished:
            self._finish()
        elif len(self.state.seating.present) == 1 and not self.latecomers:
            self._roll()
        else:
            self._begin()

    def _after_leaving(self, seat: int) -> None:
        if self._phase is not Phase.SCORED and self.state.finished:
            self._finish()
        elif self._phase is not Phase.SCORED and seat == self._seat:
            self._begin()

    def _takes_latecomers(self) -> bool:
        return self._phase is Phase.HAND_OVER and not self.state.finished

    @property
    def _unscored(self) -> bool:
        return self._phase is Phase.VOTE

    # Within a turn.

    def _judge(self, word: str) -> Judgement:
        return self.referees.judge(word, self._throw, self.state.seating.players[self._seat])

    def _with_spelling(self, attempt: Attempt) -> Attempt:
        player = self.state.seating.players[self._seat]
        return replace(attempt, spelling=self.referees.spelling(attempt.word, self._throw, player))

    def _touch(self, attempt: Attempt) -> None:
        self._attempt = self._with_spelling(attempt)
        if self._sand.settling:
            self._sand = self._sand.counted(self._now)
        self._run_sand()
        self._emit(effects.Touched())

    def _edit(self, edit: intents.Edit) -> None:
        attempt, fault = self._attempt.edited(self._throw, edit)
        if attempt:
            self._touch(attempt)
        if fault:
            self._emit(Refused(self._seat, edit, fault))

    def _check(self) -> None:
        checked = self._judge(self._attempt.word)
        self._attempt = self._attempt.with_checked(checked)
        if checked.accepted:
            self._touch(self._attempt)
            self._hold_off(BOUNCE)
        self._emit(effects.Judged(checked.accepted))
        if self.script.goal and checked.points >= max(1, self.script.goal.best):
            # There is nothing left to look for.
            self._end_turn()

    def _insist_on_reroll(self, *, spent: bool) -> None:
        if spent or not self._may_reroll:
            raise IllegalMove(DiceFault.REROLL_SPENT if spent else DiceFault.REROLL_LATE)

    def _reroll(self, die: int) -> None:
        before = self._attempt
        self._throw_again(die)
        # The die takes its letter out of the word.
        at = next((at for at, place in enumerate(before.laying.places) if place.die == die), -1)
        after = before.with_rack(before.rack.removed(at), self._throw)
        # A word counts only if the dice that lie there at the end can spell it.
        after = after.with_tried(*(self._judge(tried.word) for tried in before.tried))
        if before.best and not after.counts(before.best.word):
            after = replace(after, broken=before.best.word)
        self._touch(after)
        self._emit(effects.Rerolled(die))

    # The sand.

    def _set_paused(self, paused: bool) -> None:
        super()._set_paused(paused)
        if self._turns_left and self._phase is Phase.HAND_OVER:
            self._begin()
        self._run_sand()

    def _record_for_seat(self, event: SeatEvent | SitOut) -> None:
        super()._record_for_seat(event)
        # A computer that takes over has no clock.
        self._run_sand()

    def _run_sand(self) -> None:
        before = self._sand
        running = self._against_the_clock and not self.paused
        self._sand = before.started(self._now) if running else before.stopped(self._now)
        if not self._may_reroll:
            self._attempt = replace(self._attempt, choosing_die=False)

    def _wait(self) -> float | None:
        tick = self._sand.next_tick
        return None if tick is None else max(0, tick - self._now)

    def _time_up(self) -> None:
        run, self._sand = self._sand.run, self._sand.counted(self._now)
        self._emit(TimePassed())
        if not self._sand.left:
            self._hold_off(SURPRISE)
            self._end_turn(ask=False)
            self._emit(effects.TimeUp())
        elif self._sand.run > run:
            self._run_sand()
            self._emit(effects.SandTurned())
