"""Own languages and all play, as they were stored when format 2 was new."""

import shutil
from pathlib import Path

import pytest

from game.catalogue import GAMES
from game.code import code_for
from game.core import record
from game.word_dice.host.all_play.host import AllPlayHost
from game.word_dice.host.all_play.snapshot import Stage
from game.word_dice.host.host import WordDiceHost

# They are never to be made again.
SECOND = Path(__file__).with_name("format-2")


@pytest.mark.parametrize(
    ("name", "words", "scores", "winners"),
    [
        ("all-play", ["kot", "habit", "bánh mì"], (5, 8, 12), (2,)),
        ("own-words", ["Bánh-mì", "habit", "kąt"], (12, 8, 9), ()),
    ],
)
def test_the_records_open(name, words, scores, winners):
    match = record.load(SECOND / f"{name}.ktgame", GAMES)
    state = match.state
    assert ([turn.word for turn in state.turns], state.scores) == (words, scores)
    assert (state.winners, code_for(match)) == (winners, None)


@pytest.mark.parametrize("source", ["database", "backup"])
def test_every_table_is_laid_as_it_was_left(source, home, launch):
    if source == "database":
        home.mkdir()
        shutil.copy(SECOND / "all-play.sqlite3", home / "kitchen-table.sqlite3")
    store = launch()
    if source == "backup":
        store.restore(SECOND / "all-play.ktbackup")
    assert [store.players.find(name).words for name in ("Sam", "Minh")] == ["en", "other"]
    won, printed, *rest = (store.games.load(game.id) for game in reversed(store.history.page()))
    assert won.match.state.winners == (2,)
    assert WordDiceHost(printed.match, stored=printed.table).view(0).attempt.word == "khoá t"

    views = [AllPlayHost(saved.match, stored=saved.table).view(1) for saved in rest]
    # The vote was on a word that is now known, so it counts, and can still be struck.
    stages = [Stage.SCORED if stage is Stage.VOTE else stage for stage in list(Stage)[1:]]
    assert [view.stage for view in views] == stages
    settle, think, entry, reveal, vote, scored = views
    assert (settle.sand.left, think.sand.left, think.done) == (6, 48, {1})
    assert (entry.attempt.word, entry.sand.left, entry.done) == ("hab", 15, {0})
    assert [answer.turn.word for answer in reveal.answers] == ["kot", "habit"]
    assert (vote.answers[-1].turn.word, vote.scores) == ("bánh mì", (-20, 8, 12))
    assert (scored.scores, len(scored.answers)) == ((5, 8, -20), 3)
