"""The best words that nobody found in a throw of all play."""

from collections.abc import Container, Iterable, Sequence

from game.word_dice.coach.hints import word_within_reach
from game.word_dice.hindsight import Hindsight
from game.word_dice.host.all_play.reveal import Answer
from game.word_dice.rules import Turn


def missed_words(
    answers: Sequence[Answer], held: Iterable[Hindsight], children: Container[int]
) -> list[Turn]:
    """For each language, an everyday word that beats its best player's.

    Each is given as the turn that the language's best player could have had. Where `children`
    played, it is the best of them, and a word within their reach.
    """
    missed = []
    for hindsight in held:
        throw = hindsight.throw
        if not (played := [answer for answer in answers if answer.turn.throw == throw]):
            continue
        young = [answer for answer in played if answer.seat in children]
        best = max(young or played, key=lambda answer: answer.points)
        finds = hindsight.everyday[:1]
        if young:
            finds = tuple(filter(None, [word_within_reach(throw, best.points)]))
        if find := next((find for find in finds if find.points > best.points), None):
            score = throw.lay(find.word).score
            missed.append(Turn(best.seat, throw, find.word, score, best.turn.number))
    return sorted(missed, key=lambda turn: turn.score.total, reverse=True)
