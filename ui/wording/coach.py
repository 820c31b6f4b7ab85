"""What the coaches of all games say alike."""

from ui.i18n import tr


def no_habit() -> tuple[str, str]:
    """The name and the tip for a loss that no one habit is blamed for."""
    return tr("No one habit"), tr("No rule of thumb finds this. Try the choices on the board.")
