"""All that the coach can say of a throw, checked by trying every die for every letter.

python -m tests.game.word_dice.coach.truth [COUNT] does so for a thousand mistakes.
"""

import sys
from collections import Counter
from functools import cache
from itertools import count, islice
from statistics import fmean

from game.core.chance import Chance
from game.word_dice.coach.habits import coached
from game.word_dice.coach.technique import Technique
from game.word_dice.dice import bundled_dice
from game.word_dice.events import NoWord, Reroll, Roll, Word
from game.word_dice.laying import Throw
from game.word_dice.solver import best_word, best_words
from game.words.language import LANGUAGES
from game.words.meanings import meaning
from tests.game.table import word_dice
from tests.game.word_dice.brute_force import ACCENTS, POINTS, way


def mistakes():
    """Of a player who picks among the good words, and uses a ? on any die or none."""
    chance = Chance("mistakes", "words")
    for n in count():
        language = list(LANGUAGES)[n % 2]
        match, dice = (
            word_dice(1, language=language, shared_ogonek=n % 8 > 1),
            bundled_dice(language),
        )
        match.play(Roll(tuple(map(chance.choice, dice))))
        if match.state.unspent and (die := chance.below(16)) < len(dice):
            match.play(Reroll(die, chance.choice(dice[die])))
        finds = best_words(match.state.throw, chance.choice([4, 15, 80]), everyday=True)
        match.play(Word(chance.choice(finds).word) if finds and n % 23 else NoWord())
        [advice] = coached(match, 0).throws
        if advice.losses:
            yield advice


@cache
def layings(word, throw):
    """Every way to lay it: its points, its ogoneks, and whether it takes a joker or a turn."""
    ogoneks = throw.faces.count("~")
    ogoneks = len(word) if ogoneks and throw.shared_ogonek else ogoneks
    ways = {("".join(sorted(throw.faces)), 0, False, False)}
    for letter in word:
        ways = {
            (
                left.replace(face, "", 1),
                used + (how == "ogonek"),
                joker or how == "joker",
                turned
                or (how != "joker" and letter not in face.lower() + ACCENTS.get(face.lower(), "")),
            )
            for left, used, joker, turned in ways
            for face in left
            if (how := way(face, letter, throw.language)) and (how != "ogonek" or used < ogoneks)
        }
    return {
        (POINTS[len(word)] + 4 * used + 4 * (not joker), used, joker, turned)
        for _, used, joker, turned in ways
    }


def best_layings(word, throw):
    found = layings(word, throw)
    return [each[1:] for each in found if each[0] == max(found)[0]]


def needs(technique, word, own, throw):
    """Whether every best way to lay the word takes what the player's own did without."""
    ways, before = best_layings(word, throw), best_layings(own, throw)
    ogoneks, joker = (before[0][0], before[0][1]) if own else (0, False)
    match technique:
        case "plural":
            return meaning(word, throw.language).lemma == own
        case "longer":
            return own in word and own != word
        case "shared-ogonek":
            return all(used > throw.faces.count("~") >= ogoneks for used, _, _ in ways)
        case "ogonek":
            return all(used > ogoneks for used, _, _ in ways)
        case "spare-joker":
            return joker and not any(each[1] for each in ways) and len(word) <= len(own)
        case "turned":
            return all(each[2] for each in ways) and not (own and all(each[2] for each in before))
        case "use-joker":
            return not joker and all(each[1] for each in ways) and len(word) > len(own)
        case "short-words":
            return len(word) > len(own)


def check(how_many):
    """Counts what was said. Anything untrue fails an assertion."""
    told = Counter()
    for advice in islice(mistakes(), how_many):
        turn = advice.throw.turn
        throw, own, scored = turn.throw, turn.word or "", turn.score.total
        words = [
            find.word for find in best_words(throw, 1000, everyday=True) if find.points > scored
        ]
        best = max(layings(words[0], throw))[0] if words else scored
        for tip in advice.tips:
            assert max(layings(tip.find.word, throw))[0] == tip.find.points > scored, advice
            assert needs(tip.technique, tip.find.word, own, throw), advice
            told[f"way: {tip.technique}"] += 1
        assert (
            sum(lost for habit, lost in advice.losses.items() if habit != "rerolls")
            == best - scored
        )
        for habit, lost in advice.losses.items():
            told[f"habit: {habit}"] += 1
            if habit in (Technique.PLURAL, Technique.LONGER):
                assert any(tip.technique == habit and tip.gain >= lost for tip in advice.tips)
                short = (word for word in words if len(word) <= len(own))
                assert all(max(layings(word, throw))[0] < scored + lost for word in short), advice
            elif habit not in ("rerolls", "no-habit", "no-word"):
                equal = (word for word in words if throw.lay(word).score.total == best)
                assert all(needs(habit, word, own, throw) for word in equal), advice
        assert ("no-word" in advice.losses) == (not own and best > scored)
        if advice.reroll:
            told[check_reroll(advice)] += 1
    return told


def check_reroll(advice):
    reroll = advice.reroll
    faces, throw = reroll.throw.faces, reroll.throw

    def points(faces):
        thrown = Throw(faces, throw.language, throw.shared_ogonek)
        find = best_word(thrown, everyday=True)
        return max(layings(find.word, thrown))[0] if find else -20

    def worth(die):
        if die is None:
            return points(faces)
        sides = [side for side in advice.dice[die] if side != "?"]
        return fmean(points((*faces[:die], side, *faces[die + 1 :])) for side in sides)

    safe = max(worth(die) for die, face in enumerate(faces) if face == "?")
    assert (reroll.chosen_worth, reroll.safe_worth) == (worth(reroll.chosen), safe)
    assert safe >= worth(None), "it risks nothing"
    itself = reroll.chosen is not None and faces[reroll.chosen] == "?"
    blamed = not itself and safe - reroll.chosen_worth >= 1
    assert advice.losses.get("rerolls", 0) == (safe - reroll.chosen_worth) * blamed
    return f"?: {'unused' if reroll.chosen is None else 'used'}, {'blamed' if blamed else 'sound'}"


if __name__ == "__main__":
    for said, times in sorted(check(int(sys.argv[1]) if sys.argv[1:] else 1000).items()):
        print(f"{said}: {times}")
