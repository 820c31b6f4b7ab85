"""The game's own signals. All are in C major, so any that overlap agree."""

import math
from typing import Final

from resources.recipes.sounds.acoustics import (
    RATE,
    Mode,
    Samples,
    add,
    frames,
    room,
    silence,
    strike,
    swell,
)

# Notes are MIDI numbers.
C4, E4, G4, C5, E5, G5, C6 = 60, 64, 67, 72, 76, 79, 84
SCALE: Final = (0, 2, 4, 5, 7, 9, 11, 12)


def tick() -> Samples:
    """A small wood block."""
    track = silence(0.12)
    block = (Mode(_hertz(G5), 0.012, 1), Mode(1830, 0.006, 0.45), Mode(3100, 0.003, 0.25))
    add(track, strike(block, 0.0005), 0.003)
    return room(track, 0.1)


def time_up() -> Samples:
    """Two chimes, falling like a doorbell's."""
    track = silence(1.3)
    add(track, _chime(G5), 0.003, 0.8)
    add(track, _chime(C5), 0.22)
    return track


def good() -> Samples:
    track = silence(0.6)
    for at, note, force in ((0.003, C5, 0.7), (0.07, E5, 0.8), (0.14, G5, 1.0)):
        add(track, _marimba(note, 0.11), at, force)
    return track


def refused() -> Samples:
    """Two low, damped notes: a shake of the head rather than a buzzer."""
    track = silence(0.38)
    add(track, _marimba(G4, 0.04), 0.003, 0.8)
    add(track, _marimba(E4, 0.055), 0.125)
    return track


def chain(step: int) -> Samples:
    track = silence(0.42)
    add(track, _marimba(C5 + SCALE[step], 0.09), 0.003)
    return track


def fanfare() -> Samples:
    """A bugle call that opens into a chord."""
    track = silence(1.8)
    call = ((0, G4, 0.11), (0.13, C5, 0.11), (0.26, E5, 0.11), (0.39, G5, 0.2), (0.65, E5, 0.11))
    for at, note, seconds in call:
        add(track, _horn(note, seconds), at, 0.9)
    for late, (note, force) in enumerate(((G5, 0.75), (E5, 0.45), (C5, 0.45), (C4, 0.45))):
        add(track, _horn(note, 0.6), 0.78 + 0.006 * late, force)
    add(track, _chime(C6), 0.78, 0.5)
    return room(track, 0.12)


def _hertz(note: int) -> float:
    return 440 * math.pow(2, (note - 69) / 12)


def _marimba(note: int, decay: float) -> Samples:
    """Its bars are carved so that the overtones are 4 and 10 times the note."""
    pitch = _hertz(note)
    bar = (
        Mode(pitch, decay, 1),
        Mode(4 * pitch, decay / 3, 0.5),
        Mode(10 * pitch, decay / 10, 0.3),
    )
    # A harder mallet for a higher bar keeps the tone even.
    return strike(bar, 0.3 / pitch)


def _chime(note: int) -> Samples:
    """A plain metal bar. It is never quite true, so its note splits in two and shimmers."""
    pitch = _hertz(note)
    bar = (
        Mode(pitch, 0.3, 0.75),
        Mode(pitch + 2.5, 0.3, 0.25),
        Mode(2.756 * pitch, 0.14, 0.35),
        Mode(5.404 * pitch, 0.05, 0.2),
    )
    return strike(bar, 0.25 / pitch)


def _horn(note: int, seconds: float) -> Samples:
    """Brass grows brighter as it grows louder, and the lips reach each note from below."""
    release, pitch = 0.05 + 0.4 * seconds, _hertz(note)
    # Higher notes have fewer overtones to spare before they turn shrill.
    brightness = math.exp(-pitch / 1100)
    phase, tone = 0.0, []
    for n in range(frames(seconds + release)):
        now = n / RATE
        breath = swell(now / 0.03) * swell((seconds + release - now) / release) * math.exp(-now / 2)
        scoop = 0.02 * math.exp(-now / 0.02)
        vibrato = 0.003 * swell(now / 0.5) * math.sin(math.tau * 5.3 * now)
        phase += math.tau * pitch * (1 - scoop + vibrato) / RATE
        rolloff = brightness * (0.4 + 0.6 * breath)
        tone.append(breath * sum(rolloff**k * math.sin((k + 1) * phase) for k in range(10)))
    return tone
