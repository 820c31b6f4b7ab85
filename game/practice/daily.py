"""The daily deal: a solo game whose seed is the date."""

from datetime import date
from functools import lru_cache
from typing import Any, Final

from msgspec.structs import replace

from game.catalogue import BOXES, box_of
from game.core.match import Match
from game.core.players import Helps, Player
from game.words.language import Language

_PREFIX: Final = "daily-"


def daily_match(game: str, day: date, player: Player, language: Language | None) -> Match[Any, Any]:
    box = BOXES[game]
    player = replace(player, bot=None, words=None, helps=Helps(no_clock=player.helps.no_clock))
    return Match(box.rules, [player], box.usual_options(language), f"{_PREFIX}{day.isoformat()}")


@lru_cache(maxsize=8)
def par(game: str, day: date, language: Language | None) -> int:
    """The expert's result on the deal, which it sees no more of than a person does. Slow."""
    box, match = BOXES[game], daily_match(game, day, Player("par"), language)
    while not match.state.finished:
        match.play(box.next_event(match, ["expert"]))
    return box.solo_measure(match.state)


def daily_of(match: Match[Any, Any]) -> date | None:
    return day_begun(match) if is_standard(match) else None


def day_begun(match: Match[Any, Any]) -> date | None:
    """The day whose deal it began as, even if somebody has joined it since."""
    try:
        day = date.fromisoformat(match.seed.removeprefix(_PREFIX))
    except ValueError:
        return None
    return day if match.seed == f"{_PREFIX}{day.isoformat()}" and _began_usually(match) else None


def is_standard(match: Match[Any, Any]) -> bool:
    """Whether one person began it, with the usual options and no help but stopping the clock."""
    return len(match.arrivals) == 1 and _began_usually(match)


def _began_usually(match: Match[Any, Any]) -> bool:
    player, *others = match.players
    return not (others or player.bot or player.head_start) and box_of(match).is_usual(
        match.options, player
    )
