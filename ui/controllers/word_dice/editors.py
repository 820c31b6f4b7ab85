"""The family's own words and dice, one word language at a time."""

from game.core.progress import Progress, unwatched
from game.word_dice.dice import DiceSet, Faces, bundled_dice
from game.word_dice.events import Options
from game.word_dice.rules import WORD_DICE
from game.words.language import Language, usual_words
from ui.controllers.pieces import own_dice, set_own_dice
from ui.controllers.services import Services
from ui.i18n import current_language


def first_options() -> Options:
    return Options(language=usual_words(current_language()))


def last_language(services: Services) -> Language:
    return services.store.settings.get(f"options.{WORD_DICE.name}", first_options()).language


class FamilyWordsController:
    def __init__(self, services: Services) -> None:
        self._store, self.language = services.store, last_language(services)

    def all(self) -> list[str]:
        return self._store.family_words(self.language).all()

    def add(self, words: list[str], progress: Progress = unwatched) -> int:
        """How many are new. Raises BadInput."""
        return self._store.family_words(self.language).add_all(words, progress)

    def remove(self, word: str) -> None:
        self._store.family_words(self.language).remove(word)


class OwnDiceController:
    def __init__(self, services: Services) -> None:
        self._store, self.language = services.store, last_language(services)

    @property
    def own(self) -> DiceSet | None:
        return own_dice(self._store, self.language)

    @property
    def spare(self) -> DiceSet | None:
        return own_dice(self._store, self.language, spare=True)

    @property
    def dice(self) -> DiceSet:
        return self.own or bundled_dice(self.language)

    def change(self, die: int, faces: Faces) -> None:
        set_own_dice(self._store, self.language, (*self.dice[:die], faces, *self.dice[die + 1 :]))

    def replace(self, dice: DiceSet | None) -> None:
        if self.own:
            set_own_dice(self._store, self.language, self.own, spare=True)
        set_own_dice(self._store, self.language, dice)
