"""A page as a lesson leads it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from game.host.intents import Intent
from ui.presenters.page import Page, Role

P = TypeVar("P", bound=Page)


def guide(page: P, allows: Callable[[Intent], bool], *, over: bool) -> P:
    """It offers no hint, and no button that the lesson would refuse."""
    dropped = (Role.HINT, Role.NEXT) if over else (Role.HINT,)
    buttons = tuple(
        each._replace(enabled=each.enabled and all(map(allows, each.intents)))
        for each in page.buttons
        if each.role not in dropped
    )
    return replace(page, buttons=buttons)
