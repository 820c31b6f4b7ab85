"""`replay`."""

from argparse import Namespace

from game.catalogue import GAMES
from game.commands.output import complain, report
from game.core.errors import BadInput
from game.core.match import State
from game.core.record import load


def replay(arguments: Namespace) -> int:
    """A bad file doesn't stop the files after it."""
    status = 0
    for path in arguments.files:
        try:
            state = load(path, GAMES).state
        except BadInput as error:
            status = complain(error)
            continue
        fields = {"finished": state.finished, "scores": state.scores, "winners": state.winners}
        report(arguments.json, fields, f"{path}: {_summary(state)}")
    return status


def _summary(state: State) -> str:
    names = [player.name for player in state.seating.players]
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, state.scores, strict=True))
    if not state.finished:
        return f"{scores}; not finished"
    return f"{scores}; won by {' and '.join(names[seat] for seat in state.winners)}"
