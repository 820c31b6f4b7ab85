"""Makes the Word Dice sets: `python -m resources.recipes.dice`.

Letters get faces in proportion to their use in everyday nouns. The consonants are dealt onto the
dice in several seeded ways, and the way that least often leaves a player without a word is kept.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice, product
from math import prod
from operator import and_
from typing import Final

from game.core.chance import Chance
from game.word_dice.dice import (
    JOKERS,
    OGONEK,
    PLAIN,
    SIDES,
    DiceSet,
    Faces,
    joker_letters,
    plain,
    shape,
)
from game.word_dice.scoring import SHORTEST_WORD
from game.words.language import ALPHABET, LANGUAGES, VOWELS, Language
from game.words.nouns import noun_list
from resources import resource

SEED: Final = "standard dice"
CONSONANT_DICE: Final = 6
VOWEL_DICE: Final = 2
HANDY_VOWELS: Final = 4
CANDIDATES: Final = 30
LONGEST_COUNTED: Final = 4
MOST_BARREN: Final = 0.001

RAREST: Final[dict[Language, str]] = {"pl": "qvx", "en": "q"}
SPECIAL_DICE: Final[dict[Language, tuple[str, str]]] = {
    "pl": ("*#@~?~", "*#@~?*"),
    "en": ("*#@?#?", "*#@?@?"),
}
# The faces of the printed examples. In żółw, one ogonek die serves both letters.
EXAMPLES: Final[dict[Language, tuple[str, ...]]] = {
    "pl": ("KOS", "WOJ*A", "BA~K", "WRZA~TEK", "MURAR*", "M@RARZ", "MURA#Z", "Z~O*W"),
    "en": (),
}


def everyday_nouns(language: Language) -> list[str]:
    nouns = noun_list(language)
    return [word for word in nouns.offered if nouns.is_everyday(word)]


def make_dice(language: Language) -> DiceSet:
    words = everyday_nouns(language)
    candidates = islice(_candidates(language, words), CANDIDATES)
    return min(candidates, key=lambda dice: barren_share(dice, language, words))


def barren_share(dice: DiceSet, language: Language, words: Iterable[str]) -> float:
    """An upper bound on the share of all throws that spell none of the words.

    It leaves out re-rolls, long words, and accents made by a joker, all of which only help.
    A set of throws of the letter dice is one big integer, with a bit for each throw.
    """
    *letter_dice, first_special, second_special = dice
    throws = SIDES ** len(letter_dice)
    showing = _throws_showing(letter_dice)
    short = [word for word in words if len(word) <= LONGEST_COUNTED]
    barren = 0
    for specials, ways in Counter(map(_sorted, product(first_special, second_special))).items():
        needs = {
            _sorted(map(shape, word))
            for word in short
            if OGONEK in specials or PLAIN.keys().isdisjoint(word)
        }
        for joker in filter(JOKERS.__contains__, specials):
            letters = joker_letters(joker, language)
            needs = {n.replace(one, "", 1) for n in needs for one in n if one in letters}
        fertile = 0
        for need in needs:
            fertile |= reduce(and_, (showing[count] for count in Counter(need).items()))
        barren += ways * (throws - fertile.bit_count())
    return barren / prod(map(len, dice))


def _throws_showing(dice: Sequence[Faces]) -> dict[tuple[str, int], int]:
    """For a shape and a count, the throws in which at least so many dice show that shape."""
    showing = defaultdict[tuple[str, int], int](int)
    for name in {shape(face) for sides in dice for face in sides}:
        at_least = [1] + [0] * LONGEST_COUNTED
        for die, sides in enumerate(dice):
            # Each side of the next die repeats all the throws so far, further up the integer.
            at_least = [
                sum(
                    at_least[max(0, count - (shape(face) == name))] << side * SIDES**die
                    for side, face in enumerate(sides)
                )
                for count in range(len(at_least))
            ]
        showing.update({(name, count): throws for count, throws in enumerate(at_least)})
    return showing


def _sorted(letters: Iterable[str]) -> str:
    return "".join(sorted(letters))


def _candidates(language: Language, words: Sequence[str]) -> Iterator[DiceSet]:
    uses = Counter(plain(letter) for word in words for letter in word)
    letters = sorted({plain(letter) for letter in ALPHABET[language]} - set(RAREST[language]))
    vowels = [letter for letter in letters if letter in VOWELS[language]]
    consonants = [letter for letter in letters if letter not in vowels]
    consonant_faces = _apportion(consonants, uses, CONSONANT_DICE * SIDES)
    vowel_dice = _split_vowels(_apportion(vowels, uses, VOWEL_DICE * SIDES), words)
    chance = Chance(SEED, language)
    while True:
        dice = (
            *_deal(consonant_faces, chance),
            *vowel_dice,
            *map(tuple, SPECIAL_DICE[language]),
        )
        if all(_can_show(dice, example) for example in EXAMPLES[language]):
            yield dice


def _apportion(letters: Sequence[str], uses: Counter[str], faces: int) -> list[str]:
    """One face each, and the rest by the D'Hondt method, which favours the common letters."""
    given = Counter(letters)
    while given.total() < faces:
        given[max(letters, key=lambda letter: uses[letter] / (given[letter] + 1))] += 1
    return [letter.upper() for letter in given.elements()]


def _deal(faces: Sequence[str], chance: Chance) -> list[Faces]:
    """Deal like cards, with like shapes together, so that they land on different dice."""
    shapes = chance.shuffled(sorted(set(map(shape, faces))))
    pile = sorted(chance.shuffled(faces), key=lambda face: shapes.index(shape(face)))
    dice = len(faces) // SIDES
    return [tuple(sorted(pile[die::dice])) for die in range(dice)]


def _split_vowels(faces: Sequence[str], words: Sequence[str]) -> list[Faces]:
    """One die shows only the vowels that make most short words, so every throw has one of them."""
    uses = Counter("".join(word for word in words if len(word) == SHORTEST_WORD).upper())
    handy = sorted(set(faces), key=lambda face: (-uses[face], face))[:HANDY_VOWELS]
    # One face of each in turn, which leaves some of them for the other die too.
    in_turn = (face for copy in range(SIDES) for face in handy if faces.count(face) > copy)
    first = Counter(islice(in_turn, SIDES))
    return [tuple(sorted(die.elements())) for die in (first, Counter(faces) - first)]


def _can_show(dice: DiceSet, faces: str) -> bool:
    return not faces or any(
        faces[0] in sides and _can_show(dice[:die] + dice[die + 1 :], faces[1:])
        for die, sides in enumerate(dice)
    )


def main() -> None:
    for language in LANGUAGES:
        dice = make_dice(language)
        barren = barren_share(dice, language, everyday_nouns(language))
        print(f"{language}: at most {barren:.3%} of throws hold no everyday noun")
        if barren >= MOST_BARREN:
            raise SystemExit(f"{language}: that is too many, so the dice were not written")
        text = "".join("".join(sides) + "\n" for sides in dice)
        resource("dice", f"{language}.txt").write_bytes(text.encode())


if __name__ == "__main__":
    main()
