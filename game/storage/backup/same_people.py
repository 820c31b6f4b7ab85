"""Who in one set of data is who in another, whatever each has renamed, merged or removed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from sqlite3 import Connection

from msgspec.structs import replace

from game.core.players import LONGEST_NAME, Player, name_key
from game.storage import revisions
from game.storage.backup.contents import Contents
from game.storage.rows import game_rows, player_rows
from game.storage.rows.course_rows import AnswerRow
from game.storage.rows.packing import names_given
from game.storage.rows.player_rows import Person
from game.storage.rows.stored_game import StoredGame


class Names:
    """Puts their rows under our names."""

    def __init__(self, ours: dict[str, str], removed: set[str]) -> None:
        # Both by the key of their name.
        self._ours, self._removed = ours, removed

    def players(self, players: Iterable[Player]) -> list[Player]:
        return [one if one.bot else self._renamed(one) for one in players if self._stays(one.name)]

    def answers(self, rows: Iterable[AnswerRow]) -> list[AnswerRow]:
        return [replace(row, name=self._of(row.name)) for row in rows if self._stays(row.name)]

    def game(self, game: StoredGame) -> StoredGame:
        """Of two seats that have become one person, that of the name given up is a guest's."""
        seats, taken = list(game.seats), set()
        people = [(at, seat) for at, seat in enumerate(seats) if seat.remembered]
        for at, seat in sorted(
            people, key=lambda one: self._renamed(one[1].player) != one[1].player
        ):
            player = self._renamed(seat.player)
            if not self._stays(seat.player.name):
                seats[at] = replace(seat, player=player, remembered=False)
            elif player.name in taken:
                seats[at] = replace(seat, remembered=False)
            else:
                seats[at] = replace(seat, player=player)
                taken.add(player.name)
        return replace(game, seats=tuple(seats))

    def _renamed(self, player: Player) -> Player:
        return replace(player, name=self._of(player.name))

    def _of(self, name: str) -> str:
        return self._ours.get(name_key(name), name)

    def _stays(self, name: str) -> bool:
        return name_key(name) not in self._removed


@dataclass(eq=False)
class _Match:
    """One person, and the keys of the names that each side has them under."""

    person: Person
    ours: list[str] = field(default_factory=list)
    theirs: list[str] = field(default_factory=list)

    def absorb(self, other: "_Match", wins_ties: bool = False) -> None:
        both = (other.person, self.person) if wins_ties else (self.person, other.person)
        self.person = player_rows.united(*both)
        self.ours += other.ours
        self.theirs += other.theirs


def join_people(db: Connection, theirs: Contents, *, wins_ties: bool) -> tuple[Names, int]:
    """Makes our players agree with theirs. Also returns how many are new here."""
    player_rows.note_removals(db, theirs.removals)
    removals = {removal.id: removal for removal in player_rows.removals(db)}
    before = {person.key: person for person in player_rows.people(db)}
    staying: list[_Match] = []
    guests: dict[str, str] = {}
    for match in _matches(db, before, theirs, wins_ties):
        found = (removals[one] for one in match.person.ids if one in removals)
        removal = max(found, key=lambda one: one.revision, default=None)
        if removal and removal.revision > match.person.latest:
            guests |= dict.fromkeys(match.theirs, removal.name)
            for key in match.ours:
                player_rows.forget(db, player_rows.numbers_by_key(db)[key], removal.name)
        else:
            staying.append(match)
    staying = _one_to_a_name(staying, revisions.current(db), wins_ties)
    changed = [one for one in staying if [before[key] for key in one.ours] != [one.person]]
    player_rows.replace_people(db, [(match.ours, match.person) for match in changed])
    names = {key: match.person.player.name for match in staying for key in match.theirs}
    return Names(names | guests, set(guests)), sum(not match.ours for match in staying)


def _matches(
    db: Connection, ours: dict[str, Person], theirs: Contents, wins_ties: bool
) -> list[_Match]:
    """By their ids, or failing that by a seat in a game that both sides have."""
    matches = [_Match(person, ours=[key]) for key, person in ours.items()]
    our_ids = {one for person in ours.values() for one in person.ids}
    strangers = {person.key for person in theirs.people if our_ids.isdisjoint(person.ids)}
    seated: dict[str, str] = {}
    for their_key, our_key in _shared_seats(db, theirs, strangers if ours else set()):
        if their_key == our_key or their_key not in seated:
            seated[their_key] = our_key
    for person in theirs.people:
        ids, key = set(person.ids), seated.get(person.key)
        same = [one for one in matches if key in one.ours or not ids.isdisjoint(one.person.ids)]
        if not same:
            matches.append(_Match(person, theirs=[person.key]))
            continue
        for other in same[1:]:
            same[0].absorb(other)
            matches.remove(other)
        same[0].absorb(_Match(person, theirs=[person.key]), wins_ties)
    return matches


def _one_to_a_name(matches: list[_Match], revision: int, wins_ties: bool) -> list[_Match]:
    """Those of one name are one person, unless both sides know them to be two."""
    by_key: dict[str, _Match] = {}
    taken = {match.person.key for match in matches}
    for match in sorted(matches, key=lambda one: (-one.person.named, not one.ours)):
        first = by_key.setdefault(match.person.key, match)
        if first is match:
            continue
        if first.ours and first.theirs and match.ours and match.theirs:
            player = match.person.player
            numbered = (f"{player.name[: LONGEST_NAME - 3]} {number}" for number in count(2))
            name = next(one for one in numbered if name_key(one) not in taken)
            match.person = replace(match.person, player=replace(player, name=name), named=revision)
            by_key[match.person.key] = match
            taken.add(match.person.key)
        else:
            first.absorb(match, wins_ties)
    return list(by_key.values())


def _shared_seats(db: Connection, theirs: Contents, keys: set[str]) -> Iterator[tuple[str, str]]:
    """Each of those keys with the key of whoever has the same seat here."""
    their_players = {person.key for person in theirs.people}
    games_of = Counter(name_key(seat.player.name) for game in theirs.games for seat in game.seats)
    for game in theirs.games:
        if keys.isdisjoint(name_key(seat.player.name) for seat in game.seats):
            continue
        stored = game_rows.find(db, game.id) or next(game_rows.twins_of(db, game), None)
        if stored is None:
            continue
        for at, (their_seat, our_seat) in enumerate(zip(game.seats, stored.seats, strict=False)):
            key = name_key(their_seat.player.name)
            if not (key in keys and their_seat.remembered and our_seat.remembered):
                continue
            # A name changed in mid-game may be somebody else's, who took the seat over. It is a
            # correction if it has no other game there, and the old name has none at all.
            if (
                our_seat.keys & their_seat.keys
                or names_given(game.record, at) == names_given(stored.record, at)
                or (games_of[key] == 1 and not our_seat.keys & their_players)
            ):
                yield key, name_key(our_seat.player.name)
