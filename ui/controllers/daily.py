"""Today's deal, and where each of the family stands with it."""

from datetime import date
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.match import Match
from game.core.players import Player, is_stand_in, tidy_name
from game.practice.daily import daily_match
from game.storage.practice import Daily
from game.words.language import LANGUAGES, Language
from ui.controllers.services import Services


class Contender(NamedTuple):
    player: Player
    streak: int
    # None while they have yet to begin.
    daily: Daily | None


class DailyController:
    def __init__(self, services: Services, game: str, language: Language | None) -> None:
        self._store, self._clock = services.store, services.clock
        self._game, self._language = game, language

    @property
    def day(self) -> date:
        return self._clock.today()

    def places(self) -> list[Contender]:
        """Those who have begun, the best first; then the rest, from whoever last played alone."""
        dailies = self._store.practice.dailies(self._game, self.day)
        alone = [player.name for player in self._store.players.last_table(solo=True)]
        known = sorted(self._store.players.all(), key=lambda player: player.name not in alone)
        waiting = [p for p in known if not any(daily.is_of(p.name) for daily in dailies)]
        return [
            *(self._place(daily.player, daily) for daily in dailies),
            *(self._place(player, None) for player in waiting),
        ]

    def player_called(self, typed: str) -> Player:
        """A new name is given to whoever last played alone without one."""
        guests = (p for p in self._store.players.last_table(solo=True) if is_stand_in(p.name))
        newcomer = replace(next(guests, Player("")), name=tidy_name(typed))
        return self._store.players.find(typed) or newcomer

    def take_up(self, player: Player) -> str | None:
        """The id of their game of today, if they have begun. A deleted one is brought back."""
        daily = self._store.practice.own_daily(self._game, self.day, player.name)
        if daily and daily.deleted:
            self._store.games.undo_delete(daily.game.id)
        return daily.game.id if daily else None

    def deal(self, player: Player) -> Match[Any, Any]:
        """In their own language. Whoever last played alone keeps their choice of clock."""
        alone = self._store.players.last_table(solo=True)
        player = next((last for last in alone if last.name == player.name), player)
        own = next((code for code in LANGUAGES if code == player.words), None)
        return daily_match(self._game, self.day, player, self._language and (own or self._language))

    def _place(self, player: Player, daily: Daily | None) -> Contender:
        return Contender(
            player, self._store.practice.streak(self._game, self.day, player.name), daily
        )
