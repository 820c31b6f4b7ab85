"""Everything that a page offers is pressed, each time on a fresh copy of the table.

A game is played through with no window. Wherever a seat's page offers something of a kind that is
new at that step, all its offers are tried, and so are those of any such page that they lead to.
"""

from dataclasses import replace

import pytest
from msgspec import to_builtins
from PySide6.QtCore import QObject
from shiboken6 import delete

from game.core.match import Match
from game.core.players import Player
from game.host.intents import Resume
from game.host.scripts import FREE_PLAY
from game.lucky_box.host.host import LuckyBoxHost
from game.word_dice.dice import DICE
from game.word_dice.events import Roll
from game.word_dice.host.intents import ReplaceLetters
from game.word_dice.solver import best_words
from tests.game import table
from tests.ui.support.handsets import lucky_box_move, things
from ui.controllers.clock import ManualClock
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.controllers.word_dice.all_play import AllPlayController
from ui.controllers.word_dice.game import WordDiceController
from ui.flows.phones import pages_of
from ui.phones.access import Access
from ui.phones.activities import TableActivity
from ui.phones.guest import Guest
from ui.phones.guests import Guests
from ui.phones.messages import Tap
from ui.phones.seats import Seats

PLAYERS = [Player("Ala"), Player("Minh")]
# Keys that move a game on.
ONWARD = ("throw", "keep", "accept", "go on", "end")


def fail(error):
    raise error


class Copy:
    """A table with everyone on a phone, laid as the given one is."""

    def __init__(self, family, access, match, stored=b""):
        self._family, self._access, self._owner = family, access, QObject()
        self.clock = ManualClock()
        services = replace(family.app.services, clock=self.clock)
        own = Match(match.rules, match.players, match.options, match.seed)
        for event in match.events:
            own.play(event)
        if match.rules.name == "lucky-box":
            host = LuckyBoxHost(own, FREE_PLAY, stored)
            self.game = LuckyBoxController(self._owner, host, services)
        else:
            kind = AllPlayController if match.options.all_play else WordDiceController
            self.game = kind(self._owner, own, services, FREE_PLAY, stored)
        seats = Seats(self._owner, access)
        nobody, never = lambda name: None, lambda: False
        seats.follow(TableActivity("felt", self.game, pages_of(self.game), nobody, never))
        self._guests = Guests(seats, fail)
        self._phones = [Guest("en", player.name) for player in PLAYERS]
        self.game.act(None, Resume())
        self.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._family.settle()
        delete(self._owner)
        # A seat may have been given back.
        for player in PLAYERS:
            if not self._access.name_for(player.name):
                self._access.bind(player.name, player.name)

    def again(self):
        return Copy(self._family, self._access, self.game.match, self.game.host.to_store())

    def wait(self):
        self.clock.advance(0.5)
        self._family.settle()
        self._pages = {}

    def page(self, seat):
        if seat not in self._pages:
            self._pages[seat] = to_builtins(self._guests.page_for(self._phones[seat]))
        return self._pages[seat]

    def keys(self, seat):
        return [each["tap"] for each in things(self.page(seat)) if each.get("tap")]

    @property
    def stage(self):
        view = self.game.view(None)
        return (getattr(view, "stage", None) or view.phase).name

    def kinds(self, seat):
        """Of the keys on offer, each with where it is offered."""
        keys = [key.split()[: 1 + key.startswith("open")] for key in self.keys(seat)]
        opened = self._phones[seat].opened.partition(" ")[0]
        return {(self.stage, opened, " ".join(key)) for key in keys}

    def press(self, seat, key):
        phone = self._phones[seat]
        assert key in self.keys(seat)
        self._guests.take(phone, Tap(phone.taken + 1, phone.step, key, "bảnh"))
        self.wait()


def press_everything(start, seat, seen, path=()):
    def arrive():
        copy = start.again()
        for key in path:
            copy.press(seat, key)
        return copy

    with arrive() as copy:
        seen |= copy.kinds(seat)
        keys = copy.keys(seat)
    for key in keys:
        with arrive() as copy:
            copy.press(seat, key)
            kinds = [copy.kinds(each) for each in range(len(PLAYERS))]
            new = kinds[seat] - seen and not copy.game.host.over
        if new:
            press_everything(start, seat, seen, (*path, key))


def move_on(copy, seat):
    keys, view = copy.keys(seat), copy.game.view(seat)
    if "check" in keys and not view.attempt.begun:
        # The first word is none, and so comes to a vote.
        found = best_words(view.throw, 1) if view.throws > 1 and not view.throw.other else []
        word = found[0].word if found else ("ktsp", "ptsk")[seat]
        copy.game.act(seat, ReplaceLetters(0, DICE, word))
    elif "check" in keys and not view.attempt.tried:
        copy.press(seat, "check")
    elif onward := [key for key in keys if key.startswith(ONWARD)]:
        copy.press(seat, onward[0])
    elif key := lucky_box_move(copy.page(seat)):
        copy.press(seat, key)


def dice(second=PLAYERS[1], **options):
    match = table.word_dice([PLAYERS[0], second], target=30, **options)
    match.play(Roll(tuple("KTSPAN*~?E")))
    return match


OTHER = Player("Minh", words="other")
ALL_PLAY = "SETTLE THINK REVEAL VOTE SCORED"
PACES = {
    "in turns": (dice, "HAND_OVER PLAY VOTE SCORED"),
    "all play": (lambda: dice(all_play=True), ALL_PLAY),
    "all play, typed": (lambda: dice(OTHER, all_play=True), ALL_PLAY),
    "together": (lambda: table.lucky_box(PLAYERS, together=True), "DRAFT TURN WIPE"),
    "number by number": (lambda: table.lucky_box(PLAYERS), "DRAFT TURN WIPE"),
    "round by round": (
        lambda: table.lucky_box(PLAYERS, round_by_round=True),
        "DRAFT COVER TURN WIPE",
    ),
}


@pytest.mark.parametrize("pace", PACES)
def test_everything_that_a_page_offers_can_be_pressed(family, pace):
    new_match, stages = PACES[pace]
    access, seen = Access(family.folder / "phones.json", family.clock.wall), set()
    for player in PLAYERS:
        access.bind(player.name, player.name)
    with Copy(family, access, new_match()) as played:
        for turn in range(3000):
            if played.game.host.over:
                break
            seat = turn % len(PLAYERS)
            if played.kinds(seat) - seen:
                press_everything(played, seat, seen)
            move_on(played, seat)
            if seat:
                played.wait()
        assert played.game.host.over, (played.stage, played.keys(0), played.keys(1))
    assert {stage for stage, *_ in seen} >= set(stages.split())
    if pace == "in turns":
        assert ("SCORED", "", "open word") in seen
