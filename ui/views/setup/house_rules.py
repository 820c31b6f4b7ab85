"""The ways in which a table may depart from the printed rules."""

from collections.abc import Callable

from ui.controllers.setup import SetupController
from ui.i18n import listed, tr
from ui.views.game_screens import GameScreens
from ui.views.options import Sheet
from ui.widgets.controls.action import Action
from ui.widgets.controls.option_row import Option


def house_rules(screens: GameScreens, plan: SetupController) -> list[Option]:
    return [*screens.setup.house_rules(plan.options), _hints(plan)]


def _hints(plan: SetupController) -> Option:
    chosen = [player.name for player in plan.players if player.hints and not player.bot]
    meaning = tr("A game with a hint sets no record.")
    if plan.options.hints == "chosen":
        meaning = tr("%n player(s) may ask for them.", None, len(chosen))
        if len(chosen) in (1, 2):
            meaning = tr("Only for {names}.").format(names=listed(chosen))
    choices: list[tuple[object, str]] = [
        (None, tr("For everyone")),
        ("chosen", tr("For some…")),
        ("nobody", tr("For nobody")),
    ]
    return Option("hints", "bulb", tr("Hints"), meaning, choices, plan.options.hints)


def departures(screens: GameScreens, plan: SetupController) -> dict[str, object]:
    """The house rules in force, each with its printed value."""
    printed = screens.rules.options_type()
    return {
        rule.field: getattr(printed, rule.field)
        for rule in house_rules(screens, plan)
        if rule.current != getattr(printed, rule.field)
    }


def house_rules_sheet(
    screens: GameScreens,
    plan: SetupController,
    read: Callable[[], None],
    pick: Callable[[], object],
) -> Sheet:
    """`pick` asks who gets hints."""

    def choose(field: str, value: object) -> None:
        plan.set_option(field, value)
        if (field, value) == ("hints", "chosen"):
            pick()

    def reset() -> None:
        for field, value in departures(screens, plan).items():
            plan.set_option(field, value)

    return Sheet(
        lambda: tr("House rules"),
        lambda: house_rules(screens, plan),
        choose,
        extras=[
            Action(lambda: tr("Read the rules"), read),
            Action(lambda: tr("Play by the printed rules"), reset),
        ],
    )
