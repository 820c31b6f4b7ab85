"""Questions for the scoring drill. Each is made round one topic, drawn by its weight."""

from typing import Final

from msgspec import Struct

from game.core.chance import Chance
from game.core.topic import Parts, Topic
from game.lucky_box.cards import SQUARES, HeldCard
from game.lucky_box.deck import standard_deck
from game.lucky_box.rules import ROUNDS
from game.lucky_box.scoring import SOLO_MOON_POINTS, final_score, leftover_marks
from game.lucky_box.sheet import STARS_A_ROUND, RoundTally, Sheet
from game.practice.topics import Weights, pick_topic
from game.word_dice.dice import JOKERS, OGONEK, bundled_dice
from game.word_dice.laying import Laying, Throw
from game.word_dice.solver import best_words
from game.words.language import Language

_WORDS_A_THROW: Final = 12
_LONG_WORD: Final = 6
_FIRST_CARDS: Final = 3
_MOST_UNFINISHED: Final = 3
_MOST_PLAYERS: Final = 4


class WordQuestion(Struct, frozen=True):
    throw: Throw
    laying: Laying
    parts: Parts


class CardQuestion(Struct, frozen=True):
    sheet: Sheet
    # This player's first.
    all_moons: tuple[int, ...]
    parts: Parts


def word_question(chance: Chance, language: Language, weights: Weights) -> WordQuestion:
    dice = bundled_dice(language)
    topics = [Topic.LENGTH, Topic.OGONEK, Topic.NO_JOKER]
    if not any(OGONEK in sides for sides in dice):
        topics.remove(Topic.OGONEK)
    topic = pick_topic(chance, topics, weights)
    # If the bonus were always due, or never, there would be nothing to look for.
    bonus_due = bool(chance.below(2))
    while True:
        throw = Throw(tuple(chance.choice(sides) for sides in dice), language)
        if topic is Topic.OGONEK and not throw.showing(OGONEK):
            continue
        for find in chance.shuffled(best_words(throw, _WORDS_A_THROW, everyday=True)):
            laying = throw.lay(find.word)
            score = laying.score
            turns_on = {
                Topic.LENGTH: len(find.word) >= _LONG_WORD,
                Topic.OGONEK: score.ogonek > 0,
                Topic.NO_JOKER: throw.showing(*JOKERS) and bool(score.no_joker) == bonus_due,
            }
            if turns_on[topic]:
                parts = tuple(part for part in score.parts if part[0] in topics)
                return WordQuestion(throw, laying, parts)


def card_question(chance: Chance, weights: Weights) -> CardQuestion:
    topic = pick_topic(chance, [Topic.CARDS, Topic.STARS, Topic.LEFTOVER, Topic.MOONS], weights)
    while True:
        players = 1 + chance.below(_MOST_PLAYERS)
        all_moons = tuple(chance.below(len(SOLO_MOON_POINTS)) for _ in range(players))
        sheet = _finished_sheet(chance, all_moons[0])
        score = final_score(sheet, all_moons)
        turns_on = {
            Topic.CARDS: sum(tally.cards > 0 for tally in sheet.rounds) >= 3,
            Topic.STARS: sum(tally.stars > 1 for tally in sheet.rounds) >= 2,
            Topic.LEFTOVER: len(sheet.cards) > 1 and leftover_marks(sheet) % 2 == 1,
            Topic.MOONS: score.moons != 0,
        }
        if turns_on[topic] and len(sheet.cards) <= _MOST_UNFINISHED:
            return CardQuestion(sheet, all_moons, score.parts)


def _finished_sheet(chance: Chance, moons: int) -> Sheet:
    held, rounds = 0, []
    for round_ in range(ROUNDS):
        held += 1 if round_ else _FIRST_CARDS
        completed = min(held, chance.choice((0, 1, 1, 2) if round_ else (0, 0, 1)))
        held -= completed
        rounds.append(RoundTally(completed, chance.below(STARS_A_ROUND + 1)))
    cards = tuple(
        HeldCard(card, frozenset(chance.shuffled(SQUARES)[: 1 + chance.below(len(SQUARES) - 2)]))
        for card in chance.shuffled(standard_deck())[:held]
    )
    return Sheet(cards, lightning=0, moons=moons, rounds=tuple(rounds))
