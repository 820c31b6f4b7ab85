"""The monkey's moves behind Pause. Random clicks alone would seldom get to the end of one."""

from collections import Counter
from itertools import cycle

from game.core.chance import new_seed
from game.core.players import LEVELS, OWN_WORDS, Player
from tests.game import table
from ui.i18n import WINDOW_LANGUAGES, tr
from ui.views.more.people import People
from ui.views.table.pause import PauseScreen
from ui.views.table.table import Table
from ui.widgets.controls.button import Button

NAMES = ["Ola", "Minh", "Dziadek Jan", "Ewa", "Thảo", "Staś", "<b>Al", "Zosia", "Hùng"]
PACES = [
    (table.word_dice, {"target": 50, "all_play": True}),
    (table.lucky_box, {"together": True}),
    (table.word_dice, {"target": 30, "finish_round": True}),
    (table.lucky_box, {"round_by_round": True}),
    (table.word_dice, {"target": 100, "all_play": True, "language": "en"}),
    (table.lucky_box, {}),
]


def matches(chance):
    """Each pace in its turn, with any players."""
    for new, options in cycle(PACES):
        players = [
            Player(
                name,
                bot=chance.choice([None] * 8 + list(LEVELS[:2])),
                window_language=chance.choice([None, None, *WINDOW_LANGUAGES]),
                words=chance.choice([None] * 6 + list(OWN_WORDS)),
            )
            for name in chance.sample(NAMES, chance.choice([1, 2, 2, 3, 3, 4, 6]))
        ]
        yield new(players, new_seed(), **options)


class SeatMoves:
    def __init__(self, family, chance):
        self.family, self.chance = family, chance
        # Those that it got to make, by game and pace.
        self.made = Counter()

    def make_one(self):
        family, screen = self.family, self.family.screen
        if not isinstance(screen, Table) or not screen.controller.stored:
            return
        family.click(screen.pause)
        if not isinstance(family.screen, PauseScreen):
            return
        match, self._seating = screen.controller.match, screen.controller.host.state.seating
        self._away = sorted((self._seating.away | self._seating.minded) - self._seating.gone)
        moves = [self.join, self.sit_out, self.take_back, self.helps] * 2 + [self.leave]
        move = self.chance.choice(moves + [self.come_back] * 6 * bool(self._away))
        if move():
            paces = ("all_play", "round_by_round", "together")
            pace = next((pace for pace in paces if getattr(match.options, pace, False)), "turns")
            self.made[f"{match.rules.name} {pace} {move.__name__}"] += 1
        while screen in family.window.screens[:-1]:
            family.press("Escape")

    def join(self):
        family = self.family
        if not self._press(tr("Add a player")):
            return False
        if isinstance(family.screen, People):
            family.click(tr("Someone new"))
        family.type(self.chance.choice(NAMES))
        family.press("Return")
        return isinstance(family.screen, PauseScreen)

    def sit_out(self):
        return self._pick(self._seating.people) and self._press(tr("Sit out"))

    def come_back(self):
        return self._pick(self._away) and self._press(tr("Take the seat again"))

    def helps(self):
        if not self._pick(self._seating.people):
            return False
        card = self.family.screen
        self.family.click(self.chance.choice([card.child, card.big_cards, *card.options.pieces]))
        return self._press_any(card.options)

    def take_back(self):
        return self._press(tr("Take back a turn")) and self._press(tr("Take it back"))

    def leave(self):
        there = self._pick(self._seating.present) and self._press(tr("Leave"))
        return there and self._press_any(self.family.screen)

    def _pick(self, seats):
        return seats and self._press(self._seating.players[self.chance.choice(seats)].name)

    def _press(self, name):
        pieces = self.family.pieces(name)[:1]
        self.family.wait()
        self.family.click(*pieces)
        return bool(pieces)

    def _press_any(self, parent):
        self.family.wait()
        showing = [button for button in parent.findChildren(Button) if button.isVisible()]
        self.family.click(self.chance.choice(showing))
        return True
