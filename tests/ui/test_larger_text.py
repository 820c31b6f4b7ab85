"""What larger text must not cost."""

import pytest

from game.core.players import Player
from tests.ui.scenes.tours import EVERY_HELP, word_dice_after
from ui.widgets.drawing.pixmap_cache import pixmaps
from ui.widgets.table import seats


@pytest.mark.parametrize("helped", [1, 5])
def test_a_seat_with_three_helps_keeps_its_type_and_its_last_word(family, monkeypatch, helped):
    names = ["Ola", "Jan", "Minh", "Ewa", "Tom"]
    players = [Player(name, helps=EVERY_HELP) for name in names[:helped]]
    match = word_dice_after([*players, *map(Player, names[helped:])], 2)
    family.settings.set("large_text", True)
    family.app.play(match)
    drawn = {}
    monkeypatch.setattr(
        seats, "draw_text", lambda _, area, text, style: drawn.update({text: style})
    )
    pixmaps.clear()
    family.window.grab()
    pixmaps.clear()
    assert {drawn[name].size for name in names} == {19}
    assert any(match.state.turns[0].word in text for text in drawn)
    assert any("no penalty" in text for text in drawn) == (helped == 1)
