"""Drawings that are kept as pixels."""

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from ui.theme import look
from ui.widgets.controls.base import Canvas
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import slab
from ui.widgets.drawing.pixmap_cache import pixmaps


class Slab(Canvas):
    def draw(self, painter):
        slab(painter, Area.of(self), 14, "#80000000")


@pytest.mark.parametrize("density", [1, 1.25, 1.5, 1.75, 2])
def test_a_panel_has_no_seams_wherever_it_lies_on_a_scaled_screen(qtbot, monkeypatch, density):
    monkeypatch.setattr(look, "density", density)
    table = QWidget()
    qtbot.addWidget(table)
    table.resize(240, 240)
    piece = Slab(table)
    for shift in range(16):
        piece.setGeometry(12 + shift % 4, 12 + shift // 4, 200 + shift % 3, 200)
        image = QImage(table.size() * density, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(density)
        table.render(image)
        pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
        inside = slice(round(22 * density), round(205 * density))
        assert len(np.unique(pixels[inside, inside])) == 1, shift


def test_many_large_drawings_push_out_only_each_other(qapp):
    drawn = []

    def get(key, side):
        pixmaps.get(key, Area(0, 0, side, side), 1, lambda painter, area: drawn.append(key))

    pixmaps.clear()
    get("square", 40)
    for card in range(200):
        get(card, 500)
    drawn.clear()
    get("square", 40)
    get(0, 500)
    assert drawn == [0]
