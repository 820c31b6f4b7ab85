"""What lies on a table of Lucky Box beside its record, and what each seat may see of it."""

from collections import defaultdict

from msgspec.structs import replace

from game.lucky_box.events import Move, Numbers, Skip
from game.lucky_box.host.paces import Pace, Phase, all_at_once, pace_of
from game.lucky_box.host.snapshot import Snapshot
from game.lucky_box.host.turn import Choices, LuckyMatch, hand_in_turn, last_moves, link_at
from game.lucky_box.host.views import Doing, Hand
from game.lucky_box.rules import LuckyBox
from game.lucky_box.sheet import Sheet


class TableState:
    def __init__(self, match: LuckyMatch, first_erasable: int) -> None:
        self._match, self._first_erasable = match, first_erasable
        self.phase, self.seat = Phase.DRAFT, 0
        # The round on show. The state moves on with the last mark, before the players are done.
        self.round = match.state.round
        self.revealed: tuple[int, ...] = ()
        self.choices: defaultdict[int, Choices] = defaultdict(Choices)
        # The person whose turn ended last.
        self.last_turn: int | None = None
        # Each is worked out once, until the host clears them.
        self.hands: dict[int, Hand] = {}

    def snapshot(self) -> Snapshot:
        picks = {seat: each.picked for seat, each in self.choices.items() if each.picked}
        return Snapshot(
            len(self._match.events),
            self.phase,
            self.seat,
            self.round,
            self.revealed,
            picks.pop(self.seat, ()),
            picks,
            self.last_turn,
        )

    def restore(self, snapshot: Snapshot) -> None:
        self.phase, self.seat, self.round = snapshot.phase, snapshot.seat, snapshot.round
        self.revealed, self.last_turn = snapshot.revealed, snapshot.last_turn
        self.choices.clear()
        for seat, picked in {**snapshot.others_picked, snapshot.seat: snapshot.picked}.items():
            self.choices[seat].picked = picked

    def open_round(self, number: int) -> None:
        self.round, self.last_turn = number, None

    @property
    def pace(self) -> Pace:
        return pace_of(self._match.options, len(self._match.state.sheets))

    @property
    def active(self) -> int | None:
        return None if all_at_once(self.pace, self.phase) else self.seat

    @property
    def acting(self) -> tuple[int, ...]:
        return self._match.state.seating.present if self.active is None else (self.active,)

    @property
    def undecided(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.acting if self.hand(seat).doing.undecided)

    @property
    def secret_numbers(self) -> bool:
        return self.pace is Pace.ROUND_BY_ROUND and len(self._match.state.seating.present) > 1

    @property
    def private(self) -> bool:
        return self.secret_numbers and self.phase is Phase.TURN

    @property
    def covered(self) -> bool:
        return self.secret_numbers and self.phase in (Phase.TURN, Phase.COVER)

    def knows_the_numbers(self, seat: int) -> bool:
        """While others don't."""
        looking = self.private and seat == self.seat
        return self.covered and (looking or self.sheet(seat).played > 0)

    def at_the_deal(self, *, after: bool = False) -> LuckyBox:
        return self._match.state_before(self._match.last_place(Numbers) + after)

    def sheet(self, seat: int) -> Sheet:
        state = self._match.state
        wiped = self.phase is Phase.WIPE or seat in state.seating.gone
        return (state.unwiped if state.round > self.round and not wiped else state.sheets)[seat]

    def moves_of(self, seat: int) -> dict[int, Move]:
        """Those of this turn."""
        if self.phase is not Phase.TURN or self.sheet(seat).played != len(self.revealed):
            return {}
        moves = last_moves(self._match, seat).items()
        return {index: move for index, move in moves if index >= self._first_erasable}

    def hand(self, seat: int) -> Hand:
        """As its owner sees it."""
        if seat not in self.hands:
            self.hands[seat] = self._work_out_hand(seat)
        return self.hands[seat]

    def hands_seen_by(self, seat: int | None) -> tuple[Hand, ...]:
        # The marks of those who went first would give the round's numbers away.
        at_the_deal = self.at_the_deal().sheets if self.covered else ()

        def as_seen(other: int) -> Hand:
            hand = self.hand(other)
            if other == seat or hand.doing in (Doing.GONE, Doing.SCORING):
                return hand
            if self.covered:
                return Hand(at_the_deal[other], Doing.OUT_OF_SIGHT)
            return Hand(replace(hand.sheet, offer=()), hand.doing, hand.chain)

        return tuple(map(as_seen, range(len(self._match.state.sheets))))

    def _work_out_hand(self, seat: int) -> Hand:
        state, sheet, choices = self._match.state, self.sheet(seat), self.choices[seat]
        if seat in state.seating.gone:
            return Hand(sheet, Doing.GONE)
        if seat not in self.acting or self.phase in (Phase.COVER, Phase.OVER):
            return Hand(sheet, Doing.WAITING)
        if self.phase is Phase.WIPE:
            moons = state.final_score(seat).moons
            return Hand(sheet, Doing.SCORING, wiping=state.unwiped[seat].cards, moon_points=moons)
        if self.phase is Phase.DRAFT:
            short = sheet.offer and len(choices.picked) < sheet.cards_kept
            return Hand(sheet, Doing.PICKING if short else Doing.PICKED, picked=choices.picked)
        marks = self.moves_of(seat).items()
        chain = tuple(link_at(self._match, at, m) for at, m in marks if not isinstance(m, Skip))
        return hand_in_turn(sheet, self.revealed, chain, choices)
