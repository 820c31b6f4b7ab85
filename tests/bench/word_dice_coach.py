"""Times Word Dice's coach: `python -m tests.bench.word_dice_coach`.

The times are the processor's, which other programs on the machine hardly change.
"""

import time
from functools import partial

from game.core.chance import Chance
from game.core.players import LEVELS
from game.practice.drill import card_question, word_question
from game.practice.puzzles import lesson_from
from game.word_dice.coach.again import exercise
from game.word_dice.coach.bots import choose
from game.word_dice.coach.hints import hint_word
from game.word_dice.coach.review import review
from game.word_dice.dice import REROLL, bundled_dice
from game.word_dice.solver import word_index
from game.words.language import LANGUAGES
from tests.game.word_dice.coach.games import bots_game, throws

THROWS = 1000
GAMES = 30
QUESTIONS = 200


def measure(name, jobs):
    times = []
    for job in jobs:
        started = time.process_time()
        job()
        times.append(1000 * (time.process_time() - started))
    times.sort()
    median, high = times[len(times) // 2], times[len(times) * 95 // 100]
    print(f"{name:<32}{len(times):>6}{median:>9.1f}{high:>9.1f}{times[-1]:>9.1f}")


def measure_language(language):
    dice, thrown = bundled_dice(language), throws(language, THROWS)
    measure(f"{language}: loading the words", [partial(word_index, language)])

    def moves(level, throws):
        return [partial(choose, one, frozenset(one.showing(REROLL)), dice, level) for one in throws]

    for level in LEVELS:
        measure(f"{language}: {level}", moves(level, thrown))
    with_a_reroll = [throw for throw in thrown if throw.showing(REROLL)]
    measure(f"{language}: expert with a ?", moves("expert", with_a_reroll))
    measure(f"{language}: hint", [partial(hint_word, throw) for throw in thrown])
    # Easy needs the most throws, and so makes the longest reviews.
    games = [bots_game("easy", seed=str(seed), language=language) for seed in range(GAMES)]
    measure(f"{language}: review", [partial(review, game, 0) for game in games])
    measure(f"{language}: review and puzzles", [partial(lesson_from, game, 0) for game in games])
    measure(f"{language}: whole deal again", [partial(exercise, game, 0, None) for game in games])
    chance = Chance("bench", "drill")
    measure(f"{language}: drill word", [partial(word_question, chance, language, {})] * QUESTIONS)


if __name__ == "__main__":
    print(f"{'CPU ms':<32}{'runs':>6}{'median':>9}{'95%':>9}{'most':>9}")
    for language in LANGUAGES:
        measure_language(language)
    measure("drill cards", [partial(card_question, Chance("bench", "drill"), {})] * QUESTIONS)
