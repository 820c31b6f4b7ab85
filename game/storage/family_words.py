"""The words that a family has agreed to count."""

from collections.abc import Iterable
from sqlite3 import Connection

from game.core.progress import Progress, counted, part, unwatched
from game.files.word_lists import parse_word
from game.storage.database import Database
from game.storage.revisions import CURRENT
from game.words.language import ALPHABET, Language, normalise


class FamilyWords:
    """One language's words. A referee that is given this sees each change at once."""

    def __init__(self, database: Database, language: Language) -> None:
        self._database = database
        self._language: Language = language

    def __contains__(self, word: object) -> bool:
        query = "SELECT 1 FROM words WHERE language = ? AND word = ? AND NOT removed"
        row = (self._language, str(word).encode(errors="replace").decode())
        return bool(self._database.read(lambda db: db.execute(query, row).fetchone()))

    def all(self) -> list[str]:
        """In the order of the language's alphabet."""
        query = "SELECT CAST(word AS TEXT) FROM words WHERE language = ? AND NOT removed"
        rows = self._database.read(lambda db: db.execute(query, [self._language]).fetchall())
        places = {ord(letter): place for place, letter in enumerate(ALPHABET[self._language])}
        return sorted((word for (word,) in rows), key=lambda word: word.translate(places))

    def add(self, word: str) -> bool:
        """Whether it is new. Raises BadInput for what dice couldn't spell."""
        return bool(self.add_all([word]))

    def add_all(self, words: Iterable[str], progress: Progress = unwatched) -> int:
        """How many are new. One bad word raises BadInput, and none is added."""
        typed = list(words)
        checked = counted(typed, len(typed), part(progress, 0, 0.3))
        rows = [(self._language, parse_word(word, self._language)) for word in checked]
        query = f"""INSERT INTO words VALUES (?, ?, {CURRENT}, 0) ON CONFLICT (language, word)
            DO UPDATE SET revision = excluded.revision, removed = 0 WHERE removed"""

        def change(db: Connection, progress: Progress) -> int:
            added = counted(rows, len(rows), progress)
            return db.executemany(query, added).rowcount

        return self._database.write_slowly(change, part(progress, 0.3, 1))

    def remove(self, word: str) -> None:
        row = (self._language, normalise(word))
        query = f"REPLACE INTO words VALUES (?, ?, {CURRENT}, 1)"
        self._database.write(lambda db: db.execute(query, row))
