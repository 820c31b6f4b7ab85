"""A screen of tiles, each with a picture: More, and Learn."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtWidgets import QWidget

from ui.theme import px
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action, Words
from ui.widgets.controls.button import Button
from ui.widgets.controls.picture_tile import PictureTile
from ui.widgets.drawing.area import put_each


class More(TitledScreen):
    def __init__(
        self,
        window: QWidget,
        title: Words,
        actions: Callable[[], Sequence[Action]],
        *extras: Action,
        subtitle: Words = str,
    ) -> None:
        super().__init__(window, "wood")
        self._words, self._actions = (title, subtitle), actions
        self._tiles = [PictureTile(self) for _ in actions()]
        self.corner += [Button(self, extra.run, label=extra.words) for extra in extras]

    def fill(self) -> None:
        self.name(*(words() for words in self._words))
        for tile, action in zip(self._tiles, self._actions(), strict=True):
            tile.show_action(action)

    def first_focus(self) -> QWidget | None:
        return self._tiles[0]

    def arrange(self) -> None:
        area = self.body().centred(max(px(1240), 988), max(px(560), 500))
        rows = area.rows(2, px(18)) if self._tiles[2:] else [area.centred(px(980), px(400))]
        across = ceil(len(self._tiles) / len(rows))
        places = (place for row in rows for place in row.columns(across, px(18)))
        put_each(self._tiles, places)
