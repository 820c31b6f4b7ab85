import pytest
from PySide6.QtGui import QImage

from resources import resource
from resources.recipes.icon import SIZES, draw


@pytest.mark.parametrize("size", SIZES)
def test_the_shipped_icon_is_what_the_recipe_draws(size):
    shipped, drawn = (
        image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        for image in (QImage(str(resource("icon", f"icon-{size}.png"))), draw(size))
    )
    # Processors round the edges' blending differently.
    pairs = zip(bytes(shipped.constBits()), bytes(drawn.constBits()), strict=True)
    assert max(abs(one - other) for one, other in pairs) <= 2
