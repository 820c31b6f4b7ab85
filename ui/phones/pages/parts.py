"""What a page is made of. `resources/phone/types.d.ts` describes the same to the page's code.

A `tap` is the key that the page sends when the thing is pressed. With none, it can't be.
A `label` is for screen readers. `says` is what the page itself tells of a thing that is tapped.
"""

from collections.abc import Sequence

from msgspec import Struct

from ui.wording.rich import Rich


class _Part(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class Who(_Part, frozen=True):
    name: str
    initial: str
    token: int


class Token(_Part, frozen=True):
    """A bonus of Lucky Box: on a card, in a pile or waiting."""

    bonus: str
    label: str
    count: int | None = None
    taken: bool = False
    hinted: bool = False
    says: str = ""
    tap: str = ""


class Header(_Part, frozen=True):
    who: Who
    score: str = ""
    label: str = ""
    tokens: Sequence[Token] = ()
    target: int = 0
    tap: str = ""


class Call(_Part, frozen=True):
    """The number that is to be marked, or the bonus."""

    face: str
    # In the round, so that the same number twice is turned over twice.
    place: int
    bonus: bool = False
    count: int = 1


class Sand(_Part, frozen=True):
    left: float
    time: str
    low: bool = False


class Words(_Part, frozen=True):
    headline: str
    aside: str | Rich = ""
    tile: Call | Sand | None = None
    cheer: bool = False


class Text(_Part, frozen=True):
    text: str | Rich
    # "small"; "paper" for a card of its own; "status", which is read out, perhaps a "warning".
    look: str = ""


class Button(_Part, frozen=True):
    text: str
    tap: str = ""
    gold: bool = False
    icon: str = ""
    chosen: bool | None = None
    label: str = ""
    language: str = ""
    # It takes no more room than it needs.
    slim: bool = False
    hinted: bool = False


class Buttons(_Part, frozen=True):
    buttons: Sequence[Button | Token]
    # "keys" for many small ones, and "list" for one under another.
    look: str = ""


class Field(_Part, frozen=True):
    """Its tap carries the text: when the button is pressed, or with no button at each change."""

    label: str
    tap: str
    button: str = ""
    text: str = ""
    # With no button, what Enter taps.
    enter: str = ""


class Row(_Part, frozen=True):
    who: Who | None
    text: str
    note: str = ""
    figure: str = ""
    icon: str = ""
    tap: str = ""
    dim: bool = False
    moons: Token | None = None


class Rows(_Part, frozen=True):
    rows: Sequence[Row]
    plain: bool = False


class Numbers(_Part, frozen=True):
    # Those face down are 0.
    numbers: Sequence[int]
    label: str
    round: str


class Square(_Part, frozen=True):
    number: int
    label: str
    band: int
    price: int | None = None
    marked: bool = False
    wet: bool = False
    hinted: bool = False
    tap: str = ""


class Card(_Part, frozen=True):
    label: str
    squares: Sequence[Square]
    bonuses: Sequence[Token]
    stamp: str = ""
    cheer: bool = False
    # The rest is for a card on offer, which is pressed whole.
    chosen: bool = False
    hinted: bool = False
    tap: str = ""


class Cards(_Part, frozen=True):
    cards: Sequence[Card]
    # Their token, for the colour of the marks.
    owner: int
    # Only to be looked at, beside those on offer.
    aside: bool = False


class Die(_Part, frozen=True):
    # "consonant", "vowel", "special" or "spent"; "missing" for a letter with no die; "away" for
    # a die's empty place in the tray, and "gap" for a letter's in the word.
    look: str
    label: str = ""
    letter: str = ""
    icon: str = ""
    small: str = ""
    chosen: bool = False
    says: str = ""
    tap: str = ""


class Dice(_Part, frozen=True):
    dice: Sequence[Die]
    label: str
    # "tray", "rack", or "word" for one that is only looked at.
    look: str
    # Of a tray. The dice whose faces have changed are seen to land.
    faces: str = ""
    # What a rack says while it is.
    empty: str = ""


class Points(_Part, frozen=True):
    """By a word's length."""

    heads: tuple[str, str]
    points: Sequence[tuple[int, int]]
    length: int = 0


class Entry(_Part, frozen=True):
    """Pieces, and what they mean."""

    pieces: Sequence[Token | Die]
    text: str


class Sheet(_Part, frozen=True):
    parts: Sequence["Part"]


Part = (
    Header | Words | Text | Buttons | Field | Rows | Numbers | Cards | Dice | Points | Entry | Sheet
)


class Layout(Struct, frozen=True):
    """Only the middle scrolls. Held sideways, it stands beside the other two."""

    top: Sequence[Part] = ()
    middle: Sequence[Part] = ()
    bottom: Sequence[Part] = ()
    # What the taps are meant for. One that comes when this has changed is stale.
    step: object = None
    # The table waits for this phone.
    waits: bool = False
    # The game whose rules the page opens by itself, the first time.
    teaches: str = ""


class Page(Struct, frozen=True, tag="page"):
    ground: str
    language: str
    top: Sequence[Part]
    middle: Sequence[Part]
    bottom: Sequence[Part]
    # What to say while the laptop can't be heard.
    offline: str
    waits: bool
    teaches: str
    step: str = ""
    # The number of the last tap that has been dealt with.
    taken: int = 0
    token: str = ""
    # Why that tap was refused.
    remark: str = ""
