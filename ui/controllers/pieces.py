"""The family's own dice and deck, as they are kept in the settings."""

from game.lucky_box.cards import Deck
from game.storage.store import Store
from game.word_dice.dice import DiceSet
from game.word_dice.events import Options
from game.words.language import Language


def own_dice(store: Store, language: Language) -> DiceSet | None:
    # Read as options, which check the number of dice and their faces.
    return store.settings.get(f"dice.{language}", Options()).dice


def set_own_dice(store: Store, language: Language, dice: DiceSet | None) -> None:
    store.settings.set(f"dice.{language}", {"dice": dice})


def own_deck(store: Store) -> Deck | None:
    deck: Deck | None = store.settings.get("deck", None, Deck | None)
    return deck or None


def set_own_deck(store: Store, deck: Deck | None) -> None:
    store.settings.set("deck", deck)
