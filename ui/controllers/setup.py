"""Who plays the next game, and by which options."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from game.core.chance import new_seed
from game.core.match import Match, Rules
from game.core.players import NameFault, Player, name_fault, tidy_name
from ui.i18n import tr


class SetupController(QObject):
    changed = Signal()
    started = Signal(object)
    # The seat whose name has to be mended first.
    refused = Signal(int)

    def __init__(
        self,
        parent: QObject,
        rules: Rules[Any, Any],
        players: Sequence[Player],
        options: Any,
        least: int,
    ) -> None:
        super().__init__(parent)
        self.rules = rules
        self.options = options
        # In their order round the table.
        self.players = list(players[: rules.most_players])
        self.youngest = 0
        while len(self.players) < least:
            self.add()

    @property
    def full(self) -> bool:
        return len(self.players) == self.rules.most_players

    def fault(self, seat: int) -> NameFault | None:
        return name_fault(self.players[seat].name, (player.name for player in self.players[:seat]))

    def add(self) -> None:
        if self.full:
            return
        number = len(self.players) + 1
        while name_fault(_stand_in(number), (player.name for player in self.players)):
            number += 1
        self.players.append(Player(_stand_in(number)))
        self.changed.emit()

    def remove(self, seat: int) -> None:
        if len(self.players) > 1:
            del self.players[seat]
            self.youngest = 0 if seat == self.youngest else self.youngest - (seat < self.youngest)
            self.changed.emit()

    def change_player(self, seat: int, **fields: object) -> None:
        self.players[seat] = replace(self.players[seat], **fields)
        self.changed.emit()

    def choose_youngest(self, seat: int) -> None:
        self.youngest = seat
        self.changed.emit()

    def set_option(self, name: str, value: object) -> None:
        self.options = replace(self.options, **{name: value})
        self.changed.emit()

    def seat_of(self, place: int) -> int:
        """The youngest takes the first seat, and the others follow clockwise."""
        return (place - self.youngest) % len(self.players)

    def start(self) -> None:
        for seat in range(len(self.players)):
            if self.fault(seat):
                self.refused.emit(seat)
                return
        order = self.players[self.youngest :] + self.players[: self.youngest]
        players = [replace(player, name=tidy_name(player.name)) for player in order]
        self.started.emit(Match(self.rules, players, self.options, new_seed()))


def _stand_in(number: int) -> str:
    return tr("Player {number}").format(number=number)
