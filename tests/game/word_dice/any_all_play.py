"""All play, for the random play that every host must bear."""

import msgspec
from msgspec.structs import replace

from game.core.players import Helps, Player
from game.host.intents import SeatPhones
from game.word_dice.events import NoWord, Roll, Word
from game.word_dice.host import intents
from game.word_dice.host.all_play.host import AllPlayHost
from game.word_dice.host.all_play.intents import EndSand, KeepDice, ShowNext, TakeLaptop
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.attempt import Attempt
from game.word_dice.solver import best_word
from tests.game import table
from tests.game.word_dice import any_intent as printed

PLAYERS = [
    Player("Zosia"),
    Player("Minh", words="other"),
    Player("Sam", words="en", helps=Helps(extra_runs=1)),
    Player("Babcia", helps=Helps(no_clock=True)),
    Player("Robot", bot="easy"),
]


def new_host(players, seed):
    options = {"target": 40, "penalty": 1, "run_seconds": 10, "all_play": True}
    return AllPlayHost(table.word_dice(PLAYERS[:players], seed, **options))


def any_intent(host, rng):
    if rng.random() < 0.75:
        return printed.any_intent(host, rng)
    claim, answers = host.view(None).claim, host.view(None).answers
    if answers and rng.random() < 0.2:
        turn = rng.choice(answers).turn
        return intents.Challenge(turn.seat, turn.word or "")
    word = rng.choice(["", "kot", claim.turn.word if claim else "x"])
    phones = frozenset(seat for seat in range(-1, 7) if rng.random() < 0.4)
    return rng.choice(
        [
            TakeLaptop(),
            KeepDice(),
            EndSand(),
            ShowNext(),
            intents.Vote(word, rng.random() < 0.5),
            SeatPhones(phones),
        ]
    )


def sensible(host, rng):
    shared = host.view(None)
    if shared.claim:
        voter = rng.choice([None, *shared.voters])
        return voter, intents.Vote(shared.claim.word, rng.random() < 0.8)
    if shared.handing_over:
        return shared.entrant, TakeLaptop()
    match shared.stage:
        case Stage.CUP:
            return shared.cup, intents.ThrowDice()
        case Stage.SETTLE:
            return shared.cup, KeepDice()
        case Stage.REVEAL:
            return None, ShowNext()
        case Stage.SCORED:
            return None, intents.PassCup()
    # A table that is paused moves on only when it is resumed.
    view = host.view(rng.choice(shared.waiting_for or [None]))
    if not view.rack_open:
        return None, EndSand()
    find = best_word(replace(view.throw, other=False), everyday=True)
    if find is None or find.word == view.attempt.word:
        return view.seat, intents.EndTurn()
    return view.seat, intents.ReplaceLetters(0, 10, find.word)


def check_secrets(host):
    """Until the reveal, all views differ from the table's only in what is that seat's own."""
    shared, seed = host.view(None), msgspec.json.encode(host.match.seed)
    hidden = shared.stage in (Stage.CUP, Stage.SETTLE, Stage.THINK, Stage.ENTRY)
    assert shared.attempt == Attempt()
    assert not (hidden and shared.answers)
    assert (shared.claim is not None and not shared.striking) == (shared.stage is Stage.VOTE)
    assert shared.stage is not Stage.CUP or not shared.throw.faces
    if shared.stage not in (Stage.CUP, Stage.SCORED):
        moves = [event for event in host.match.events if isinstance(event, Roll | Word | NoWord)]
        assert isinstance(moves[-1], Roll)
    own = ("seat", "throw", "may_reroll", "timed", "sand", "attempt", "rack_open", "holds_secret")
    own += ("penalty",)
    for seat, stored in enumerate(host.snapshot().entries):
        view = host.view(seat)
        assert seed not in msgspec.json.encode(view)
        assert replace(view, **{name: getattr(shared, name) for name in own}) == shared
        assert view.attempt.rack == (stored.rack if view.rack_open else Attempt().rack)
        assert view.rack_open or view.attempt == Attempt()
        assert not (stored.covered and view.rack_open)
