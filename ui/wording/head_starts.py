"""Why the head starts are what they are."""

from collections.abc import Sequence

from game.core.players import Player
from game.head_starts import Suggestion
from ui.i18n import signed, tr
from ui.wording.players import level_name


def head_start_note(points: int) -> str:
    return tr("head start: {points}").format(points=points) if points else ""


def reason(player: Player, found: Suggestion, *, by_turns: bool) -> str:
    """For one player, under their name."""
    usual = signed(round(found.usual))
    if by_turns:
        usual = tr("{points} a turn").format(points=usual)
    if found.games:
        return tr("{usual} in the last %n game(s)", None, found.games).format(usual=usual)
    if player.bot:
        return tr("{level}, usually {usual}").format(level=level_name(found.level), usual=usual)
    if found.level == "easy":
        return tr("new, so as the easy computer")
    return tr("new, so as the medium computer")


def comparison(table: Sequence[tuple[Player, Suggestion]], *, by_turns: bool) -> str:
    """For the whole table: the widest gap, if the history shows one."""
    if not any(found.head_start for _, found in table):
        return tr("You look evenly matched. Give anyone a few points if you know better.")
    known = [(player.name, found.usual) for player, found in table if found.games or player.bot]
    known.sort(key=lambda each: each[1])
    if not known or round(known[0][1]) == round(known[-1][1]):
        return tr("These are a first guess. They will follow each player's last five games.")
    line = tr("{name} usually scores {less}, and {other} {more}.")
    if by_turns:
        line = tr("{name} usually scores {less} a turn, and {other} {more}.")
    (name, less), (other, more) = known[0], known[-1]
    return line.format(name=name, less=signed(round(less)), other=other, more=signed(round(more)))
