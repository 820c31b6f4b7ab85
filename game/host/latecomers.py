"""Those who have asked to join, and wait for the moment at which the rules let them."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import IllegalMove, TableFault
from game.core.players import TOKENS, Player, Seating, name_fault, tidy_name
from game.core.tokens import tokens_of


class Waiting(Struct, frozen=True, omit_defaults=True):
    """What the table has asked for, and not yet had. It is stored with any game's snapshot."""

    latecomers: tuple[Player, ...] = ()
    finishing: bool = False


def admitted(player: Player, seating: Seating, waiting: Sequence[Player], free: int) -> Player:
    """With a tidy name, and a token that changes nobody else's."""
    if not free:
        raise IllegalMove(TableFault.TABLE_FULL)
    others = (*seating.players, *waiting)
    if fault := name_fault(player.name, (other.name for other in others)):
        raise IllegalMove(fault)
    token = token_for(player.token, seating, waiting)
    return replace(player, name=tidy_name(player.name), token=token, head_start=None)


def token_for(wish: int | None, seating: Seating, waiting: Sequence[Player]) -> int:
    """A free one, and only if there is no other that of somebody who has left."""
    tokens = tokens_of((*seating.players, *waiting))
    in_use = [token for seat, token in enumerate(tokens) if seat not in seating.gone]
    wishes = range(TOKENS) if wish is None else [wish, *range(TOKENS)]
    return min(wishes, key=lambda token: (token in in_use, token in tokens))
