"""A game of Lucky Box at the laptop."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from game.lucky_box.host.bot_seat import LuckyBoxBot
from game.lucky_box.host.host import LuckyBoxHost
from game.lucky_box.host.views import View
from ui.controllers.services import Services
from ui.controllers.table import TableController

if TYPE_CHECKING:
    from game.lucky_box.coach.advice import Advice


class LuckyBoxController(TableController[View]):
    host: LuckyBoxHost
    bot = LuckyBoxBot()
    # The card, then the square and the reason.
    hint_steps = 2

    def __init__(self, parent: QObject, host: LuckyBoxHost, services: Services) -> None:
        super().__init__(parent, host, services)
        services.settings.changed.connect(self._follow_the_settings)
        self._follow_the_settings()

    @staticmethod
    def find_hint(view: View) -> "Advice":
        # NumPy loads here, on the worker.
        from game.lucky_box.coach.advice import advise

        assert view.sight
        return advise(view.sight)

    def _follow_the_settings(self) -> None:
        self.host.quick_solo = self.services.settings.now.quick_solo
