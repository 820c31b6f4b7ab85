"""What the pages of every game are made of."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.host.intents import Intent
from ui.wording.rich import Rich
from ui.wording.seats import SeatFacts


class Surface(Enum):
    # The screen that the room shares. It alone has the table's own buttons.
    LAPTOP = auto()
    # One hand of several on that screen.
    PANEL = auto()
    PHONE = auto()


class Role(Enum):
    """What an offer is for. A surface places it by that."""

    # The gold button.
    NEXT = auto()
    HINT = auto()
    # These lose something, so they never lie where the last press fell.
    END = auto()
    PASS = auto()
    STRIKE = auto()
    ERASE = auto()
    TAKE_BACK = auto()
    CLEAR = auto()
    LIGHTNING = auto()
    KEEP = auto()
    # The answers to a question.
    YES = auto()
    NO = auto()
    # A square, a card, a die or a word.
    PIECE = auto()


class Offer(NamedTuple):
    role: Role
    # It names the outcome, as "mark" and "erase" do, so that a tap sent twice acts once.
    key: str
    label: str = ""
    # Whose intents they are. None is the table as a whole.
    seat: int | None = None
    intents: tuple[Intent, ...] = ()
    enabled: bool = True
    # A press is passed on even while it isn't enabled, so that the host can say why not.
    always: bool = False
    chosen: bool | None = None
    icon: str = ""
    meaning: str = ""
    # What it unfolds for this reader alone, which comes back to the presenter as `opened`.
    opens: str | None = None


@dataclass(frozen=True, kw_only=True)
class Page:
    language: str
    subtitle: str
    headline: str
    remark: str | Rich = ""
    warning: bool = False
    buttons: tuple[Offer, ...] = ()
    seats: tuple[SeatFacts, ...] = ()
    # For a screen reader: what it says at each change, and what it adds when asked.
    spoken: str
    state: str
    # What the offers are meant for. With a new one, what was opened closes.
    step: Hashable

    def button(self, role: Role) -> Offer | None:
        return next((each for each in self.buttons if each.role is role), None)

    def offers(self) -> Iterator[Offer]:
        """The buttons, and the pieces too."""
        yield from self.buttons
