"""What the laptop calls aloud. It is worked out from an onlooker's page, which has no secret."""

import re
from collections.abc import Hashable
from typing import Final, NamedTuple

from game.host.views import TableView
from game.words.rudeness import is_rude
from ui.i18n import current_language, listed, tr

# More names than this are not worth hearing out.
_MOST_NAMED: Final = 3


class Call(NamedTuple):
    # It is made once, for as long as this stays the same.
    occasion: Hashable
    text: str
    language: str
    # Only if the table has stood so for a long while.
    reminder: bool = False


def call(occasion: Hashable, text: str, *, reminder: bool = False) -> list[Call]:
    """In the reader's language. People choose their names, so one can be rude."""
    rude = any(is_rude(word, None) for word in re.findall(r"\w+", text))
    return [] if rude else [Call(occasion, text, current_language(), reminder)]


def your_turn(occasion: Hashable, view: TableView) -> list[Call]:
    if view.active is None or view.bot_turn or view.solo:
        return []
    return call(occasion, tr("{name}, your turn").format(name=view.player.name))


def reminder(occasion: Hashable, view: TableView) -> list[Call]:
    """For those who hold the others up."""
    late = [seat for seat in view.waiting_for if not view.is_bot(seat)]
    if not 0 < len(late) <= min(_MOST_NAMED, len(view.seating.people) - 1):
        return []
    names = listed([view.seating.players[seat].name for seat in late])
    return call(occasion, tr("Waiting for {names}").format(names=names), reminder=True)
