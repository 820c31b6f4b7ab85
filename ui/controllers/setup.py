"""Who plays the next game, and by which options."""

from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import Any, Final

from msgspec.structs import asdict, replace
from PySide6.QtCore import QObject, Signal

from game.catalogue import BOXES
from game.code import GameCode
from game.core.chance import new_seed
from game.core.errors import BadInput
from game.core.match import Match, Rules
from game.core.players import (
    LEVELS,
    TOKENS,
    NameFault,
    Player,
    as_child,
    is_stand_in,
    name_fault,
    name_key,
    tidy_name,
    with_clock,
)
from game.core.tokens import tokens_of
from game.practice.coached import have_coached
from game.storage.store import Store
from game.words.language import LANGUAGES, Language
from ui.controllers.head_starts import HeadStarts
from ui.controllers.pieces import OwnPieces
from ui.i18n import tr

# The name of the choice between the bundled dice or deck and the family's own.
OWN: Final = "own"
# And that of the lone player's choice of clock.
NO_CLOCK: Final = "no_clock"
COACHED: Final = "coached"


class SetupController(QObject):
    changed = Signal()
    started = Signal(object)
    # The seat whose name has to be mended first.
    refused = Signal(int)

    def __init__(
        self,
        parent: QObject,
        store: Store,
        rules: Rules[Any, Any],
        first_options: Any,
        own_pieces: OwnPieces,
    ) -> None:
        super().__init__(parent)
        self.rules = rules
        self.options = _remembered(store, f"options.{rules.name}", first_options)
        self.own = store.settings.get(f"{OWN}.{rules.name}", True)
        self.coached = False
        self.code: GameCode | None = None
        # In their order round the table.
        self.players: list[Player] = []
        # Until somebody is named, the first place starts.
        self._youngest: int | None = None
        self._solo = False
        # What was chosen at a seat before a remembered name was typed over it.
        self._underneath: dict[int, Player] = {}
        self._clock_is_chosen = False
        self._store, self._own_pieces = store, own_pieces
        self._known = {name_key(player.name): player for player in store.players.all()}
        self.head_starts = HeadStarts(self, store, rules, lambda: (self.players, self.options))
        self.head_starts.changed.connect(self.changed)

    @property
    def full(self) -> bool:
        return len(self.players) == self.rules.most_players

    @property
    def youngest(self) -> int:
        return self._youngest or 0

    @property
    def lone_seat(self) -> int | None:
        """That of the one person who came to play alone, or against a computer or two."""
        people = [seat for seat, player in enumerate(self.players) if not player.bot]
        return people[0] if self._solo and len(people) == 1 and len(self.players) <= 3 else None

    @property
    def language(self) -> Language | None:
        """In a game of words: the one that all the people have for their own, or the table's."""
        table = BOXES[self.rules.name].language(self.options)
        own = {player.words or table for player in self.players if not player.bot}
        return table and next((code for code in LANGUAGES if own == {code}), table)

    @property
    def absent(self) -> list[Player]:
        """Those who have played before, and are not at the table."""
        seated = {name_key(player.name) for player in self.players}
        return [player for key, player in self._known.items() if key not in seated]

    @property
    def own_pieces(self) -> Mapping[str, object]:
        """The options that would bring in the family's dice or deck, if it has any."""
        return {} if self.code else self._own_pieces(self._store, self.options)

    @property
    def own_suffice(self) -> bool:
        """A deck that is still being entered may be too small for this table."""
        try:
            Match(self.rules, self.players, replace(self.options, **self.own_pieces), "")
        except BadInput:
            return False
        return True

    @property
    def tokens(self) -> list[int]:
        return tokens_of(self.players, avoid=[player.token for player in self.absent])

    def seat_last_table(self, *, solo: bool) -> None:
        self._solo = solo
        for player in self._store.players.last_table(solo=solo):
            self.add(None if is_stand_in(player.name) else player)
        while len(self.players) < (1 if solo else 2):
            self.add()

    def seat(self, players: Sequence[Player]) -> None:
        self._solo = len(players) == 1
        for player in players:
            self.add(player)

    def use_code(self, code: GameCode) -> None:
        self.code, self.options = code, code.options(self.options)

    def fault(self, seat: int) -> NameFault | None:
        return name_fault(self.players[seat].name, (player.name for player in self.players[:seat]))

    def add(self, player: Player | None = None) -> None:
        if self.full:
            return
        number = len(self.players) + 1
        while name_fault(stand_in(number), (player.name for player in self.players)):
            number += 1
        self.players.append(player or Player(stand_in(number)))
        self.changed.emit()

    def add_bot(self) -> None:
        names = [player.name for player in self.players]
        numbered = (f"{tr('Robot')} {number}" for number in count(2))
        name = next(name for name in chain([tr("Robot")], numbered) if not name_fault(name, names))
        self.add(Player(name, bot="medium"))

    def next_level(self, seat: int) -> None:
        level = self.players[seat].bot or LEVELS[-1]
        self.change_player(seat, bot=LEVELS[(LEVELS.index(level) + 1) % len(LEVELS)])

    def remove(self, seat: int) -> None:
        if len(self.players) > 1:
            del self.players[seat]
            self._underneath.clear()
            if (youngest := self._youngest) is not None:
                self._youngest = None if seat == youngest else youngest - (seat < youngest)
            self.changed.emit()

    def move(self, seat: int, to: int) -> None:
        order = list(range(len(self.players)))
        order.insert(to, order.pop(seat))
        # Everyone takes their colour along, even one that was only lent to them.
        tokens = self.tokens
        self.players = [replace(self.players[old], token=tokens[old]) for old in order]
        self._underneath = {order.index(old): each for old, each in self._underneath.items()}
        if self._youngest is not None:
            self._youngest = order.index(self._youngest)
        self.changed.emit()

    def play_as(self, player: Player) -> None:
        if self.lone_seat is not None:
            self.rename(self.lone_seat, player.name)

    def rename(self, seat: int, name: str) -> None:
        """A remembered name brings its colour and helps along, and takes them away again."""
        player = self.players[seat]
        old, new = (name_key(tidy_name(each)) for each in (player.name, name))
        if not player.bot and new != old:
            if old in self._known:
                player = self._underneath.pop(seat, Player(name))
            if new in self._known:
                self._underneath[seat], player = player, self._known[new]
        if self._clock_is_chosen and seat == self.lone_seat:
            player = with_clock(player, no_clock=self.players[seat].helps.no_clock)
        self.players[seat] = replace(player, name=name)
        self.changed.emit()

    def change_player(self, seat: int, **fields: object) -> None:
        self.players[seat] = replace(self.players[seat], **fields)
        self.changed.emit()

    def toggle_child(self, seat: int) -> None:
        self.players[seat] = as_child(self.players[seat], child=not self.players[seat].child)
        self.changed.emit()

    def next_token(self, seat: int) -> None:
        tokens = self.tokens
        later = ((tokens[seat] + step) % TOKENS for step in range(1, TOKENS))
        tokens[seat] = next((token for token in later if token not in tokens), tokens[seat])
        self.players = [replace(p, token=t) for p, t in zip(self.players, tokens, strict=True)]
        self.changed.emit()

    def choose_youngest(self, seat: int) -> None:
        self._youngest = seat
        self.changed.emit()

    def set_option(self, name: str, value: object) -> None:
        if name == OWN:
            self.own = bool(value)
        elif name == COACHED:
            self.coached = bool(value)
        elif name == NO_CLOCK and (seat := self.lone_seat) is not None:
            # It holds whoever's name is then written there.
            self._clock_is_chosen = True
            self.players[seat] = with_clock(self.players[seat], no_clock=bool(value))
        elif isinstance(value, self.rules.options_type):
            # A choice that sets several options at once.
            self.options = value
        else:
            self.options = replace(self.options, **{name: value})
        self.changed.emit()

    def seat_of(self, place: int) -> int:
        """The youngest takes the first seat, and the others follow clockwise."""
        return (place - self.youngest) % len(self.players)

    def start(self) -> None:
        for seat in range(len(self.players)):
            if self.fault(seat):
                self.refused.emit(seat)
                return
        seed = self.code.seed if self.code else new_seed()
        players = [
            replace(player, name=tidy_name(player.name), token=token)
            for player, token in zip(self.head_starts.give(seed), self.tokens, strict=True)
        ]
        players = players[self.youngest :] + players[: self.youngest]
        own = self.own_pieces if self.own and self.own_suffice else {}
        options = BOXES[self.rules.name].for_table(replace(self.options, **own), players)
        match = Match(self.rules, players, options, seed)
        if self.coached and len(players) == 1:
            have_coached(match)
        self._store.settings.set(f"options.{self.rules.name}", self.options)
        self._store.settings.set(f"{OWN}.{self.rules.name}", self.own)
        self.started.emit(match)


def _remembered(store: Store, key: str, first: Any) -> Any:
    """An option that is newer than what was stored starts as it does for a new family."""
    chosen, stored = store.settings.get(key, first), store.settings.get(key, dict[str, Any]())
    return replace(chosen, **{name: v for name, v in asdict(first).items() if name not in stored})


def stand_in(number: int) -> str:
    return tr("Player {number}").format(number=number)
