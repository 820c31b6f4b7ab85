"""The words that a family has agreed to count."""

from collections.abc import Iterable

from game.files.word_lists import parse_word
from game.storage.database import Database
from game.words.language import ALPHABET, Language, normalise


class FamilyWords:
    """One language's words. A referee that is given this sees each change at once."""

    def __init__(self, database: Database, language: Language) -> None:
        self._database = database
        self._language: Language = language

    def __contains__(self, word: object) -> bool:
        query = "SELECT 1 FROM words WHERE language = ? AND word = ?"
        row = (self._language, str(word).encode(errors="replace").decode())
        return bool(self._database.read(lambda db: db.execute(query, row).fetchone()))

    def all(self) -> list[str]:
        """In the order of the language's alphabet."""
        query = "SELECT CAST(word AS TEXT) FROM words WHERE language = ?"
        rows = self._database.read(lambda db: db.execute(query, [self._language]).fetchall())
        alphabet = ALPHABET[self._language]
        return sorted((word for (word,) in rows), key=lambda word: [*map(alphabet.find, word)])

    def add(self, word: str) -> bool:
        """Whether it is new. Raises BadInput for what dice couldn't spell."""
        return bool(self.add_all([word]))

    def add_all(self, words: Iterable[str]) -> int:
        """How many are new. One bad word raises BadInput, and none is added."""
        rows = [(self._language, parse_word(word, self._language)) for word in words]
        return self._database.write(
            lambda db: db.executemany("INSERT OR IGNORE INTO words VALUES (?, ?)", rows).rowcount
        )

    def remove(self, word: str) -> None:
        row = (self._language, normalise(word))
        self._database.write(
            lambda db: db.execute("DELETE FROM words WHERE language = ? AND word = ?", row)
        )
