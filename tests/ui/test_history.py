"""History, the leaderboard, and the remembered players."""

import json

import pytest

from game.catalogue import GAMES
from game.core import record
from game.core.players import Player
from game.word_dice.events import Roll, Word
from tests.game import table
from ui.views.results.history import History


def win(family, *names):
    """The first name wins with 5 points."""
    match = table.word_dice([Player(name) for name in names], target=5)
    match.play(Roll(tuple("SKBDFGOE~?")))
    match.play(Word("kos"))
    return family.store.games.start(match)


def entries(family):
    return [(row.entry.title, str(row.entry.detail)) for row in family.screen.list.rows]


def test_history_filters_by_game_and_by_player(family):
    win(family, "Ola", "Jan")
    win(family, "Minh", "Jan")
    family.store.games.start(table.lucky_box([Player("Ola")]))
    family.click("History")
    assert [detail for _, detail in entries(family)] == ["Ola 0", "Minh 5 · Jan 0", "Ola 5 · Jan 0"]
    family.click("Player: everyone", "Ola: Choose")
    assert len(entries(family)) == 2
    family.click("Game: Word Dice")
    assert [detail for _, detail in entries(family)] == ["Ola 5 · Jan 0"]


def test_deleting_can_be_undone(family):
    win(family, "Ola")
    win(family, "Jan")
    family.click("History")
    before = entries(family)
    family.double_click(family.screen.list.rows[0].buttons[-1])
    assert entries(family) == before[1:]
    family.click(family.screen.list.rows[0].buttons[-1])
    family.restart()
    family.click("History", "Undo delete", "Undo delete")
    assert entries(family) == before


@pytest.mark.parametrize("name", ["word-dice-games", "lucky-box-games"])
def test_a_game_is_stepped_through_on_the_real_table_and_stays_as_it_was(family, name):
    case = next(each for each in table.cases(name) if len(each["record"]["players"]) == 2)
    match = record.decode(json.dumps(case["record"]).encode(), GAMES)
    game_id = family.store.games.start(match)
    family.click("History")
    family.click(family.screen.list.rows[0].buttons[1], "Step through")
    moves = [e for e in case["record"]["events"] if e["type"] not in ("offer", "numbers")]
    headlines = [family.screen.headline.text()]
    for _ in moves[1:]:
        family.press("Return")
        headlines.append(family.screen.headline.text())
    assert f"Move {len(moves)} of {len(moves)}" in family.text
    assert list(family.game.match.state.scores) == case["result"]["scores"]
    for headline in reversed(headlines[-12:-1]):
        family.click("Previous move")
        assert family.screen.headline.text() == headline
    family.press("Home")
    family.wait(999)
    assert family.screen.headline.text() == headlines[0]
    family.press("Escape", "Escape")
    assert isinstance(family.screen, History)
    assert family.store.games.load(game_id).match.events == match.events


def test_nothing_can_be_played_in_a_review(family):
    family.lucky_box([], "123456789")
    family.click(family.square(0, 0), "Done", family.square(0, 1), "Back", "History")
    family.click(family.screen.list.rows[0].buttons[1], "Next move")
    assert family.screen.headline.text() == "Seat 0 marks 1"
    family.click(family.square(0, 0), family.square(1, 0))
    family.press("Backspace")
    assert [set(card.held.marks) for card in family.screen.one_hand.hand.cards] == [
        {0},
        set(),
        set(),
    ]


def test_stepping_through_gives_away_no_throw_or_number_that_is_still_in_play(family):
    family.word_dice("SKBDFGOE~?")
    family.lucky_box([], "123456789", players=2, round_by_round=True)
    family.click("Show my numbers")
    family.click(family.square(0, 0), "Done", "Back", "History")
    family.click(family.screen.list.rows[1].buttons[1])
    assert "no finished move" in family.text
    family.click("OK")
    family.click(family.screen.list.rows[0].buttons[1])
    family.press("End")
    assert "keeps the ticked cards" in family.text


def test_a_rematch_of_an_old_game_seats_the_players_as_they_are_today(family):
    game_id = win(family, "Ola", "Jan")
    family.store.players.remember(Player("Ola", window_language="vi"))
    family.app.open_game(game_id)
    family.click("Rematch")
    assert family.game.match.players[1] == Player("Ola", window_language="vi")


def test_the_leaderboard_follows_a_rename_a_merge_and_a_removal(family):
    def leaderboard():
        family.window.go_home()
        family.click("History", "Leaderboard")
        titles = [f"{row.entry.title} · {row.entry.figure}" for row in family.screen.list.rows]
        family.window.go_home()
        family.click("More", "Players")
        return titles

    for names in (("Ola", "Jan"), ("Olka", "Jan"), ("Olka", "Jan"), ("Jan", "Ola")):
        win(family, *names)
    assert leaderboard() == ["1. Olka · 2 wins", "2. Jan · 1 win", "2. Ola · 1 win"]
    family.click("Olka: Rename")
    family.type("ola")
    family.press("Return")
    assert "use Merge" in family.text
    family.click("Cancel", "Olka: Merge", "Ola: Choose", "Merge", "Ola: Rename")
    family.type("'); --<b>&Ola")
    family.press("Return")
    assert leaderboard() == ["1. '); --<b>&Ola · 3 wins", "2. Jan · 1 win"]
    family.click("Jan: Remove", "Remove")
    assert leaderboard() == ["1. '); --<b>&Ola · 3 wins"]
    assert family.store.history.count() == 4
