"""The window's language."""

from PySide6.QtCore import QCoreApplication


def tr(text: str, meaning: str | None = None, n: int = -1) -> str:
    """Qt's translation call, in one context, so that a sentence is translated once."""
    return QCoreApplication.translate("", text, meaning, n)


def signed(points: int, *, plus: bool = False) -> str:
    """A number with a real minus sign."""
    return (f"{points:+}" if plus and points else str(points)).replace("-", "−")


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return tr("{others} and {last}").format(others=", ".join(items[:-1]), last=items[-1])
