import codecs
import copy
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalogue import GAMES
from game.core.disk import LARGEST_FILE
from game.core.errors import BadInput
from game.core.players import Helps, Leave, Player, Rename
from game.core.record import decode, encode, load
from game.word_dice.events import Roll, Word
from tests.game.table import cases, word_dice

RECORD = {
    "format": 1,
    "game": "word-dice",
    "players": [{"name": "Łucja"}, {"name": "Robot", "bot": "expert"}],
    "events": [{"type": "roll", "faces": list("WRZTKBAE~?")}, {"type": "word", "word": "wrzątek"}],
}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


def read(**changes):
    return decode(json.dumps(RECORD | changes).encode(), GAMES)


def test_a_record_is_written_with_the_public_names():
    helps = Helps(extra_runs=1, no_clock=True, no_penalty=True, any_word=True)
    match = word_dice([Player("Ola", helps=helps, window_language="pl"), Player("R", bot="easy")])
    for event in (Roll(tuple("KOSBATRE~*")), Word("kos", voted=True), Rename(0, "A"), Leave(1)):
        match.play(event)
    assert json.loads(encode(match)) == {
        "format": 1,
        "game": "word-dice",
        "seed": "K7F2-9QXA",
        "players": [
            {
                "name": "Ola",
                "helps": {"extra_runs": 1, "no_clock": True, "no_penalty": True, "any_word": True},
                "window_language": "pl",
            },
            {"name": "R", "bot": "easy"},
        ],
        "options": {
            "language": "pl",
            "target": 100,
            "finish_round": False,
            "shared_ogonek": True,
            "penalty": 20,
            "runs": 2,
            "run_seconds": 30,
        },
        "events": [
            {"type": "roll", "faces": list("KOSBATRE~*")},
            {"type": "word", "word": "kos", "voted": True},
            {"type": "rename", "player": 0, "name": "A"},
            {"type": "leave", "player": 1},
        ],
    }


def test_a_record_without_a_seed_gets_one_for_the_chance_to_come():
    assert read().seed == read(note="the same game").seed != read(events=[]).seed


def test_unknown_keys_are_ignored_at_every_level():
    match = read(
        note="from Grandma",
        options={"music": True},
        players=[{"name": "Ola", "age": 8, "helps": {"cushion": 2}}],
        events=[event | {"at": 1.5} for event in RECORD["events"]],
    )
    assert match.state.scores == (20,)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace("wrzątek", " WRZA\u0328TEK ").replace('"W"', '"w"').encode(),
    ],
    ids=["crlf", "byte-order-mark", "utf-16-le", "utf-16-be", "case-and-decomposed"],
)
def test_a_record_saved_by_another_editor_still_opens(data):
    match = decode(data, GAMES)
    assert (match.players[0].name, match.state.scores) == ("Łucja", (20, 0))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 4}, "format 4 is from a newer"),
        ({"format": True}, "unknown format"),
        ({"format": "1"}, "unknown format"),
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"players": []}, "1 to 10 players, not 0"),
        ({"players": ["Ola"]}, r"players\[0\]"),
        ({"options": {"target": 0}}, "options.target: "),
        ({"options": {"language": "de"}}, "options.language: "),
        ({"events": [{"type": "dance"}]}, "event 0: .*dance"),
        ({"events": [{"type": "skip", "player": 0}]}, "event 0: .*skip"),
        ({"events": [{"faces": list("WRZTKBAE~?")}]}, "event 0: .*type"),
        ({"events": [{"type": "roll", "faces": list("WRZTKBAE~")}]}, "event 0: .*faces"),
        ({"events": [{"type": "roll", "faces": list("WRZTKBĄE~?")}]}, r"event 0: .*faces\[6\]"),
        ({"events": [RECORD["events"][0], {"type": "reroll", "die": -1, "face": "K"}]}, "event 1"),
        ({"events": [RECORD["events"][0], {"type": "reroll", "die": 0, "face": "K\n"}]}, "event 1"),
    ],
)
def test_a_malformed_record_is_refused_with_the_cause(changes, cause):
    with pytest.raises(BadInput, match=cause):
        read(**changes)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"[]", 'no "format"', id="a list"),
        pytest.param(TEXT[:-9].encode(), "truncated", id="cut short"),
        pytest.param(b"\x89PNG\r\n\x1a\n", "not plain text", id="a picture"),
        pytest.param(b"[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(b'{"format": ' + b"9" * 5000 + b"}", "not a game record", id="huge number"),
        pytest.param(b" " * LARGEST_FILE + TEXT.encode(), "larger than 5 MB", id="huge file"),
    ],
)
def test_a_file_that_is_no_record_is_named_with_the_cause(tmp_path, data, cause):
    path = tmp_path / "game.ktgame"
    path.write_bytes(data)
    with pytest.raises(BadInput, match=rf"game\.ktgame: .*{cause}"):
        load(path, GAMES)


@given(st.binary(max_size=30), st.integers(0, len(TEXT)), st.integers(0, 2 * len(TEXT)))
def test_any_bytes_give_a_game_or_bad_input(junk, start, length):
    data = TEXT.encode()
    for damaged in (junk, data[:start] + junk + data[start + length :]):
        with suppress(BadInput):
            encode(decode(damaged, GAMES))


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


def slots(value):
    """Every place in a JSON document, as its container and key."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@pytest.mark.parametrize("games", ["word-dice-games", "lucky-box-games"])
@pytest.mark.slow
def test_any_value_anywhere_gives_a_game_or_bad_input(games):
    whole = cases(games)[0]["record"]
    opening = whole | {"seed": "A", "events": whole["events"][:14]}

    @settings(max_examples=200)
    @given(st.integers(0, len(list(slots(opening))) - 1), json_values)
    def damage(place, value):
        record = copy.deepcopy(opening)
        container, key = list(slots(record))[place]
        container[key] = value
        with suppress(BadInput):
            match = decode(json.dumps(record).encode(), GAMES)
            assert decode(encode(match), GAMES).state.scores == match.state.scores

    damage()
