"""Puts the icon into the forms that Windows and macOS want."""

from pathlib import Path

from PIL import Image

from resources import resource
from ui.theme import Colours


def write_icon(target: Path) -> Path:
    """The suffix, .ico or .icns, picks the format. Each size keeps its own drawing."""
    drawings: list[Image.Image] = []
    for file in resource("icon").glob("icon-*.png"):
        with Image.open(file) as drawing:
            drawings.append(drawing.copy())
    largest = max(drawings, key=lambda drawing: drawing.width)
    largest.save(target, append_images=drawings, sizes=[drawing.size for drawing in drawings])
    return target


def write_side_picture(target: Path) -> None:
    """For the last page of the Windows installer, at twice its size for dense screens."""
    picture = Image.new("RGB", (328, 628), Colours.wood[0])
    with Image.open(resource("icon", "icon-256.png")) as icon:
        picture.paste(icon, (36, 80), icon)
    picture.save(target)
