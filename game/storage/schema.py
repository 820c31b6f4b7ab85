"""The tables, and the steps that bring an older database up to date."""

from sqlite3 import Connection
from typing import Final

from game.storage.faults import Damaged, NewerRelease

APPLICATION_ID: Final = int.from_bytes(b"KTbl", "big")

_FIRST: Final = """
CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE words (language TEXT, word TEXT, PRIMARY KEY (language, word)) WITHOUT ROWID;

CREATE TABLE players (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    profile BLOB NOT NULL
);
CREATE TABLE last_tables (
    solo INTEGER,
    seat INTEGER,
    game_id TEXT NOT NULL,
    player INTEGER REFERENCES players ON DELETE CASCADE,
    profile BLOB NOT NULL,
    PRIMARY KEY (solo, seat)
) WITHOUT ROWID;

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    rules TEXT NOT NULL,
    started REAL NOT NULL,
    played REAL NOT NULL,
    finished INTEGER NOT NULL,
    deleted REAL,
    fingerprint BLOB NOT NULL,
    origin BLOB
);
CREATE INDEX games_by_time ON games (played) WHERE deleted IS NULL;
CREATE INDEX games_by_rules ON games (rules, played) WHERE deleted IS NULL;
CREATE INDEX games_open ON games (finished, played) WHERE deleted IS NULL AND finished = 0;
CREATE INDEX games_deleted ON games (deleted) WHERE deleted IS NOT NULL;
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_by_origin ON games (origin) WHERE origin IS NOT NULL;

-- Apart from games, so that lists read no record and the sand rewrites none.
CREATE TABLE records (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, data BLOB);
CREATE TABLE tables (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, data BLOB);

-- The columns from rules on repeat the game's, so that one index answers each question.
-- contest is 0 while the game is open, then 1 if it was solo, or 2.
CREATE TABLE seats (
    game INTEGER REFERENCES games ON DELETE CASCADE,
    seat INTEGER,
    player INTEGER REFERENCES players,
    recorded TEXT NOT NULL,
    name TEXT NOT NULL,
    profile BLOB NOT NULL,
    score INTEGER NOT NULL,
    won INTEGER NOT NULL,
    gone INTEGER NOT NULL,
    rules TEXT NOT NULL,
    played REAL NOT NULL,
    contest INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_time ON seats (player, shown, played);
CREATE INDEX seats_by_rules ON seats (player, shown, rules, played);
CREATE INDEX seats_by_score ON seats (player, shown, rules, contest, score);

-- Running counts of the games that aren't deleted. Player 0 is everybody.
CREATE TABLE tallies (
    player INTEGER,
    rules TEXT,
    contest INTEGER,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, rules, contest)
) WITHOUT ROWID;
CREATE VIEW tally AS SELECT * FROM tallies;
CREATE TRIGGER tally_added INSTEAD OF INSERT ON tally BEGIN
    INSERT INTO tallies SELECT new.player, new.rules, new.contest, new.games, new.wins
    WHERE new.player IS NOT NULL AND new.games != 0
    ON CONFLICT (player, rules, contest)
    DO UPDATE SET games = games + excluded.games, wins = wins + excluded.wins;
END;
CREATE TRIGGER seat_added AFTER INSERT ON seats BEGIN
    INSERT INTO tally VALUES (new.player, new.rules, new.contest, new.shown, new.won);
    INSERT INTO tally VALUES (0, new.rules, new.contest, new.shown * (new.seat = 0), 0);
END;
CREATE TRIGGER seat_removed AFTER DELETE ON seats BEGIN
    INSERT INTO tally VALUES (old.player, old.rules, old.contest, -old.shown, -old.won);
    INSERT INTO tally VALUES (0, old.rules, old.contest, -old.shown * (old.seat = 0), 0);
END;
CREATE TRIGGER seat_changed AFTER UPDATE ON seats BEGIN
    INSERT INTO tally VALUES (old.player, old.rules, old.contest, -old.shown, -old.won);
    INSERT INTO tally VALUES (0, old.rules, old.contest, -old.shown * (old.seat = 0), 0);
    INSERT INTO tally VALUES (new.player, new.rules, new.contest, new.shown, new.won);
    INSERT INTO tally VALUES (0, new.rules, new.contest, new.shown * (new.seat = 0), 0);
END;
"""

_PRACTICE: Final = """
-- A seat's hinted repeats the game's. Its contest is 3 if a computer finished the game in it.
ALTER TABLE games ADD hinted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD hinted INTEGER NOT NULL DEFAULT 0;
DROP INDEX seats_by_score;
CREATE INDEX seats_by_score ON seats (player, shown, rules, contest, hinted, score);

CREATE TABLE solos (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    rules TEXT NOT NULL,
    terms TEXT NOT NULL,
    standard INTEGER NOT NULL,
    language TEXT,
    day TEXT,
    merit INTEGER
);
CREATE INDEX solos_by_day ON solos (rules, day) WHERE day IS NOT NULL;
CREATE INDEX solos_by_terms ON solos (terms, merit);
CREATE INDEX solos_by_merit ON solos (rules, standard, merit);

-- What a review found, while the game had this fingerprint.
CREATE TABLE shares (
    game INTEGER REFERENCES games ON DELETE CASCADE,
    seat INTEGER,
    fingerprint BLOB NOT NULL,
    share REAL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;

-- No foreign key: a restored puzzle's game may be here under another id.
CREATE TABLE puzzles (
    id TEXT NOT NULL UNIQUE,
    rules TEXT NOT NULL,
    game_id TEXT NOT NULL,
    record BLOB NOT NULL,
    due INTEGER,
    solved INTEGER NOT NULL,
    answers INTEGER NOT NULL
);
CREATE INDEX puzzles_by_day ON puzzles (rules, due);
CREATE INDEX puzzles_by_game ON puzzles (game_id);
CREATE TRIGGER game_purged AFTER DELETE ON games BEGIN
    DELETE FROM puzzles WHERE game_id = old.id;
END;
"""

_REVISIONS: Final = """
-- One row, which counts the changes ever made. A game bears the count at its last change.
CREATE TABLE revision (one INTEGER PRIMARY KEY, number INTEGER);
ALTER TABLE games ADD revision INTEGER NOT NULL DEFAULT 0;

-- Games that were removed for good, so that no older copy brings them back.
CREATE TABLE purged (id TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID;
"""

_PERSONAL: Final = """
-- Until now the family had one daily deal and one streak, so those days count for everybody.
ALTER TABLE solos ADD shared INTEGER NOT NULL DEFAULT 1;

-- Repeats the merit of a solo game with the usual options, for the leaderboard.
ALTER TABLE seats ADD solo_merit INTEGER;
UPDATE seats SET solo_merit = (SELECT merit FROM solos WHERE solos.game = seats.game)
WHERE game IN (SELECT game FROM solos WHERE standard = 1);
CREATE INDEX seats_by_merit ON seats (player, shown, rules, solo_merit)
WHERE solo_merit IS NOT NULL;
"""

_HABITS: Final = """
-- JSON: the points that each habit lost. A row without it is worked out afresh.
ALTER TABLE shares ADD habits BLOB;
"""

_COURSES: Final = """
-- Every answer to a puzzle of a course. No foreign key: player 0 is whoever gave no name.
CREATE TABLE course_answers (
    player INTEGER,
    course TEXT,
    time REAL,
    puzzle TEXT,
    solved INTEGER NOT NULL,
    PRIMARY KEY (player, course, time, puzzle)
) WITHOUT ROWID;
"""

_RUNS: Final = """
-- The run of the last change, and how far each run has been seen, here or through a copy.
ALTER TABLE revision ADD run TEXT NOT NULL DEFAULT '';
CREATE TABLE runs (id TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID;

-- The other new columns are revisions of last changes: see Stamps and Person.
ALTER TABLE games ADD run TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD moved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD deletion INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD ids TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD named INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD changed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD attended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE last_tables ADD revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE words ADD revision INTEGER NOT NULL DEFAULT 0;

-- What is removed leaves a trace, so that no older copy brings it back.
ALTER TABLE words ADD removed INTEGER NOT NULL DEFAULT 0;
CREATE TABLE removed_players (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL
) WITHOUT ROWID;
"""

# A database's version is how many of these it has had. Add steps, and never edit a released one.
STEPS: Final = [_FIRST, _PRACTICE, _REVISIONS, _PERSONAL, _HABITS, _COURSES, _RUNS]
WITH_REVISIONS: Final = STEPS.index(_REVISIONS) + 1


def version(db: Connection) -> int:
    """Raises unless this release can use the database."""
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (found,) = db.execute("PRAGMA user_version").fetchone()
    if application == APPLICATION_ID and found > len(STEPS):
        raise NewerRelease(found)
    if application != APPLICATION_ID or found < 1 or not outline(db):
        raise Damaged("not a Kitchen Table database")
    return int(found)


def outline(db: Connection) -> set[tuple[str, str]]:
    return set(db.execute("SELECT name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"))


def migrate(db: Connection, since: int) -> None:
    """Takes all the steps or none."""
    if since < len(STEPS):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(STEPS)}"
        with db:
            db.executescript(f"BEGIN IMMEDIATE; {';'.join(STEPS[since:])}; {stamp}")
