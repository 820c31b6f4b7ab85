"""Something that can be chosen: on a button, in a list or on a tile."""

from collections.abc import Callable
from dataclasses import dataclass

from ui.widgets.drawing.pixmap_cache import Drawing

# Called anew when the screen is filled, so that it follows the language.
Words = Callable[[], str]


def written(words: str | Words) -> str:
    return words if isinstance(words, str) else words()


@dataclass(frozen=True)
class Action:
    words: str | Words
    run: Callable[[], object]
    # With an icon, the label is only spoken.
    icon: str = ""
    # Only a tile shows these.
    text: str = ""
    ground: str = "wood"
    picture: Drawing = lambda painter, area: None

    @property
    def label(self) -> str:
        return written(self.words)
