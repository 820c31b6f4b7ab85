"""What lies on a table of all play, and what each seat may see of it. The host moves it on."""

from math import floor
from typing import Final

from msgspec.structs import replace

from game.core.match import Match
from game.host.scripts import FREE_PLAY, Script
from game.word_dice.events import Event
from game.word_dice.host.all_play.answers import Answer, scored_answers
from game.word_dice.host.all_play.entries import Entries
from game.word_dice.host.all_play.reveal import Reveal, last_roll
from game.word_dice.host.all_play.snapshot import AllPlaySnapshot, Stage, StoredEntry, snapshots
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.host.attempt import Attempt
from game.word_dice.host.dice_host import DiceHost
from game.word_dice.host.referees import FamilyWords, no_family_words
from game.word_dice.host.sand import Sand
from game.word_dice.laying import Throw
from game.word_dice.rules import WordDice, read_as

SETTLE_SECONDS: Final = 10
ENDLESS: Final = Sand(1, 10**9)
WORKING: Final = (Stage.THINK, Stage.ENTRY)


class TableState(DiceHost[AllPlayView]):
    snapshot_type = AllPlaySnapshot

    def __init__(
        self,
        match: Match[WordDice, Event],
        script: Script = FREE_PLAY,
        stored: bytes = b"",
        family_words: FamilyWords = no_family_words,
    ) -> None:
        self._stage, self._entries, self._clock = Stage.CUP, Entries(), ENDLESS
        self._reveal = Reveal(match, self._entries)
        self._stray_until = 0.0
        super().__init__(match, script, stored, family_words)

    @property
    def active(self) -> int | None:
        if self._stage in (Stage.CUP, Stage.SETTLE):
            return self.state.seat
        if self._stage not in WORKING or self.script.replay:
            return None
        alone = (seat for seat in self.state.seating.people if seat in self._entries.own_screens)
        return next((seat for seat in alone if seat not in self.on_phones), self._entries.entrant)

    def snapshot(self) -> AllPlaySnapshot:
        entries = (StoredEntry.of(self._entries[seat]) for seat in range(len(self.state.scores)))
        # In half seconds, so that the sand is saved twice a second and no oftener.
        used = 0 if self._stage is Stage.REVEAL else floor(self._clock.used * 2) / 2
        entrant, shown, events = self._entries.entrant, self._reveal.shown, len(self.match.events)
        return AllPlaySnapshot(events, self._stage, tuple(entries), entrant, shown, used)

    def _replay_snapshots(self) -> list[AllPlaySnapshot]:
        return snapshots(self.match)

    def _view(self, seat: int | None) -> AllPlayView:
        state, entries, working = self.state, self._entries, self._stage in WORKING
        sand, unfinished = self._sand_for(seat), entries.unfinished(state) if working else ()
        waiting = [one for one in unfinished if one not in entries.at_work(state)]
        return AllPlayView(
            **self._shared_facts(seat),
            waiting_for=() if self.over else self._waiting_for,
            against_the_clock=self._against_the_clock,
            holds_secret=seat is not None and self._hides_a_word(seat),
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

    def _hides_a_word(self, seat: int) -> bool:
        unshown = self._stage in (*WORKING, Stage.REVEAL) and seat not in self._reveal.shown
        return unshown and self._entries[seat].attempt.begun

    def _is_open(self, seat: int) -> bool:
        working = self._stage in WORKING and not self.script.replay
        return working and self._entries.is_open(seat, self.state, self._clock)

    @property
    def _own_screens(self) -> frozenset[int]:
        """Someone who plays only computers has nobody to hide a word from."""
        seating = self.state.seating
        return frozenset(
            seat
            for seat in seating.present
            if seat in self.on_phones or self._is_bot(seat) or seating.one_person
        )

    @property
    def _answers(self) -> list[Answer]:
        if self._stage is not Stage.SCORED:
            return self._reveal.answers
        # A record says who had hints, but not on which throw.
        ever = self.state.seating.hinted
        now = [seat for seat in ever if self._entries[seat].hinted]
        return scored_answers(self.state, ever if self.script.replay else now)

    def _sand_for(self, seat: int | None) -> Sand | None:
        state, entries, clock = self.state, self._entries, self._clock
        table = Sand(state.options.runs, state.options.run_seconds)
        if self._stage is Stage.SETTLE:
            return replace(clock, runs=1, run_seconds=SETTLE_SECONDS)
        if self._stage not in WORKING:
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
