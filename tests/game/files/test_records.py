import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.catalogue import GAMES
from game.core.errors import Cause
from game.core.players import Player, tidy_name
from game.core.record import decode, encode, load, save
from tests.game.files.saved_as import every_way, refusal
from tests.game.random_play import played
from tests.game.table import lucky_box

ROLL = {"type": "roll", "faces": list("WRZTKBAE~?")}
RECORD = {
    "format": 1,
    "game": "word-dice",
    "players": [{"name": "Łucja Żak"}],
    "options": {"language": "pl"},
    "events": [ROLL, {"type": "word", "word": "wrzątek"}],
}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


def read(text):
    return decode(text.encode(), GAMES)


def changed(**changes):
    return json.dumps(RECORD | changes)


@every_way
def test_a_record_is_the_same_however_it_was_saved(save):
    assert encode(decode(save(TEXT), GAMES)) == encode(read(TEXT))


@given(st.text(min_size=1, max_size=20).map(tidy_name).filter(bool))
@example("רام")
@example("БлЉ")
@example("ƆçƳ")
def test_no_name_makes_a_record_in_utf_8_pass_for_another_encoding(name):
    written = encode(read(changed(players=[{"name": name}], events=[], seed="K7F2-9QXA")))
    assert decode(written, GAMES).players[0].name == tidy_name(name)


def test_the_formats_own_words_may_be_in_any_case_with_stray_spaces():
    match = played(lucky_box(1), "choices")
    shouted = encode(match).decode().upper().replace('"MARK"', '" Mark "')
    again = read(shouted.replace("FALSE", "false").replace('"FORMAT":1', '"Format ":1.0'))
    assert again.events == match.events
    assert again.players[0].name == "SEAT 0"


def test_a_name_stays_as_it_was_written(tmp_path):
    name = "<b>Ola</b>'); DROP TABLE games; =1+1"
    save(tmp_path / "game.ktgame", read(changed(players=[{"name": name}])))
    assert load(tmp_path / "game.ktgame", GAMES).players[0].name == name


@pytest.mark.parametrize(
    ("text", "cause", "place", "values"),
    [
        (changed(format=7), Cause.NEWER_FORMAT, (None, None), {"found": 7, "known": 3}),
        (TEXT.replace('"game":', '"game"'), Cause.NOT_A_RECORD, (3, None), {}),
        (TEXT.replace('"game"', '"format": 2, "game"'), Cause.REPEATED, (None, None), {}),
        (changed(players=[{"name": "A"}] * 11), Cause.PLAYER_COUNT, (None, None), {"most": 10}),
        (changed(players=[{"name": "A" * 61}]), Cause.BAD_NAME, (None, None), {"most": 60}),
        (changed(players=[{"name": "A", "token": 12}]), Cause.BAD_VALUE, (None, None), {}),
        (changed(seed="\ud800"), Cause.NOT_TEXT, (None, None), {}),
        (changed(note=json.loads("[" * 32 + "]" * 32)), Cause.TOO_DEEP, (None, None), {"most": 32}),
        (changed(events=[{"type": "roll"}]), Cause.BAD_VALUE, (None, 0), {"field": "faces"}),
        (
            changed(events=[ROLL, {"type": "rename", "player": 0, "name": " "}]),
            Cause.BAD_NAME,
            (None, 1),
            {},
        ),
        (
            changed(events=[ROLL, ROLL]),
            Cause.ILLEGAL_EVENT,
            (None, 1),
            {"reason": "dice-already-thrown"},
        ),
    ],
    ids=lambda value: value if isinstance(value, Cause) else "",
)
def test_a_wrong_record_is_refused_with_its_cause_and_place(text, cause, place, values):
    error = refusal(read, text)
    assert (error.cause, (error.line, error.event)) == (cause, place)
    assert values.items() <= error.values.items()


def test_a_record_at_the_limits_opens():
    text = changed(players=[{"name": "A" * 60}], note=json.loads("[" * 31 + "]" * 31))
    assert read(text).state.scores == (20,)


def test_names_that_were_recorded_with_unseen_characters_stay_whole():
    players = [Player("\u3164"), Player("Ola"), Player("Ola\u200b")]
    assert list(decode(encode(lucky_box(players)), GAMES).players) == players
