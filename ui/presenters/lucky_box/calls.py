"""What is called aloud in Lucky Box."""

from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import View
from ui.presenters.calls import Call, call, reminder, your_turn
from ui.presenters.lucky_box import prompts
from ui.presenters.lucky_box.page import LuckyPage


def calls(page: LuckyPage, view: View) -> list[Call]:
    if page.phase in (Phase.WIPE, Phase.OVER):
        return call(page.round, prompts.for_the_table(view)[0])
    number, turn = (page.round, len(page.revealed)), (page.round, view.active)
    if view.private or page.phase is Phase.COVER:
        waiting = reminder(turn, view) if page.phase is Phase.COVER else []
        return [*your_turn(turn, view), *waiting]
    called = call(number, str(page.revealed[-1])) if page.phase is Phase.TURN else []
    return [*called, *your_turn(page.step, view), *reminder(page.step, view)]
