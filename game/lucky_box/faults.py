"""Why a move in Lucky Box is refused."""

from enum import StrEnum


class Fault(StrEnum):
    NOT_DRAFTING = "no-draft-now"
    NOT_BETWEEN_ROUNDS = "a-round-or-its-draft-has-begun"
    DECK_TOO_SMALL = "too-few-cards-for-another-player"
    ALREADY_OFFERED = "already-offered-cards"
    WRONG_CARD_COUNT = "wrong-number-of-cards"
    CARD_IN_PLAY = "card-already-held-or-on-offer"
    NOT_ON_OFFER = "card-not-on-offer"
    STILL_DRAFTING = "draft-not-finished"
    NUMBERS_ALREADY_DEALT = "numbers-already-dealt"
    NUMBER_DEALT_THRICE = "number-dealt-three-times"
    NO_NUMBER = "no-number-to-play"
    BONUS_WAITING = "a-bonus-is-waiting"
    MUST_MARK = "a-square-matches-the-number"
    NOT_OWN_CARD = "not-the-player's-card"
    ALREADY_MARKED = "square-already-marked"
    TOO_LITTLE_LIGHTNING = "too-little-lightning"
    LIGHTNING_NOT_IN_HAND = "lightning-not-reached-for"
    BONUS_NOT_EARNED = "bonus-not-earned"
    BONUS_DOES_NOT_FIT = "bonus-does-not-fit-the-square"
