"""A game of Lucky Box at the laptop."""

from typing import TYPE_CHECKING

from game.host.effects import Refused
from game.lucky_box.host.bot_seat import LuckyBoxBot
from game.lucky_box.host.host import LuckyBoxHost
from game.lucky_box.host.views import View
from ui.controllers.table import TableController
from ui.presenters.lucky_box.calls import calls
from ui.presenters.lucky_box.page import LuckyPage
from ui.presenters.lucky_box.present import present
from ui.presenters.lucky_box.prompts import refusal
from ui.presenters.lucky_box.replay import narrate
from ui.presenters.page import Surface

if TYPE_CHECKING:
    from game.lucky_box.coach.advice import Advice


class LuckyBoxController(TableController[View]):
    host: LuckyBoxHost
    bot = LuckyBoxBot()
    narrate = staticmethod(narrate)
    calls = staticmethod(calls)

    def page(
        self, view: View, language: str | None, surface: Surface, opened: str = ""
    ) -> LuckyPage:
        return present(view, language, surface, self.hints.of(view.seat), opened)

    def refusal(self, refused: Refused) -> str:
        return refusal(self.view(refused.seat), refused)

    @staticmethod
    def find_hint(view: View) -> "Advice":
        # NumPy loads here, on the worker.
        from game.lucky_box.coach.advice import advise

        assert view.sight
        return advise(view.sight)

    def follow_the_settings(self) -> None:
        """A lesson doesn't, as it has to wait for Done."""
        self.services.settings.changed.connect(self._set_quick_solo)
        self._set_quick_solo()

    def _set_quick_solo(self) -> None:
        self.host.quick_solo = self.services.settings.now.quick_solo
