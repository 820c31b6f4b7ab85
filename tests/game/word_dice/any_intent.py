"""Word Dice, for the random play that every host must bear."""

import msgspec

from game.word_dice.host import intents
from game.word_dice.host.attempt import Attempt
from game.word_dice.host.host import WordDiceHost
from game.word_dice.host.snapshot import Phase
from game.word_dice.solver import best_word
from tests.game import table

TEXTS = ["", " ", "a", "k", "o", "z", "ż", "Ó", "~", "?", "\u0328", "İ", "ß", "\ud800", "kot" * 5]


def new_host(players, seed):
    return WordDiceHost(table.word_dice(players, seed, target=30, penalty=1, run_seconds=10))


def any_intent(host, rng):
    at, to, die = (rng.choice([rng.randrange(4), rng.randint(-12, 12)]) for _ in range(3))
    view = host.view(None)
    text = rng.choice([*TEXTS, *view.throw.faces, "".join(view.throw.faces[:4])])
    return rng.choice(
        [
            intents.TypeLetters(text),
            intents.ReplaceLetters(at, to, text),
            intents.LayDie(die, text.lower(), rng.choice([None, at])),
            intents.Accent(rng.choice([None, at])),
            intents.ChangeLetter(at, text),
            intents.RemoveLetter(at),
            intents.MoveLetter(at, to),
            intents.MoveCaret(to),
            intents.ClearRack(),
            intents.ThrowDice(),
            intents.CheckWord(),
            intents.ChooseDie(rng.choice([die, *view.unspent])),
            intents.RerollDie(die),
            intents.CarryOn(),
            intents.EndTurn(),
            intents.Vote(
                rng.choice([text, *(one.word for one in view.claims)]), rng.random() < 0.5
            ),
            intents.Challenge(
                *rng.choice([(at, text), *((one.seat, one.word or "") for one in view.turns[-1:])])
            ),
            intents.PassCup(),
            intents.Slept(),
        ]
    )


def sensible(host, rng):
    (seat,) = host.view(None).waiting_for
    view = host.view(seat)
    if view.phase is Phase.HAND_OVER:
        return seat, intents.ThrowDice()
    if view.claims:
        return None, intents.Vote(rng.choice(view.claims).word, True)
    if view.phase is Phase.SCORED:
        return seat, intents.PassCup()
    find = best_word(view.throw)
    if find is None or find.word == view.attempt.word:
        return seat, intents.EndTurn()
    return seat, intents.ClearRack() if view.attempt.word else intents.TypeLetters(find.word)


def check_secrets(host):
    """The seed is in no view, and the words that a player tries are theirs until the vote."""
    seed = msgspec.json.encode(host.match.seed)
    for seat in [None, *range(len(host.state.scores))]:
        view = host.view(seat)
        assert seed not in msgspec.json.encode(view)
        assert seat == view.active or view.attempt == Attempt()
        assert view.phase is Phase.VOTE or view.striking or not view.claims
        assert view.phase is not Phase.HAND_OVER or not view.throw.faces
