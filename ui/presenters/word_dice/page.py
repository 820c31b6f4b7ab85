"""A page of Word Dice, in printed turns or all play."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from game.host.intents import Intent
from game.word_dice.hindsight import Hindsight
from game.word_dice.host.attempt import Attempt
from game.word_dice.laying import Laying, Throw
from game.word_dice.rules import Turn
from game.word_dice.solver import Find
from ui.presenters.hints import Hint
from ui.presenters.page import Offer, Page, Surface
from ui.presenters.word_dice.cards import CardFacts
from ui.presenters.word_dice.time import TimeFacts
from ui.wording.meanings import Definition
from ui.wording.rich import Rich
from ui.wording.seats import SeatFacts


class KeepWord(Intent, frozen=True):
    """Add it to the family's words, or give it up again. The controller answers it."""

    turn: Turn


class Reader(NamedTuple):
    """What a page depends on beside the view."""

    surface: Surface
    hint: Hint[Find | None] | None
    opened: str
    # What the last throw held, for each of its languages that has been worked out.
    hindsights: tuple[Hindsight, ...]
    # Whether a turn's word is one of the family's.
    keeps: Callable[[Turn], bool]


class Mode(Enum):
    CUP = auto()
    # The dice lie thrown.
    PLAY = auto()
    VOTE = auto()
    # A word lies on the dice.
    SHOWN = auto()


class Letter(NamedTuple):
    """One place of the rack."""

    lift: Offer
    # For the other letters that its die could give: the change itself, or the choice of one.
    change: Offer | None
    choose: Offer | None


class ShownWord(NamedTuple):
    turn: Turn
    laying: Laying
    lines: tuple[tuple[str, int], ...]
    definition: Definition | None
    cheered: bool


class WordList(NamedTuple):
    heading: str
    words: tuple[Offer, ...]


@dataclass(frozen=True, kw_only=True)
class DicePage(Page):
    mode: Mode
    throw: Throw
    # Whose turn it is, or whose word is on show.
    seat: int | None
    time: TimeFacts | None = None
    # For the table of points.
    ogonek: bool
    penalty: int
    target: int = 0

    # The reader's rack; whether they may work on it; and whether they have big cards.
    attempt: Attempt | None = None
    writes: bool = False
    big: bool = False
    # It is their one entry at the laptop, where they can hide its letters from the room.
    entering: bool = False
    hide: Offer | None = None
    best: str | Rich = ""
    best_meaning: str = ""
    # What the headline must not hold, or has no room for.
    advice: str = ""
    # What a press on each die comes to, and on each letter.
    dice: tuple[Offer | None, ...] = ()
    letters: tuple[Letter, ...] = ()
    # What each die is, where its face doesn't say.
    meanings: tuple[str, ...] = ()
    live_rerolls: frozenset[int] = frozenset()
    # A press on a die throws it again.
    rerolling: bool = False
    # The letters to choose from, and the die that they are for.
    choices: tuple[Offer, ...] = ()
    choosing_for: int = 0
    # What backs out of where the reader is, if anything does.
    escape: Offer | None = None

    handed_in: Laying | None = None
    shown: ShownWord | None = None
    better_words: tuple[WordList, ...] = ()
    cards: tuple[CardFacts, ...] = ()
    # In a vote. A strike is one too.
    question: str | Rich = ""
    striking: bool = False
    voters: tuple[SeatFacts, ...] = ()
    # Who has voted, or how it went.
    news: str = ""

    @property
    def hidden(self) -> bool:
        return bool(self.hide and self.hide.chosen)

    def offers(self) -> Iterator[Offer]:
        words = (each.words for each in self.better_words)
        cards = (each.offer for each in self.cards)
        pieces = chain(self.dice, *self.letters, self.choices, *words, cards)
        return filter(None, (*self.buttons, self.hide, *pieces))
