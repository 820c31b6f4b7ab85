"""Synthesises every sound of the game: `python -m resources.recipes.sounds`."""

import io
import math
import struct
import wave
from itertools import accumulate
from typing import Final

from resources.recipes.sounds import things, tunes
from resources.recipes.sounds.acoustics import RATE, Samples, frames, high_pass, low_pass, swell

# Of the loudest tenth of a second, about as long as the ear gathers a sound, in dB of full scale.
LOUDNESS: Final = -24
# What is heard over and over stands this many dB back.
SOFTER: Final = {"tick": 7, "die": 4, "flip": 4, "marker": 4, "eraser": 5, "refused": 2}


def make_sounds() -> dict[str, bytes]:
    """WAV files by name."""
    takes = {
        "rattle": things.rattle(),
        "die": things.die(),
        "flip": things.flip(),
        "marker": things.marker(),
        "eraser": things.eraser(),
        "tick": tunes.tick(),
        "time_up": tunes.time_up(),
        "good": tunes.good(),
        "refused": tunes.refused(),
        "fanfare": tunes.fanfare(),
        **{f"chain_{step}": tunes.chain(step) for step in range(len(tunes.SCALE))},
    }
    return {
        f"{name}.wav": _as_wav(_finished(take, LOUDNESS - SOFTER.get(name, 0)))
        for name, take in takes.items()
    }


def _finished(take: Samples, decibels: float) -> Samples:
    """Without rumble or hiss, silent at both ends, and as loud as asked."""
    warm = low_pass(high_pass(take, 70), 6500)
    rise, fall, last = frames(0.002), len(warm) // 8, len(warm) - 1
    faded = [x * swell(n / rise) * swell((last - n) / fall) for n, x in enumerate(warm)]
    gain = 10 ** (decibels / 20) / _loudness(faded)
    return [x * gain for x in faded]


def _loudness(samples: Samples) -> float:
    # Bass counts for little: a laptop can hardly play it.
    energy = [0.0, *accumulate(x * x for x in high_pass(samples, 250))]
    span = frames(0.1)
    most = max(end - start for start, end in zip(energy, energy[span:], strict=False))
    return math.sqrt(most / span)


def _as_wav(samples: Samples) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # A sample out of range raises here instead of clipping. `wave` sees to the byte order.
        file.writeframes(struct.pack(f"{len(samples)}h", *(round(x * 32767) for x in samples)))
    return content.getvalue()
