"""The ways in which a table may depart from the printed rules."""

from collections.abc import Callable

from ui.controllers.setup import SetupController
from ui.i18n import tr
from ui.views.games import GameKind
from ui.views.notice import Answer
from ui.views.options import Sheet


def departures(kind: GameKind, plan: SetupController) -> dict[str, object]:
    """The house rules in force, each with its printed value."""
    printed = kind.rules.options_type()
    return {
        rule.field: getattr(printed, rule.field)
        for rule in kind.house_rules(plan.options)
        if rule.current != getattr(printed, rule.field)
    }


def house_rules_sheet(kind: GameKind, plan: SetupController, read: Callable[[], None]) -> Sheet:
    def reset() -> None:
        for field, value in departures(kind, plan).items():
            plan.set_option(field, value)

    return Sheet(
        lambda: tr("House rules"),
        lambda: kind.house_rules(plan.options),
        plan.set_option,
        extras=[
            Answer(lambda: tr("Read the rules"), read),
            Answer(lambda: tr("Play by the printed rules"), reset),
        ],
    )
