"""What is painted, read back from the pixels."""

from itertools import groupby

from PySide6.QtGui import QImage, QPainter

from ui.widgets.area import Area
from ui.widgets.text import Style, draw_text


def line_widths(text, width):
    image = QImage(width, 200, QImage.Format.Format_Alpha8)
    image.fill(0)
    with QPainter(image) as painter:
        draw_text(painter, Area(0, 0, width, 200), text, Style(30, align="centre"))
    rows = [len(bytes(image.constScanLine(y))[:width].strip(b"\0")) for y in range(200)]
    return [max(line) for inked, line in groupby(rows, bool) if inked]


def test_centred_text_leaves_no_word_alone_on_its_last_line(family):
    text = "Name a table, and the charts arrive here"
    (whole,) = line_widths(text, 1000)
    first, second = line_widths(text, whole - 20)
    assert abs(first - second) < whole / 5
