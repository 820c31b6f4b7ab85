"""The word that hints give away step by step: its length, its first letter, then all of it."""

from functools import lru_cache

from game.core.players import Player
from game.word_dice.laying import Laying, Throw
from game.word_dice.scoring import LENGTH_POINTS
from game.word_dice.solver import Find, best_word, word_index
from game.words.nouns import noun_list


def is_childs(player: Player) -> bool:
    """More time is as much for a grandparent; the other two helps are for the young."""
    return player.child or player.helps.any_word or player.helps.no_penalty


def hint_for(throw: Throw, player: Player) -> Find | None:
    return childs_hint_word(throw) if is_childs(player) else hint_word(throw)


def hint_word(throw: Throw) -> Find | None:
    """An everyday word if there is one, as a first letter is no help towards an unknown word."""
    return best_word(throw, everyday=True) or best_word(throw)


def childs_hint_word(throw: Throw) -> Find | None:
    """A short word that a young child knows; failing that, the shortest everyday one."""
    everyday = _everyday(throw)
    for words in (_easy(throw, everyday), *everyday):
        if layings := [laying for laying in map(throw.lay, words) if not laying.missing]:
            best = min(layings, key=_difficulty)
            return Find(best.word, best.score.total)
    return best_word(throw)


@lru_cache(maxsize=16)
def word_within_reach(throw: Throw, points: int) -> Find | None:
    """One that a young child knows, and that would have scored a little more than they did."""
    layings = map(throw.lay, _easy(throw, _everyday(throw)))
    better = [laying for laying in layings if not laying.missing and laying.score.total > points]
    best = min(
        better, key=lambda one: (_difficulty(one)[0], one.score.total, one.word), default=None
    )
    return Find(best.word, best.score.total) if best else None


def _everyday(throw: Throw) -> list[list[str]]:
    """What the dice might spell, the shortest first."""
    index = word_index(throw.language)
    return [index.everyday_candidates(throw, letters) for letters in sorted(LENGTH_POINTS)]


def _easy(throw: Throw, everyday: list[list[str]]) -> list[str]:
    easy = set(noun_list(throw.language).easy)
    return [word for group in everyday for word in group if word in easy]


def _difficulty(laying: Laying) -> tuple[int, int, str]:
    """A letter that a child can see on a die is easier than a joker or a turned one."""
    unseen = sum(place.joker or place.turned for place in laying.places)
    return unseen, -laying.score.total, laying.word
