import cmath
import io
import math
import wave
from array import array
from itertools import pairwise

import pytest

from resources import resource
from resources.recipes.sounds import make_sounds
from resources.recipes.sounds.acoustics import RATE
from ui.sound import CHAIN_STEPS, Sound

FILES = [sound.file(step) for sound in Sound for step in range(sound.steps)]
every_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def samples(content):
    with wave.open(io.BytesIO(content)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def levels(file, seconds):
    """In dB of full scale, for each stretch of that length."""
    sound, span = samples(file.read_bytes()), round(seconds * RATE)
    stretches = (sound[start : start + span] for start in range(0, len(sound), span // 2))
    return [10 * math.log10(sum(x * x for x in s) / span / 32768**2 + 1e-12) for s in stretches]


def strongest_note(file):
    """As a MIDI number."""
    sound = samples(file.read_bytes())[: RATE // 10]

    def strength(note):
        turn = math.tau * 440 * 2 ** ((note - 69) / 12) / RATE
        return abs(sum(x * cmath.exp(1j * turn * n) for n, x in enumerate(sound)))

    return max(range(48, 112), key=strength)


@pytest.fixture(scope="module")
def made():
    return make_sounds()


@pytest.mark.slow
def test_the_recipe_the_folder_and_the_speaker_have_the_same_sounds(made):
    shipped = {file.name for file in resource("sounds").iterdir()}
    assert set(made) == shipped == {file.name for file in FILES}


@every_file
@pytest.mark.slow
def test_the_recipe_makes_the_shipped_file(made, file):
    pairs = zip(samples(made[file.name]), samples(file.read_bytes()), strict=True)
    # Another maths library may round a sample the other way.
    assert max(abs(new - old) for new, old in pairs) <= 1


@every_file
def test_a_sound_starts_and_ends_without_a_click(file):
    sound = samples(file.read_bytes())
    assert max(map(abs, sound[:12] + sound[-12:])) <= 8


@every_file
def test_a_sound_is_neither_faint_nor_loud(file):
    assert -33 < max(levels(file, 0.1)) < -22
    assert max(map(abs, samples(file.read_bytes()))) < 0.6 * 32768


@pytest.mark.slow
def test_the_chain_climbs_a_major_scale():
    notes = [strongest_note(Sound.CHAIN.file(step)) for step in range(CHAIN_STEPS)]
    assert [higher - lower for lower, higher in pairwise(notes)] == [2, 2, 1, 2, 2, 2, 1]


def test_the_marker_makes_two_strokes_in_the_time_a_cross_is_drawn():
    loud = [level > -38 for level in levels(Sound.MARKER.file(), 0.02)]
    assert sum(now and not before for before, now in pairwise([False, *loud])) == 2
    assert len(samples(Sound.MARKER.file().read_bytes())) == round(0.26 * RATE)
