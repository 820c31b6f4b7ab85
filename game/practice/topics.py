"""Which parts of a score a player needs to work on."""

from collections.abc import Mapping
from typing import Final

from game.core.chance import Chance
from game.core.topic import Parts, Topic
from game.lucky_box.scoring import CARD_POINTS, MOON_PRIZE, STAR_POINTS
from game.word_dice.scoring import LENGTH_POINTS, NO_JOKER_BONUS, OGONEK_BONUS

Weights = Mapping[Topic, float]

_LIGHTEST: Final = 1.0
_HEAVIEST: Final = 8.0
_BLAME: Final = 2.0
_EASING: Final = 0.8


def pick_topic(chance: Chance, topics: list[Topic], weights: Weights) -> Topic:
    return chance.choice(
        [topic for topic in topics for _ in range(round(10 * _weight(weights, topic)))]
    )


def learn(weights: Weights, parts: Parts, answer: int) -> dict[Topic, float]:
    """Heavier where a wrong total points to a slip, and lighter all round after a right one."""
    learnt = dict(weights)
    error = answer - sum(points for _, points in parts)
    if not error:
        for topic, _ in parts:
            learnt[topic] = max(_LIGHTEST, _weight(weights, topic) * _EASING)
        return learnt
    suspicion = {topic: _suspicion(topic, points, points + error) for topic, points in parts}
    suspects = [topic for topic in suspicion if suspicion[topic] == max(suspicion.values())]
    for topic in suspects:
        learnt[topic] = min(_HEAVIEST, _weight(weights, topic) + _BLAME / len(suspects))
    return learnt


def _weight(weights: Weights, topic: Topic) -> float:
    return min(_HEAVIEST, max(_LIGHTEST, weights.get(topic, _LIGHTEST)))


def _suspicion(topic: Topic, points: int, counted: int) -> int:
    """How readily somebody would count a part as `counted`, from 0 to 2."""
    error = abs(counted - points)
    usual = possible = False
    match topic:
        case Topic.LENGTH:
            by_letters = counted == next((n for n, p in LENGTH_POINTS.items() if p == points), 0)
            usual, possible = by_letters, counted in LENGTH_POINTS.values()
        case Topic.OGONEK:
            possible = counted >= 0 and error % OGONEK_BONUS == 0
            usual = possible and points > 0
        case Topic.NO_JOKER:
            usual = possible = counted in (0, NO_JOKER_BONUS)
        case Topic.CARDS:
            # A card overlooked or counted twice; a card paid at another round's rate.
            usual = error in CARD_POINTS
            possible = any(error == a - b for a in CARD_POINTS for b in CARD_POINTS)
        case Topic.STARS:
            usual = counted == 0
            possible = counted >= 0 and any(
                error in (worth, worth - stars) for stars, worth in enumerate(STAR_POINTS)
            )
        case Topic.LEFTOVER:
            # Forgotten, not halved, or rounded up.
            usual = counted in (0, 2 * points, 2 * points + 1, points + 1)
            possible = counted >= 0 and error == 1
        case Topic.MOONS:
            usual = counted in (0, -points) or error == MOON_PRIZE
            possible = 0 <= counted <= MOON_PRIZE
    return 2 if usual else int(possible)
