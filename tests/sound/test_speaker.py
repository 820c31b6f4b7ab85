import socket

import pytest

from tests.systems import with_sound_server
from ui.sound import Sound, Speaker

PLAY_EVERYTHING = """
heard = []
speaker.played.connect(lambda sound, step: heard.append(sound))
speaker.warm_up()
for sound in Sound:
    speaker.play(sound)
    QTest.qWait(5)
speaker.muted = True
assert heard == list(Sound)
"""


@pytest.fixture
def speaker(qapp):
    speaker = Speaker(qapp)
    yield speaker
    speaker.muted = True
    speaker.deleteLater()


@pytest.fixture
def requests(speaker):
    seen = []
    speaker.played.connect(lambda sound, step: seen.append((sound, step)))
    return seen


@pytest.mark.parametrize("sound", Sound)
def test_a_request_is_announced_even_with_no_device(speaker, requests, sound):
    speaker.play(sound)
    assert requests == [(sound, 0)]
    assert requests[0][0] is sound


def test_a_long_chain_stays_on_its_top_note(speaker, requests):
    for step in (-1, 0, 3, 7, 8, 99):
        speaker.play(Sound.CHAIN, step)
    assert [step for _, step in requests] == [0, 0, 3, 7, 7, 7]


def test_only_the_chain_has_steps(speaker, requests):
    speaker.play(Sound.MARKER, 5)
    assert requests == [(Sound.MARKER, 0)]


def test_what_is_asked_for_while_muted_is_dropped(speaker, requests):
    speaker.muted = True
    speaker.play(Sound.FANFARE)
    speaker.muted = False
    speaker.play(Sound.TICK)
    assert requests == [(Sound.TICK, 0)]


def test_multimedia_is_not_loaded_until_a_sound_is_wanted(program):
    program("""
        speaker.muted = True
        speaker.warm_up()
        speaker.play(Sound.DIE)
        speaker.muted = False
        assert "PySide6.QtMultimedia" not in sys.modules
        speaker.warm_up()
        assert "PySide6.QtMultimedia" in sys.modules
    """)


def test_the_game_plays_on_with_no_sound_server(program):
    program(PLAY_EVERYTHING)


@with_sound_server
def test_the_game_plays_on_when_the_server_left_its_socket_behind(program, server_socket):
    with socket.socket(socket.AF_UNIX) as stale:
        stale.bind(str(server_socket))
    program(PLAY_EVERYTHING)


def test_the_game_plays_on_when_multimedia_cannot_be_imported(program):
    program('sys.modules["PySide6.QtMultimedia"] = None' + PLAY_EVERYTHING)


def test_other_warnings_are_still_shown(program):
    program(
        """
        from PySide6.QtCore import qWarning
        speaker.play(Sound.DIE)
        qWarning("something else")
        """,
        stderr="something else\n",
    )
