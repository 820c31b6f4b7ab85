"""One loading of the page. It outlasts its connections."""

from dataclasses import dataclass

from ui.i18n import speaking
from ui.widgets.controls.action import Words


@dataclass(eq=False)
class Guest:
    language: str
    token: str
    # The number of the last tap that has been dealt with.
    taken: int = 0
    remark: str = ""
    opened: str = ""
    step: str = ""
    # Its last page could not be worked out.
    failed: bool = False

    def tell(self, words: Words | None) -> None:
        with speaking(self.language):
            self.remark = words() if words else ""
