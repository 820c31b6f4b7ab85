"""Evening a game out, and finishing it early."""

from msgspec.structs import replace

from game.core.players import End, Player
from tests.game.storage.evenings import keep
from ui.flows.app import ALL_SCREENS
from ui.i18n import tr


def head_starts(family):
    from tests.ui.scenes.tours import crowd, lucky_box_until, show_result

    dice, cards = ALL_SCREENS
    keep(family.store, "Zosia", "Marek", words=["rak", "bąk", "rak", "wrzątek"])
    few = [Player("Zosia"), Player("Marek"), Player("Jaś", child=True), Player("Robot", "medium")]
    for name, screens, players in (
        ("four", dice, few),
        ("six", dice, crowd(6)),
        ("twelve", cards, [*crowd(9), *few[1:]]),
    ):
        family.app.set_up(screens, solo=False, players=players)
        family.click(family.screen.even)
        family.click(family.screen.lanes[1].more)
        yield f"even-it-out-{name}"
        family.press("Escape")
        yield f"set-up-{name}-with-head-starts"
    evened = [replace(player, head_start=9 * seat + 5) for seat, player in enumerate(crowd(12))]
    family.app.play(
        lucky_box_until(
            [Player("Jaś", head_start=18), few[1]], lambda state: state.round and state.numbers
        )
    )
    yield "lucky-box-with-a-head-start"
    family.click(family.screen.pause, tr("Finish early"))
    yield "pause-finishing"
    family.app.play(lucky_box_until(evened, lambda state: state.round and state.sheets[0].offer))
    family.click(family.screen.pause, tr("Finish early"))
    yield "finish-early"
    early = lucky_box_until(evened, lambda state: state.round == 2)
    early.play(End())
    show_result(family, early)
    yield "result-early-with-head-starts"
