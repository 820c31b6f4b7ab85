"""The daily deal: a solo game whose seed is the date."""

from datetime import date
from typing import Any, Final

from msgspec.structs import replace

from game.catalogue import GAMES
from game.core.match import Match
from game.core.players import Helps, Player
from game.word_dice import events as word_dice
from game.word_dice.rules import WORD_DICE
from game.words.language import Language

_PREFIX: Final = "daily-"


def daily_match(game: str, day: date, player: Player, language: Language | None) -> Match[Any, Any]:
    rules = GAMES[game]
    options = (
        word_dice.Options(language) if language and rules is WORD_DICE else rules.options_type()
    )
    player = replace(player, bot=None, helps=Helps(no_clock=player.helps.no_clock))
    return Match(rules, [player], options, f"{_PREFIX}{day.isoformat()}")


def daily_of(match: Match[Any, Any]) -> date | None:
    try:
        day = date.fromisoformat(match.seed.removeprefix(_PREFIX))
    except ValueError:
        return None
    return day if match.seed == f"{_PREFIX}{day.isoformat()}" and is_standard(match) else None


def is_standard(match: Match[Any, Any]) -> bool:
    """Whether one person began it, with the usual options and no help but stopping the clock."""
    player, *others = match.players
    if others or player.bot:
        return False
    if match.rules is not WORD_DICE:
        return match.options.deck is None
    usual = word_dice.Options(match.options.language)
    # Playing the round out makes no difference to one player.
    options = replace(match.options, finish_round=False)
    return options == usual and player.helps == Helps(no_clock=player.helps.no_clock)
