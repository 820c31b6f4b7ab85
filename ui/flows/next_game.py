"""What a result offers: the same table again, the other game, other players, and the tally."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core.chance import new_seed
from game.core.match import Match
from game.core.players import Player
from game.core.tokens import tokens_of
from game.practice.coached import have_coached, is_coached
from ui.controllers.achievements import tonights_feats
from ui.controllers.head_starts import HeadStarts
from ui.controllers.table import unless_too_soon
from ui.flows.flow import Flow
from ui.i18n import tr
from ui.views.game_screens import GameScreens
from ui.views.results.result import Result
from ui.views.results.tonight import Tonight
from ui.views.setup.even_it_out import EvenItOut
from ui.widgets.controls.action import Action


class NextGame(Flow):
    def offer(
        self, result: Result, screens: GameScreens, game_id: str, waiting: Sequence[Player]
    ) -> None:
        """Those who were still `waiting` for a seat get one in whatever comes next."""
        match, games, every = result.match, self._games, self._games.all_screens
        other = every[(every.index(screens) + 1) % len(every)]
        present = match.state.seating.present
        count = len(present) + len(waiting)
        tally = self._store.evening.tally(game_id)
        result.offer(other.tile if count <= other.rules.most_players else None, tally)

        def next_table() -> tuple[list[Player], Any]:
            players = [*self._table(match), *waiting]
            # If the one who started has left, the next seat is the first already.
            if screens.setup.has_first_seat(match.options) and present[0] == 0:
                players = [*players[1:], players[0]]
            return players, match.options

        starts = HeadStarts(result, self._store, screens.rules, next_table)
        starts.changed.connect(lambda: result.even.choose(starts.evened))
        starts.follow(match)

        def rematch() -> None:
            seed = new_seed()
            again = Match(screens.rules, starts.give(seed), match.options, seed)
            if is_coached(match) and not waiting:
                have_coached(again)
            games.play(again)

        def even_it_out() -> None:
            starts.choose(for_all=True)
            last_step = Action(lambda: tr("Rematch"), rematch)
            tokens = partial(tokens_of, next_table()[0])
            self._questions.open(EvenItOut(self._window, screens, starts, last_step, tokens))

        def set_up(which: GameScreens) -> None:
            plan = games.set_up(which, count == 1, players=[*self._table(match), *waiting])
            plan.head_starts.follow(match)

        def tonight() -> None:
            assert tally is not None
            tiles = [each.tile for each in every]
            self._files.read(
                lambda _: tonights_feats(self._store, tally),
                lambda feats: self._questions.open(
                    Tonight(self._window, result.ground, tally, feats, tiles)
                ),
            )

        result.rematch_wanted.connect(unless_too_soon(self._services.clock, rematch))
        result.even.clicked.connect(even_it_out)
        result.other_game.clicked.connect(lambda: set_up(other))
        result.change_players.clicked.connect(lambda: set_up(screens))
        result.tonight.clicked.connect(tonight)

    def _table(self, match: Match[Any, Any]) -> list[Player]:
        """Those who finished, as they are today: the game may be an old one."""
        seating, find = match.state.seating, self._store.players.find
        then = [seating.owner(seat) for seat in seating.present]
        return [(not player.bot and find(player.name)) or player for player in then]
