"""Who sits at the table, and their comings and goings."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import count
from typing import Annotated, Any, ClassVar, Final, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.errors import IllegalMove, TableFault

LONGEST_NAME: Final = 20
MOST_EXTRA_RUNS: Final = 9
TOKENS: Final = 12
# In one game, counting those whose players have left.
MOST_SEATS: Final = 30
MOST_HEAD_START: Final = 1_000_000
# Control characters other than white space, and halves of surrogate pairs.
_NOT_TEXT: Final = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")
# Unicode's "default ignorable" characters, and the blank of Braille, by what they do: leave a gap;
# join letters or vary an emoji, which Latin, Greek and Cyrillic never need; or nothing.
_BLANK: Final = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0]")
_JOINERS: Final = r"[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]+"
_STRAY_JOINERS: Final = re.compile(rf"(?:^|(?<=[\s\x00-\u052f\u1e00-\u1eff])){_JOINERS}")
_UNSEEN: Final = re.compile(
    r"[\x80-\x84\x86-\x9f\xad\u034f\u061c\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ufeff\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a]"
)
# What set-up calls a seat that nobody has named, in each of the window's languages.
_STAND_IN: Final = re.compile(r"(player|gracz|người chơi) ?\d+")


Level = Literal["easy", "medium", "expert"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "medium", "expert")
OwnWords = Literal["pl", "en", "other"]
OWN_WORDS: Final[tuple[OwnWords, ...]] = ("pl", "en", "other")

# The house rule. Without one, everybody may ask for hints.
HintRule = Literal["chosen", "nobody"] | None


class Helps(Struct, frozen=True, omit_defaults=True):
    """What evens out a game of Word Dice between ages."""

    extra_runs: Annotated[int, Meta(ge=0, le=MOST_EXTRA_RUNS)] = 0
    no_clock: bool = False
    no_penalty: bool = False
    any_word: bool = False


NO_HELPS: Final = Helps()


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: Level | None = None
    helps: Helps = NO_HELPS
    window_language: str | None = None
    # Their colour and shape.
    token: Annotated[int, Meta(ge=0, lt=TOKENS)] | None = None
    # The language of their words, where it isn't simply the table's.
    words: OwnWords | None = None
    # Whether they are one of the chosen, where only those get hints.
    hints: bool = False
    # Gets easy hints and a gentler look back at a turn. What changes a score is in `helps`.
    child: bool = False
    big_cards: bool = False
    # Points to begin one game with. With None, a latecomer has what the rules give.
    head_start: Annotated[int, Meta(ge=0, le=MOST_HEAD_START)] | None = None

    new_fields: ClassVar = {"head_start": 3, "words": 2}

    def gets_hints(self, rule: HintRule) -> bool:
        return rule is None or (rule == "chosen" and (self.hints or self.child))


def as_child(player: Player, *, child: bool) -> Player:
    """The one choice sets three helps, or takes them away. Each can be changed afterwards."""
    helps = replace(player.helps, no_clock=child, no_penalty=child, any_word=child)
    return replace(player, child=child, helps=helps)


def with_clock(player: Player, *, no_clock: bool) -> Player:
    return replace(player, helps=replace(player.helps, no_clock=no_clock))


def without_head_start(player: Player) -> Player:
    """As they are remembered, and come to another game."""
    return replace(player, head_start=None)


class Rename(Struct, frozen=True, tag="rename"):
    player: int
    name: str


class Leave(Struct, frozen=True, tag="leave"):
    player: int


class TakeOver(Struct, frozen=True, tag="take-over"):
    """A computer plays this seat from here on."""

    player: int
    bot: Level


class Hint(Struct, frozen=True, tag="hint"):
    player: int


class Join(Struct, frozen=True, tag="join", omit_defaults=True):
    """A latecomer, who takes a new last seat."""

    who: Player
    # In Lucky Box: from the penalty for the fewest moons.
    spared: bool = False

    new_in_format: ClassVar = 2
    new_fields: ClassVar = {"spared": 3}


class End(Struct, frozen=True, tag="end"):
    """The table stops early, and the game is finished as it stands."""

    new_in_format: ClassVar = 3


class SitOut(Struct, frozen=True, tag="sit-out"):
    """The player's turns are skipped until they come back."""

    player: int

    new_in_format: ClassVar = 2


class ComeBack(Struct, frozen=True, tag="come-back"):
    """From sitting out, or from having handed over to a computer."""

    player: int

    new_in_format: ClassVar = 2


class ChangeHelps(Struct, frozen=True, tag="helps", omit_defaults=True):
    """Each field replaces what the player had."""

    player: int
    helps: Helps
    window_language: str | None = None
    child: bool = False
    big_cards: bool = False

    new_in_format: ClassVar = 2


def wishes(of: Player | ChangeHelps) -> dict[str, Any]:
    """What a person can change during a game, and is remembered for their next."""
    return {name: getattr(of, name) for name in ChangeHelps.__struct_fields__ if name != "player"}


class TakenBack(Struct, frozen=True, tag="take-back", omit_defaults=True):
    """Notes that a turn, or with no player everyone's, was taken out of the record here."""

    player: int | None = None
    # Something had been shown that was hidden when the turn was first played.
    seen: bool = False

    new_in_format: ClassVar = 2


# What can happen at any table at any time, whatever the game.
SeatEvent = Rename | Leave | TakeOver | Hint | ComeBack | ChangeHelps | TakenBack


class Seating(Struct, frozen=True, dict=True):
    """The players in seating order. One who leaves keeps their seat number."""

    players: tuple[Player, ...]
    gone: frozenset[int] = frozenset()
    hinted: frozenset[int] = frozenset()
    # Those who sit out.
    away: frozenset[int] = frozenset()
    # The people for whom a computer has played at some time.
    stood_in_for: frozenset[int] = frozenset()
    helps_changed: frozenset[int] = frozenset()
    # A turn was taken back after something hidden had been shown.
    seen_ahead: bool = False
    ended_early: bool = False

    @cached_property
    def present(self) -> tuple[int, ...]:
        """Those who are still in the game, even if they sit out."""
        return tuple(seat for seat in range(len(self.players)) if seat not in self.gone)

    @cached_property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.present if seat not in self.away)

    @cached_property
    def people(self) -> tuple[int, ...]:
        """Those who make their own moves now."""
        return tuple(seat for seat in self.playing if not self.players[seat].bot)

    @property
    def minded(self) -> frozenset[int]:
        """The people for whom a computer plays now."""
        return frozenset(seat for seat in self.stood_in_for if self.players[seat].bot)

    @property
    def one_person(self) -> bool:
        """Whether somebody plays alone, or with computers only."""
        return sum(not self.players[seat].bot for seat in self.present) == 1

    @property
    def amended(self) -> bool:
        """Whether it sets no record for somebody, for a reason other than a hint."""
        return bool(self.helps_changed) or self.seen_ahead

    def owner(self, seat: int) -> Player:
        """Whose seat it is, even while a computer stands in. It is they who play the next game."""
        player = without_head_start(self.players[seat])
        return replace(player, bot=None) if seat in self.stood_in_for else player

    def check(self, seat: int) -> None:
        if not 0 <= seat < len(self.players):
            raise IllegalMove(TableFault.NO_SUCH_PLAYER)
        if seat in self.gone:
            raise IllegalMove(TableFault.PLAYER_HAS_LEFT)

    def joined(self, player: Player, most_players: int) -> "Seating":
        if len(self.present) >= most_players or len(self.players) >= MOST_SEATS:
            raise IllegalMove(TableFault.TABLE_FULL)
        return replace(self, players=(*self.players, player))

    def after(self, event: SeatEvent | SitOut) -> "Seating":
        if event.player is not None:
            self.check(event.player)
        match event:
            case TakenBack():
                return replace(self, seen_ahead=self.seen_ahead or event.seen)
            case Hint(seat):
                return replace(self, hinted=self.hinted | {seat})
            case Rename(seat, name):
                return self._with_player(seat, name=name)
            case ChangeHelps(seat, helps):
                changed = {seat} if helps != self.players[seat].helps else set()
                after = self._with_player(seat, **wishes(event))
                return replace(after, helps_changed=self.helps_changed | changed)
            case TakeOver(seat, level):
                people = self.stood_in_for | (set() if self.players[seat].bot else {seat})
                after = self._with_player(seat, bot=level)
                return replace(after, away=self.away - {seat}, stood_in_for=people)
            case ComeBack(seat):
                if seat not in self.away | self.minded:
                    raise IllegalMove(TableFault.NOT_AWAY)
                after = self._with_player(seat, bot=self.owner(seat).bot)
                return replace(after, away=self.away - {seat})
            case _ if self.playing == (event.player,):
                raise IllegalMove(TableFault.LAST_PLAYER)
            case SitOut(seat):
                if seat in self.away:
                    raise IllegalMove(TableFault.SITS_OUT)
                return replace(self, away=self.away | {seat})
            case Leave(seat):
                return replace(self, gone=self.gone | {seat}, away=self.away - {seat})

    def _with_player(self, seat: int, **change: object) -> "Seating":
        changed = replace(self.players[seat], **change)
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))


class NameFault(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too-long"
    REPEATED = "repeated"


def stored_name(name: str) -> str:
    """It keeps what can't be seen, as records and players were stored with that."""
    return unicodedata.normalize("NFC", " ".join(_NOT_TEXT.sub("", name).split()))


def tidy_name(typed: str) -> str:
    """What a name typed on the laptop or on a phone comes to."""
    seen = _BLANK.sub(" ", _UNSEEN.sub("", stored_name(typed)))
    return stored_name(_STRAY_JOINERS.sub("", seen))


def name_key(name: str) -> str:
    """The same in capitals or small letters, however its accents are encoded. Keys are stored."""
    return stored_name(unicodedata.normalize("NFD", name).casefold())


@lru_cache(maxsize=256)
def _as_seen(name: str) -> str:
    """The same for names that differ only in what can't be seen, or in their typeface."""
    return name_key(unicodedata.normalize("NFKC", re.sub(_JOINERS, "", tidy_name(name))))


@lru_cache(maxsize=4)
def told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    """A record can have two players of one name. The second becomes "Ola (2)"."""
    apart: list[str] = []
    for name in names:
        taken = {*map(_as_seen, apart)}
        if _as_seen(name) in taken:
            taken.update(map(_as_seen, names))
            numbered = (f"{name} ({number})" for number in count(2))
            apart.append(next(each for each in numbered if _as_seen(each) not in taken))
        else:
            apart.append(name)
    return tuple(apart)


def is_stand_in(name: str) -> bool:
    """Whether it is a name such as "Player 1", which is somebody else at every table."""
    return bool(_STAND_IN.fullmatch(name_key(name)))


def name_fault(typed: str, others: Iterable[str]) -> NameFault | None:
    name = tidy_name(typed)
    # Control characters, spaces and accents alone would make a seat with no visible name.
    if all(unicodedata.category(character)[0] in "CMZ" for character in name):
        return NameFault.EMPTY
    if len(name) > LONGEST_NAME:
        return NameFault.TOO_LONG
    if _as_seen(name) in map(_as_seen, others):
        return NameFault.REPEATED
    return None
