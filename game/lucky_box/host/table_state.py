"""What lies on a table of Lucky Box, and what each seat may see of it. The host moves it on."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from game.host.host import Host
from game.host.scripts import FREE_PLAY, Script
from game.lucky_box.coach.sight import sight_of
from game.lucky_box.events import Event, Move, Numbers, Skip
from game.lucky_box.host.paces import Pace, Phase, all_at_once, pace_of
from game.lucky_box.host.snapshot import Snapshot, snapshots
from game.lucky_box.host.turn import Choices, LuckyMatch, hand_in_turn, last_moves, link_at
from game.lucky_box.host.views import Doing, Hand, View
from game.lucky_box.rules import LuckyBox
from game.lucky_box.sheet import Sheet

# With phones nobody need be at the gold button, so the table counts down and goes on by itself.
COUNT_FROM: Final = 3


class TableState(Host[LuckyBox, Event, View]):
    snapshot_type = Snapshot

    def __init__(self, match: LuckyMatch, script: Script = FREE_PLAY, stored: bytes = b"") -> None:
        self.quick_solo = False
        self._phase, self._seat = Phase.DRAFT, 0
        # The round on show. The state moves on with the last mark, before the players are done.
        self._round = match.state.round
        self._revealed: tuple[int, ...] = ()
        self._choices: defaultdict[int, Choices] = defaultdict(Choices)
        self._wiped: set[int] = set()
        # The person whose turn ended last, and the one who has the laptop.
        self._last_turn: int | None = None
        self._holder: int | None = None
        self._handing_over = False
        self._count = COUNT_FROM
        # A puzzle's earlier moves are given.
        self._first_erasable = len(match.events) if script.turns else 0
        self._hands: dict[int, Hand] = {}
        super().__init__(match, script, stored)

    @property
    def pace(self) -> Pace:
        return pace_of(self.match.options, len(self.state.sheets))

    @property
    def active(self) -> int | None:
        at_once = all_at_once(self.pace, self._phase) and not self.script.replay
        return None if at_once else self._seat

    def snapshot(self) -> Snapshot:
        picks = {seat: each.picked for seat, each in self._choices.items() if each.picked}
        return Snapshot(
            len(self.match.events),
            self._phase,
            self._seat,
            self._round,
            self._revealed,
            picks.pop(self._seat, ()),
            frozenset(self._wiped),
            picks,
            self._last_turn,
        )

    def _restore(self, snapshot: Snapshot) -> None:
        self._phase, self._seat, self._round = snapshot.phase, snapshot.seat, snapshot.round
        self._revealed, self._wiped = snapshot.revealed, set(snapshot.wiped)
        self._last_turn, self._holder = snapshot.last_turn, snapshot.seat
        self._choices.clear()
        for seat, picked in {**snapshot.others_picked, snapshot.seat: snapshot.picked}.items():
            self._choices[seat].picked = picked

    def _replay_snapshots(self) -> Sequence[Snapshot]:
        return snapshots(self.match)

    # What holds now

    def _acting(self) -> tuple[int, ...]:
        return self.state.seating.present if self.active is None else (self.active,)

    def _undecided(self) -> tuple[int, ...]:
        return tuple(seat for seat in self._acting() if self._hand(seat).doing.undecided)

    def _may_go_on(self) -> bool:
        return not (self._undecided() or self.over)

    def _counting(self) -> bool:
        at_once = self.active is None and self._phase is not Phase.WIPE
        return bool(self.on_phones) and at_once and self._may_go_on()

    def _is_quick(self) -> bool:
        return self.quick_solo and len(self.state.seating.present) == 1 and not self.script.lesson

    def _secret_numbers(self) -> bool:
        several = len(self.state.seating.present) > 1
        return self.pace is Pace.ROUND_BY_ROUND and several and not self.script.replay

    def _turn_to_take_back(self) -> int | None:
        seat = self._last_turn
        return seat if seat in self.state.seating.present and not self._is_bot(seat) else None

    def _state_at_the_deal(self, *, after: bool = False) -> LuckyBox:
        events = self.match.events
        dealt = next(at for at in reversed(range(len(events))) if isinstance(events[at], Numbers))
        return self.match.state_before(dealt + after)

    def _sheet(self, seat: int) -> Sheet:
        state = self.state
        unwiped = state.round > self._round and seat not in self._wiped | state.seating.gone
        return (state.unwiped if unwiped else state.sheets)[seat]

    def _moves_of(self, seat: int) -> dict[int, Move]:
        """Those of this turn."""
        if self._phase is not Phase.TURN or self._sheet(seat).played != len(self._revealed):
            return {}
        moves = last_moves(self.match, seat).items()
        return {index: move for index, move in moves if index >= self._first_erasable}

    # Views

    def _forget_views(self) -> None:
        super()._forget_views()
        self._hands.clear()

    def _hand(self, seat: int) -> Hand:
        """As its owner sees it."""
        if seat not in self._hands:
            self._hands[seat] = self._work_out_hand(seat)
        return self._hands[seat]

    def _work_out_hand(self, seat: int) -> Hand:
        sheet, choices = self._sheet(seat), self._choices[seat]
        if seat in self.state.seating.gone:
            return Hand(sheet, Doing.GONE)
        if seat not in self._acting() or self._phase in (Phase.COVER, Phase.OVER):
            return Hand(sheet, Doing.WAITING)
        if self._phase is Phase.WIPE:
            return Hand(sheet, Doing.SCORING, wiping=self.state.unwiped[seat].cards)
        if self._phase is Phase.DRAFT:
            short = sheet.offer and len(choices.picked) < sheet.cards_kept
            return Hand(sheet, Doing.PICKING if short else Doing.PICKED, picked=choices.picked)
        marks = self._moves_of(seat).items()
        chain = tuple(link_at(self.match, at, m) for at, m in marks if not isinstance(m, Skip))
        hand = hand_in_turn(sheet, self._revealed, chain, choices)
        return replace(hand, lit=(), may_reach=False) if self.script.replay else hand

    def _view(self, seat: int | None) -> View:
        private = self._secret_numbers() and self._phase is Phase.TURN
        covered = self._secret_numbers() and self._phase in (Phase.TURN, Phase.COVER)
        # The marks of those who went first would give the round's numbers away.
        at_the_deal = self._state_at_the_deal().sheets if covered else ()

        def as_seen(other: int) -> Hand:
            hand = self._hand(other)
            if other == seat or hand.doing is Doing.GONE:
                return hand
            if covered:
                return Hand(at_the_deal[other], Doing.OUT_OF_SIGHT)
            return Hand(replace(hand.sheet, offer=()), hand.doing, hand.chain, hand.wiping)

        hands = tuple(map(as_seen, range(len(self.state.sheets))))
        sight = None
        # Only then, for the sight of a seat that has marked holds the next number.
        if seat in self._acting() and (hands[seat].lit or hands[seat].sheet.offer):
            sight = sight_of(self.match, seat)
        may_look = self._phase is Phase.TURN and (not private or seat == self._seat)
        return View(
            **self._shared_facts(seat),
            waiting_for=self._undecided() if self.active is None else (self.active,),
            private=private,
            holds_secret=covered
            and seat is not None
            and (may_look or self._sheet(seat).played > 0),
            pace=self.pace,
            phase=self._phase,
            round=self._round,
            revealed=self._revealed if may_look else (),
            cards_kept=(self.state if seat is None else hands[seat].sheet).cards_kept,
            hands=hands,
            sight=sight,
            may_go_on=self._may_go_on() and (may_look or not private),
            last_turn=self._turn_to_take_back(),
            handing_over=self._handing_over,
            quick=self._is_quick(),
            count=self._count if self._counting() else None,
        )
