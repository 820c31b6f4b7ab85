"""The guided first game of Lucky Box: six numbers on cards made for it."""

from typing import Final

from game.core.match import Match
from game.core.players import Player
from game.host.lesson import LessonStep
from game.host.scripts import Script
from game.lucky_box.cards import Bonus, Card
from game.lucky_box.events import Numbers, Offer, Options
from game.lucky_box.host.host import LuckyBoxHost
from game.lucky_box.host.intents import Erase, GoOn, Pick, ReachForLightning, Touch
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import View
from game.lucky_box.rules import LUCKY_BOX
from game.lucky_box.sheet import Spot

_CARDS: Final = (
    ("123456564", "5 ? bolt star 4 moon"),
    ("123231789", "5 4 6 moon bolts star"),
    ("456789978", "2 1 3 bolts star moon"),
    ("123456645", "9 7 8 star star moon"),
    ("456564789", "? 3 bolt bolt moon star"),
)
_WRONG: Final = Spot(2, 2)


def _marked(view: View, spot: Spot) -> bool:
    return spot.square in view.hand.sheet.held(spot.card).marks


def _mark(card: int, square: int) -> LessonStep[View]:
    spot = Spot(card, square)
    return LessonStep(lambda view: _marked(view, spot), [Touch(spot)])


def _done(numbers: int) -> LessonStep[View]:
    return LessonStep(lambda view: len(view.revealed) > numbers, [GoOn()])


GUARDED: Final = (Pick, Touch, Erase, ReachForLightning, GoOn)
STEPS: Final[tuple[LessonStep[View], ...]] = (
    LessonStep(lambda view: view.phase is Phase.TURN, [Pick(1), Pick(2), Pick(3), GoOn()]),
    _mark(1, 3),
    _done(1),
    LessonStep(lambda view: view.hand.price > 0, [ReachForLightning()]),
    _mark(1, 0),
    _done(2),
    _mark(1, 1),
    _done(3),
    _mark(*_WRONG),
    LessonStep(lambda view: not _marked(view, _WRONG), [Erase(), Touch(_WRONG)]),
    _mark(1, 2),
    _mark(1, 6),
    _done(4),
    _mark(1, 4),
    _done(5),
    _mark(1, 5),
    _mark(1, 7),
    _mark(1, 8),
    _done(6),
    LessonStep(),
)


def lesson_host(name: str) -> LuckyBoxHost:
    match = Match(LUCKY_BOX, [Player(name)], Options(), "lesson")
    match.play(Offer(0, tuple(_card(id_, *card) for id_, card in enumerate(_CARDS, 1))))
    numbers = Numbers((4, 9, 2, 3, 5, 6, 8, 1, 7))
    return LuckyBoxHost(match, Script([numbers]))


def _card(id_: int, squares: str, bonuses: str) -> Card:
    a, b, c, d, e, f = map(Bonus, bonuses.split())
    return Card(id_, tuple(map(int, squares)), (a, b, c), (d, e, f))
