"""The best way to lay a word with the dice that were thrown."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from game.word_dice.dice import (
    ANY_JOKER,
    DICE,
    JOKERS,
    OGONEK,
    PLAIN,
    Faces,
    joker_letters,
    plain,
    shape,
)
from game.word_dice.scoring import WordScore, score_word
from game.words.language import WORD_LANGUAGES, Language
from game.words.other import bare


class Place(Struct, frozen=True):
    """One letter of a word, and the dice that give it."""

    letter: str
    die: int | None = None
    joker: bool = False
    turned: bool = False
    ogonek: int | None = None


class Laying(Struct, frozen=True):
    places: tuple[Place, ...]

    @property
    def word(self) -> str:
        return "".join(place.letter for place in self.places)

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(place.letter for place in self.places if place.die is None)

    def place_of(self, die: int) -> int | None:
        """Where in the word a die gives its letter, or sits as an ogonek."""
        users = (at for at, place in enumerate(self.places) if die in (place.die, place.ogonek))
        return next(users, None)

    @property
    def jokers(self) -> int:
        return sum(place.joker for place in self.places)

    @property
    def ogoneks(self) -> int:
        return sum(place.ogonek is not None for place in self.places)

    @property
    def score(self) -> WordScore:
        return score_word(len(self.places), self.ogoneks, self.jokers)


class Throw(Struct, frozen=True):
    """Ten faces, with the options that decide what they can spell."""

    faces: Faces
    language: Language = "pl"
    shared_ogonek: bool = True
    # The words are in a language with no list, and only their letters are those of `language`.
    other: bool = False

    @property
    def has_ogonek(self) -> bool:
        """Whether the language has any use for the ogonek, thrown or not."""
        return WORD_LANGUAGES[self.language].has_ogonek

    def showing(self, *faces: str) -> list[int]:
        return [die for die, face in enumerate(self.faces) if face in faces]

    def lay(self, word: str, wishes: Mapping[int, int] | None = None) -> Laying:
        """Lay as many letters as can be laid, in the way that scores best.

        `wishes` maps a letter's position to the die that the player picked for it. They only
        choose between ways that score the same.
        """
        word = bare(word) if self.other else word
        return self._lay_best(word, frozenset(wishes.items() if wishes else ()))

    # One key press has the rack, the referee and the table ask for the same word.
    @lru_cache(maxsize=64)  # noqa: B019
    def _lay_best(self, word: str, wishes: frozenset[tuple[int, int]]) -> Laying:
        picked = dict(wishes)

        def merit(laying: Laying) -> tuple[int, ...]:
            granted = sum(place.die == picked.get(at, -1) for at, place in enumerate(laying.places))
            return -len(laying.missing), laying.score.total, granted

        return max((self._lay(word, accents, picked) for accents in self._accents(word)), key=merit)

    def _accents(self, word: str) -> Iterator[Sequence[int]]:
        """The ways to hand the ogoneks out. Using one never costs a joker, so all are used."""
        ogoneks = len(self.showing(OGONEK))
        accented = [
            position
            for position, letter in enumerate(word[:DICE])
            if letter in WORD_LANGUAGES[self.language].accents
        ]
        if self.shared_ogonek and ogoneks:
            return iter([accented])
        return combinations(accented, min(ogoneks, len(accented)))

    def _lay(self, word: str, accents: Sequence[int], wishes: Mapping[int, int]) -> Laying:
        # Accents go first, as they earn points; then letters for which a letter die was picked.
        jokers = self.showing(*JOKERS)
        order = sorted(
            range(len(word)),
            key=lambda at: (at not in accents, wishes.get(at) in jokers, at not in wishes),
        )
        taken: dict[int, int] = {}
        for at in order:
            if at in accents or word[at] not in PLAIN:
                self._take_letter_die(word[at], at, wishes, taken)
        for at in sorted(order, key=lambda at: wishes.get(at) not in jokers):
            if at not in taken.values():
                self._take_joker(word, at, wishes, taken, set())

        die_at = {at: die for die, at in taken.items()}
        ogoneks = self.showing(OGONEK)
        places = []
        for at, letter in enumerate(word):
            die = die_at.get(at)
            if die is None or die in jokers:
                places.append(Place(letter, die, joker=die is not None))
                continue
            turned = self.faces[die].lower() != plain(letter)
            ogonek = ogoneks[accents.index(at) % len(ogoneks)] if at in accents else None
            places.append(Place(letter, die, turned=turned, ogonek=ogonek))
        return Laying(tuple(places))

    def _take_letter_die(
        self, letter: str, at: int, wishes: Mapping[int, int], taken: dict[int, int]
    ) -> None:
        free = [
            die
            for die, face in enumerate(self.faces)
            if face.isalpha() and die not in taken and shape(face) == shape(letter)
        ]

        def reluctance(die: int) -> tuple[bool, ...]:
            turned = self.faces[die].lower() != plain(letter)
            return die != wishes.get(at), die in wishes.values(), turned

        if free:
            taken[min(free, key=reluctance)] = at

    def _take_joker(
        self, word: str, at: int, wishes: Mapping[int, int], taken: dict[int, int], tried: set[int]
    ) -> bool:
        """Find a joker for a letter, moving another letter to a different joker if that helps."""

        def reluctance(die: int) -> tuple[bool, ...]:
            versatile = self.faces[die] == ANY_JOKER
            return die in taken, die != wishes.get(at), die in wishes.values(), versatile

        for die in sorted(self.showing(*JOKERS), key=reluctance):
            if die in tried or word[at] not in joker_letters(self.faces[die], self.language):
                continue
            tried.add(die)
            if die not in taken or self._take_joker(word, taken[die], wishes, taken, tried):
                taken[die] = at
                return True
        return False
