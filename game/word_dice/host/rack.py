"""The word that a player is putting together."""

from msgspec import Struct

from game.word_dice.dice import PLAIN, joker_letters, plain, shape
from game.word_dice.laying import Laying, Throw
from game.words.language import ALPHABET


class Tile(Struct, frozen=True, omit_defaults=True):
    letter: str
    # The die that the player picked, or that the letter last had.
    wish: int | None = None
    # In a language with no list: the letter with its marks, and any space or hyphen after it.
    typed: str = ""

    @property
    def text(self) -> str:
        return self.typed or self.letter


class Rack(Struct, frozen=True):
    tiles: tuple[Tile, ...] = ()
    caret: int = 0

    @property
    def word(self) -> str:
        return "".join(tile.letter for tile in self.tiles)

    @property
    def text(self) -> str:
        """The word as it was typed."""
        return "".join(tile.text for tile in self.tiles)

    def lay(self, throw: Throw) -> Laying:
        wishes = {at: tile.wish for at, tile in enumerate(self.tiles) if tile.wish is not None}
        return throw.lay(self.word, wishes)

    def settled(self, throw: Throw) -> "Rack":
        """Remember each letter's die, so that dice don't swap places for no gain."""
        laid = zip(self.tiles, self.lay(throw).places, strict=False)
        return Rack(tuple(Tile(at.letter, at.die, tile.typed) for tile, at in laid), self.caret)

    def with_caret(self, at: int) -> "Rack":
        return Rack(self.tiles, max(0, min(at, len(self.tiles))))

    def inserted(self, tile: Tile, at: int | None = None) -> "Rack":
        tiles = (*self.tiles[: self.caret if at is None else at], tile)
        after = self.tiles[len(tiles) - 1 :]
        # After a drop, typing goes on at the end.
        return Rack(tiles + after, len(tiles) if at is None else len(self.tiles) + 1)

    def removed(self, at: int) -> "Rack":
        if not 0 <= at < len(self.tiles):
            return self
        return Rack(self.tiles[:at] + self.tiles[at + 1 :], self.caret - (at < self.caret))

    def moved(self, at: int, to: int) -> "Rack":
        return self.removed(at).inserted(self.tiles[at], to)

    def changed(self, at: int, letter: str, typed: str = "") -> "Rack":
        tile = Tile(letter, self.tiles[at].wish, typed)
        return Rack((*self.tiles[:at], tile, *self.tiles[at + 1 :]), self.caret)

    def other_letters(self, throw: Throw, at: int) -> str:
        """What else the die at a place could give: turned, with the ogonek, or as a joker."""
        laying = self.lay(throw)
        place = laying.places[at]
        if place.die is None:
            return ""
        others = [letter for letter in ALPHABET[throw.language] if letter != place.letter]
        if place.joker:
            allowed = joker_letters(throw.faces[place.die], throw.language)
            return "".join(letter for letter in others if letter in allowed)
        return "".join(
            letter
            for letter in others
            if shape(letter) == shape(place.letter)
            and _shortfall(self.changed(at, letter).lay(throw)) <= _shortfall(laying)
        )


def next_accent(letter: str) -> str:
    """The letter after it in the ring of its plain and accented forms: z, ż, ź, z."""
    ring = [plain(letter), *(accented for accented in PLAIN if PLAIN[accented] == plain(letter))]
    return ring[(ring.index(letter) + 1) % len(ring)]


def _shortfall(laying: Laying) -> int:
    return sum(place.joker or place.die is None for place in laying.places)
