"""What each person has answered in the courses of puzzles, and in the scoring drills."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Final

from game.core.players import Player, is_stand_in
from game.practice.progress import Answer
from game.storage.database import Part
from game.storage.rows import course_rows, player_rows
from game.storage.rows.course_rows import GUEST, AnswerRow

_A_MOMENT: Final = 0.001


class Courses(Part):
    """All stand-in names are one guest."""

    def answers(self, course: str, name: str) -> list[Answer]:
        """The oldest first."""
        query = """SELECT CAST(puzzle AS TEXT), solved IS 1 FROM course_answers
            WHERE player = ? AND course = ? ORDER BY time"""

        def read(db: Connection) -> list[Answer]:
            player = GUEST if is_stand_in(name) else player_rows.number_of(db, name)
            return [Answer(row[0], bool(row[1])) for row in db.execute(query, (player, course))]

        return self._database.read(read)

    def answer(self, course: str, player: Player, puzzle: str, *, right: bool) -> None:
        self._add(course, player, [Answer(puzzle, right)])

    def drills(self, game: str, name: str) -> list[int]:
        """The right answers of each, the oldest first."""
        results: list[int] = []
        for number, right in self.answers(f"drill-{game}", name):
            if number == "1" or not results:
                results.append(0)
            results[-1] += right
        return results

    def add_drill(self, game: str, player: Player, answers: Sequence[bool]) -> None:
        """It is kept as a course of its own, whose puzzles are the questions' numbers."""
        numbered = [Answer(str(number), right) for number, right in enumerate(answers, 1)]
        self._add(f"drill-{game}", player, numbered)

    def _add(self, course: str, player: Player, answers: Sequence[Answer]) -> None:
        now, name = self._database.now(), "" if is_stand_in(player.name) else player.name

        def change(db: Connection) -> None:
            player_rows.attend(db, player)
            # Answers keep their order even if the clock is put back.
            query = "SELECT max(time) FROM course_answers WHERE time BETWEEN 0 AND 1e11"
            time = max(now, (db.execute(query).fetchone()[0] or 0) + _A_MOMENT)
            rows = (
                AnswerRow(name, course, time + at * _A_MOMENT, *each)
                for at, each in enumerate(answers)
            )
            course_rows.add(db, rows)

        self._database.write(change)

    def latest(self, game: str) -> list[tuple[str, str]]:
        """Each name with a course of that game, the last answered first. The guest's is empty."""
        query = """SELECT CAST(coalesce(name, '') AS TEXT), CAST(course AS TEXT)
            FROM course_answers LEFT JOIN players ON number = player WHERE course LIKE ? || '%'
            GROUP BY player, course ORDER BY max(time) DESC"""
        return self._database.read(lambda db: db.execute(query, [game]).fetchall())

    def name_the_guest(self, player: Player) -> None:
        """What was answered under no name becomes theirs."""

        def change(db: Connection) -> None:
            player_rows.hand_over_answers(db, GUEST, player_rows.attend(db, player) or GUEST)

        self._database.write(change)
