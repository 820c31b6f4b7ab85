"""All that is served. The colours and shapes are the window's own."""

from functools import cache
from html import escape
from typing import Final

from msgspec import json
from PySide6.QtGui import QPainterPath, QTransform

from game.core.players import TOKENS
from resources import resource
from ui.i18n import speaking, tr
from ui.theme import Colours
from ui.widgets.drawing.icons import icon
from ui.widgets.table.avatar import token_shape

_KINDS: Final = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
}
_ICONS: Final = ("star", "moon", "bolt", "bolts", "ogonek", "crown", "tick", "plus", "bulb")
_SIZE: Final = 100


@cache
def page_files() -> dict[str, tuple[str, bytes]]:
    """By path, the type and the bytes. A request can only name one of these."""
    written = (file for file in resource("phone").iterdir() if file.suffix in _KINDS)
    files = {f"/{file.name}": (_KINDS[file.suffix], file.read_bytes()) for file in written}
    files["/"] = files.pop("/index.html")[0], first_page("en")
    files["/font.ttf"] = "font/ttf", resource("fonts", "Nunito_800ExtraBold.ttf").read_bytes()
    files["/colours.css"] = _KINDS[".css"], _colours().encode()
    files["/shapes.js"] = _KINDS[".js"], b"export default " + json.encode(_shapes())
    files["/icon.png"] = "image/png", resource("icon", "icon-64.png").read_bytes()
    return files


def first_page(language: str) -> bytes:
    """It stays on show if the page loads and its socket doesn't, so it says what to try."""
    with speaking(language):
        advice = tr(
            "The laptop doesn't answer. Stay on its Wi-Fi, switch off any VPN or iCloud Private "
            "Relay, and load this page again. A very old browser may need an update."
        )
    page = resource("phone", "index.html").read_text(encoding="utf-8")
    return page.format(language=language, advice=escape(advice)).encode()


def _colours() -> str:
    lines = []
    for name, paints in vars(Colours).items():
        if not name.startswith("_"):
            each = [("", paints)] if isinstance(paints, str) else enumerate(paints)
            # Qt writes the opacity first, and CSS last.
            lines += [
                f"--{name.replace('_', '-')}{at}: #{paint[-6:]}{paint[1:-6]};" for at, paint in each
            ]
    return ":root {" + " ".join(lines) + "}"


def _shapes() -> dict[str, str]:
    shapes = {name: icon(name) for name in _ICONS}
    shapes |= {f"token{token}": token_shape(token) for token in range(TOKENS)}
    return {name: _outline(path) for name, path in shapes.items()}


def _outline(path: QPainterPath) -> str:
    outlines = path.toSubpathPolygons(QTransform.fromScale(_SIZE, _SIZE))
    corners = (dict.fromkeys(f"{p.x():.0f},{p.y():.0f}" for p in o.toList()) for o in outlines)
    return "".join(f"M{' '.join(each)}Z" for each in corners)
