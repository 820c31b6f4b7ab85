"""Having a screen reader say what has happened, away from the keyboard's focus."""

from functools import cache
from typing import Final

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ui.wording.sentences import sentences

_BUS_TIMEOUT: Final = 1.0
# Lines that follow this closely are joined, so that one does not cut another off.
_GAP_MS: Final = 250


def announce(source: QWidget, text: str) -> None:
    if text and is_listening():
        window, direct = source.window(), Qt.FindChildOption.FindDirectChildrenOnly
        (window.findChild(Announcer, options=direct) or Announcer(window)).add(text)


def is_listening() -> bool:
    # Imported here, because its many constants would hold Home up.
    from PySide6.QtGui import QAccessible

    return QAccessible.isActive()


def is_speaking() -> bool:
    """Linux desktops keep accessibility on with no reader, so there one must have registered."""
    return is_listening() and (not _uses_at_spi() or bool(_registered_events()))


def _uses_at_spi() -> bool:
    return QGuiApplication.platformName().startswith(("xcb", "wayland"))


@cache
def hears_announcements() -> bool:
    """Orca 43 doesn't. On Linux, a reader has to register for the events that it wants."""
    if not _uses_at_spi():
        return True
    return any("announcement" in event.lower() for event in _registered_events())


def _registered_events() -> list[str]:
    from jeepney import DBusAddress, DBusErrorResponse, new_method_call
    from jeepney.io.blocking import open_dbus_connection
    from jeepney.wrappers import unwrap_msg

    launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
    name = "org.a11y.atspi.Registry"
    registry = DBusAddress("/org/a11y/atspi/registry", name, name)
    try:
        with open_dbus_connection("SESSION") as bus:
            call = new_method_call(launcher, "GetAddress")
            (address,) = unwrap_msg(bus.send_and_get_reply(call, timeout=_BUS_TIMEOUT))
        with open_dbus_connection(address) as bus:
            call = new_method_call(registry, "GetRegisteredEvents")
            (events,) = unwrap_msg(bus.send_and_get_reply(call, timeout=_BUS_TIMEOUT))
    except (OSError, KeyError, ValueError, RuntimeError, DBusErrorResponse):
        # Every Orca speaks a change of description, so that is the safe way.
        return []
    return [event for _, event in events]


class Announcer(QObject):
    """One to a window. It speaks once the focus has settled, as a change of focus cuts speech off.

    A reader that takes no announcements is given the words as the description of what has the
    focus. A name would not do: Orca may read it early, and then finds no change to speak.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._lines: list[str] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._speak)

    def add(self, text: str) -> None:
        if text not in self._lines:
            self._lines.append(text)
        if not self._timer.isActive():
            self._timer.start(0)

    def _speak(self) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        text, self._lines = sentences(*self._lines), []
        if not text:
            return
        self._timer.start(_GAP_MS)
        # When it is busy, Orca drops events from anywhere else.
        focus = self._window.focusWidget() or self._window
        if hears_announcements():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus, text))
        else:
            meaning = focus.accessibleDescription()
            # The event carries the words, so they can go again at once.
            focus.setAccessibleDescription(text)
            focus.setAccessibleDescription(meaning)
