"""The turn that the table can take back. Its dice stay as they lay."""

from game.core.match import Match
from game.host.taking_back import LastTurn, TurnBack, same_players_since
from game.word_dice.events import Event, NoWord, Roll, Word
from game.word_dice.rules import WordDice


def last_turn(match: Match[WordDice, Event], *, unscored: bool) -> LastTurn | None:
    """A person's last, or in all play the last throw. `unscored`: one has ended, but for votes."""
    events, people = match.events, match.state.seating.people
    index = len(events) if unscored else _last_answers(match)
    if index is None or not same_players_since(match, index):
        return None
    then = match.state_before(index)
    if not any(seat in people for seat in then.awaited):
        return None
    # The dice have been studied, and the sand starts afresh.
    turn = TurnBack(None if then.options.all_play else then.seat, seen=True)
    return LastTurn(turn, range(index, len(events)))


def _last_answers(match: Match[WordDice, Event]) -> int | None:
    """The place of the first answer to the last throw that a person played."""
    first = None
    for at in reversed(range(len(match.events))):
        if isinstance(match.events[at], Word | NoWord):
            first = at
        elif isinstance(match.events[at], Roll) and first is not None:
            then = match.state_before(first)
            if any(seat in then.seating.people for seat in then.awaited):
                return first
            first = None
    return None
