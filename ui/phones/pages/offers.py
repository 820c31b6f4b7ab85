"""What a page lets its phone do. Nothing else is taken from it."""

from collections.abc import Callable

from game.host.intents import Intent
from ui.presenters.page import Offer
from ui.widgets.controls.action import Words

# What a tap comes to: intents for its seat, or words on why it was refused, or no more to do.
Outcome = tuple[Intent, ...] | Words | None


class Offers:
    """A key names its outcome too, as "mark" and "erase" do, so a tap sent twice acts once."""

    def __init__(self, opened: str, open_: Callable[[str], None]) -> None:
        # What this phone alone has unfolded, such as its score card.
        self.opened, self._open = opened, open_
        # Each takes the tap's text.
        self.actions: dict[str, Callable[[str], Outcome]] = {}

    def take(self, offer: Offer | None) -> str:
        """The key of one of a presenter's offers, if it can be pressed."""
        if offer is None or not (offer.enabled or offer.always):
            return ""

        def act(_: str) -> Outcome:
            self._open(offer.opens or "")
            return offer.intents

        return self.action(offer.key, act)

    def action(self, key: str, action: Callable[[str], Outcome]) -> str:
        self.actions[key] = action
        return key

    def opening(self, what: str) -> str:
        """With nothing, it folds away again."""
        return self.action(f"open {what}", lambda _: self._open(what))
