"""Throws of the real dice in which one common word beats every other noun, and needs its theme."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.course import GRADES, CoursePuzzle, course, course_name
from game.word_dice.coach.habits import REROLLS
from game.word_dice.coach.rerolls import NEAR_ENOUGH, promises
from game.word_dice.coach.technique import Technique, techniques
from game.word_dice.course import THEMES, answered_on
from game.word_dice.dice import JOKERS, OGONEK, PLAIN, REROLL, TURNED, bundled_dice, plain
from game.word_dice.laying import Throw
from game.word_dice.solver import best_word, best_words
from game.words.forms import noun_reading
from game.words.language import Language
from game.words.nouns import noun_list

IN_A_GRADE: Final = 8
# Over the next everyday word. Over every rare one, any lead will do.
LEAD: Final = 2
_THROWS_A_WORD: Final = 4
_RIVALS_COUNTED: Final = 12
# The answer to a puzzle with a live ? is among so many of the most familiar words.
_WELL_KNOWN: Final = 2500
# The answer's letters in each grade. With a joker on show, some rare word beats any of five.
_LETTERS: Final = {
    Technique.USE_JOKER: (6, 7, 8),
    Technique.SPARE_JOKER: (6, 6, 7),
    Technique.OGONEK: (4, 5, 6),
}
_USUAL_LETTERS: Final = (5, 6, 7)
# Grim or odd answers that came up, for a course that children take. Model-labelled.
_PASSED_OVER: Final = frozenset(
    Path(__file__).with_name("passed-over.txt").read_text("utf-8").split()
)
_SPECIALS: Final[dict[Technique, tuple[str, ...]]] = {
    Technique.OGONEK: (OGONEK,),
    Technique.USE_JOKER: JOKERS,
    Technique.SPARE_JOKER: JOKERS,
}


def make(language: Language) -> list[CoursePuzzle]:
    """A shipped puzzle that still holds is kept, as players' progress is stored by position."""
    shipped = course(course_name("word-dice", language))
    leads = ((puzzle, _lead_now(puzzle, language)) for puzzle in shipped)
    kept = [replace(puzzle, lead=lead) for puzzle, lead in leads if lead >= LEAD]
    words = _familiar(language)
    used = {noun_reading(puzzle.answer, language).lemma for puzzle in kept}
    puzzles: list[CoursePuzzle] = []
    for theme in (theme for theme in THEMES if isinstance(theme, Technique)):
        if theme is Technique.OGONEK and not any(OGONEK in die for die in bundled_dice(language)):
            continue
        for grade in GRADES:
            found = [each for each in kept if (each.theme, each.grade) == (theme, grade)]
            found += islice(_puzzles(theme, grade, words, language, used), IN_A_GRADE - len(found))
            assert len(found) == IN_A_GRADE, f"only {len(found)} of {theme}, grade {grade}"
            puzzles += found
    rerolls = [puzzle for puzzle in kept if puzzle.theme == REROLLS]
    return puzzles + with_a_reroll(words, language, used, rerolls)


def _lead_now(puzzle: CoursePuzzle, language: Language) -> int:
    """With the present word lists. 0 if its answer no longer serves."""
    if not noun_list(language).is_everyday(puzzle.answer):
        return 0
    throw = answered_on(puzzle, language)
    if puzzle.theme == REROLLS:
        best = best_word(throw, everyday=True)
        return reroll_lead(puzzle, language) if best and best.word == puzzle.answer else 0
    needed = teaches(Technique(puzzle.theme), throw, puzzle.answer)
    return lead_of(throw, puzzle.answer) if needed else 0


def with_a_reroll(
    words: list[str], language: Language, used: set[str], kept: list[CoursePuzzle]
) -> list[CoursePuzzle]:
    """Throws that hold little until the ? is thrown again, graded as those that use a joker."""
    known, dice = set(words[:_WELL_KNOWN]), bundled_dice(language)
    chance, lengths = Chance(language, f"course {REROLLS}"), _LETTERS[Technique.USE_JOKER]
    found = {n: [puzzle for puzzle in kept if len(puzzle.answer) == n] for n in lengths}
    while any(len(each) < IN_A_GRADE for each in found.values()):
        faces = "".join(chance.choice(sides) for sides in dice)
        if faces.count(REROLL) != 1:
            continue
        throw = answered_on(CoursePuzzle(REROLLS, 0, faces, "", 0), language)
        best = best_word(throw, everyday=True)
        if not best or best.word not in known or len(best.word) not in lengths:
            continue
        word, grade = best.word, GRADES[lengths.index(len(best.word))]
        lemma = noun_reading(word, language).lemma
        if len(found[len(word)]) == IN_A_GRADE or {word, lemma} & (_PASSED_OVER | used):
            continue
        puzzle = CoursePuzzle(REROLLS, grade, faces, word, 0)
        if (lead := reroll_lead(puzzle, language)) >= LEAD:
            used.add(lemma)
            found[len(word)].append(replace(puzzle, lead=lead))
    return [puzzle for each in found.values() for puzzle in each]


def reroll_lead(puzzle: CoursePuzzle, language: Language) -> int:
    """Over every noun of the first throw, or 0 unless the ? is plainly the die to throw again."""
    first, throw = Throw(tuple(puzzle.position), language), answered_on(puzzle, language)
    lead = throw.lay(puzzle.answer).score.total - sum(f.points for f in best_words(first, 1))
    if lead <= 0:
        return 0
    worth = promises(first, bundled_dice(language), everyday=True)
    itself = worth[puzzle.position.index(REROLL)]
    return lead if itself == max(worth.values()) >= worth[None] + NEAR_ENOUGH else 0


def lead_of(throw: Throw, word: str) -> int:
    """Over the next everyday word, or 0 unless the word is the one best of all nouns."""
    finds = best_words(throw, 2)
    if [find.word for find in finds if find.points == finds[0].points] != [word]:
        return 0
    return finds[0].points - sum(find.points for find in best_words(throw, 2, everyday=True)[1:])


def teaches(theme: Technique, throw: Throw, word: str) -> bool:
    taken = techniques(throw, word)
    if theme is Technique.SPARE_JOKER:
        # A joker would have given a word as long.
        rivals = (throw.lay(find.word) for find in best_words(throw, 12, everyday=True))
        return Technique.USE_JOKER not in taken and any(
            len(rival.word) >= len(word) and not rival.score.no_joker for rival in rivals
        )
    if theme is Technique.LONGER:
        return Technique.PLURAL not in taken and _holds_a_word(word, throw.language)
    return theme in taken


def _familiar(language: Language) -> list[str]:
    """A child's words and their plurals, and then everyday words by how common they are."""
    from wordfreq import zipf_frequency

    nouns = noun_list(language)
    words = [word for word in nouns.offered if nouns.is_everyday(word)]
    easy = set(nouns.easy)

    def rank(word: str) -> tuple[bool, float]:
        return not easy & {word, word[:-1]}, -zipf_frequency(word, language)

    return sorted((word for word in words if not nouns.is_surprising(word)), key=rank)


def _puzzles(
    theme: Technique, grade: int, words: list[str], language: Language, used: set[str]
) -> Iterator[CoursePuzzle]:
    letters = _LETTERS.get(theme, _USUAL_LETTERS)[grade - 1]
    # Short words that nothing beats can run out.
    for word in (word for more in (0, 1) for word in words if len(word) == letters + more):
        if not _might_teach(theme, grade, word, language):
            continue
        lemma = noun_reading(word, language).lemma
        if {word, lemma} & _PASSED_OVER or lemma in used:
            continue
        if throw := _best_in_a_throw(word, theme, language):
            used.add(lemma)
            yield CoursePuzzle(theme.value, grade, "".join(throw.faces), word, lead_of(throw, word))


def _best_in_a_throw(word: str, theme: Technique, language: Language) -> Throw | None:
    chance = Chance(word, f"course {theme}")
    for _ in range(_THROWS_A_WORD):
        throw = _throw_for(word, theme, language, chance)
        if throw and lead_of(throw, word) >= LEAD and teaches(theme, throw, word):
            return throw
    return None


def _might_teach(theme: Technique, grade: int, word: str, language: Language) -> bool:
    accents = sum(letter in PLAIN for letter in word)
    if theme is Technique.OGONEK:
        return accents >= min(grade, 2)
    plural = noun_reading(word, language).lemma != word
    # One thing at a time.
    if accents or plural != (theme is Technique.PLURAL):
        return False
    if theme is Technique.TURNED:
        return any(letter in TURNED for letter in word)
    return theme is not Technique.LONGER or _holds_a_word(word, language)


def _holds_a_word(word: str, language: Language) -> bool:
    parts = {word[a:b] for a in range(len(word)) for b in range(a + 3, len(word) + 1)} - {word}
    return any(map(noun_list(language).is_everyday, parts))


def _throw_for(word: str, theme: Technique, language: Language, chance: Chance) -> Throw | None:
    """Dice are set to the word's letters where they can be, and the rest fall as they may."""
    dice = bundled_dice(language)
    faces = [""] * len(dice)
    turning = theme is Technique.TURNED
    for letter in chance.shuffled(map(plain, word)):
        face = (TURNED.get(letter, letter) if turning else letter).upper()
        if free := [die for die, sides in enumerate(dice) if face in sides and not faces[die]]:
            faces[chance.choice(free)] = face
    # The first special die shows what the theme needs. The other is often a spent ?.
    needed = _SPECIALS.get(theme, ())
    for die, sides in enumerate(dice):
        if REROLL in sides:
            wanted, needed = [side for side in sides if side in needed], ()
            spent = [REROLL] * len(sides)
            faces[die] = chance.choice(wanted or [*spent, *sides])
        faces[die] = faces[die] or chance.choice(sides)
    throw = Throw(tuple(faces), language)
    laying = throw.lay(word)
    jokers = sum(place.joker for place in laying.places)
    if laying.missing or bool(jokers) != (theme is Technique.USE_JOKER):
        return None
    return _with_fewer_rivals(throw, word, chance)


def _with_fewer_rivals(throw: Throw, word: str, chance: Chance) -> Throw | None:
    """Each letter die that the word leaves over is turned to the side that spells the least."""
    laying = throw.lay(word)

    def rivals(tried: Throw) -> int:
        finds = best_words(tried, _RIVALS_COUNTED)
        return sum(find.points >= laying.score.total for find in finds)

    dice = bundled_dice(throw.language)
    spare = [
        die
        for die, sides in enumerate(dice)
        if REROLL not in sides and laying.place_of(die) is None
    ]
    bare = tuple(REROLL if die in spare else face for die, face in enumerate(throw.faces))
    if rivals(Throw(bare, throw.language)) > 1:
        return None
    for die in spare:
        if rivals(throw) > 1:
            sides = dice[die]
            before, after = throw.faces[:die], throw.faces[die + 1 :]
            tries = (
                Throw((*before, side, *after), throw.language) for side in chance.shuffled(sides)
            )
            throw = min(tries, key=rivals)
    return throw
