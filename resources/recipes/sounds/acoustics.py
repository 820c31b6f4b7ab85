"""What the sounds are made of: ringing bodies, noise and filters. Times are in seconds."""

import math
from collections.abc import Iterable
from random import Random
from typing import Final, NamedTuple

RATE: Final = 24_000

Samples = list[float]


class Mode(NamedTuple):
    """One way in which a body vibrates. It falls to a third or so in each `decay`."""

    hertz: float
    decay: float
    strength: float


class Luck:
    def __init__(self, purpose: str) -> None:
        self._random = Random(f"kitchen table: {purpose}")

    def between(self, low: float, high: float) -> float:
        # Python promises the same sequence in every version for `random()` alone.
        return low + (high - low) * self._random.random()

    def noise(self, seconds: float) -> Samples:
        return [self.between(-1, 1) for _ in range(frames(seconds))]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def silence(seconds: float) -> Samples:
    return [0.0] * frames(seconds)


def add(track: Samples, sound: Samples, at: float = 0, gain: float = 1) -> None:
    """Mixes a sound in, as far as the track goes."""
    for place, x in zip(range(frames(at), len(track)), sound, strict=False):
        track[place] += x * gain


def swell(progress: float) -> float:
    """From 0 to 1 with no corner at either end, for a corner is heard as a click."""
    return math.sin(math.pi / 2 * min(max(progress, 0), 1)) ** 2


def arch(progress: float, peak: float) -> float:
    """From 0 up to 1 at `peak`, and back to 0 at the end."""
    return swell(progress / peak) * swell((1 - progress) / (1 - peak))


def shaped(sound: Samples, peak: float) -> Samples:
    return [x * arch(n / len(sound), peak) for n, x in enumerate(sound)]


def strike(modes: Iterable[Mode], contact: float) -> Samples:
    """A body rung by one blow. The softer the blow, the longer its contact and the duller it is."""
    push = shaped([1.0] * max(frames(contact), 2), 0.5)
    body = list(modes)
    ring = silence(contact + 8 * max(mode.decay for mode in body))
    force = push + [0.0] * (len(ring) - len(push))
    for hertz, decay, strength in body:
        angle, kept = math.tau * hertz / RATE, math.exp(-1 / (decay * RATE))
        response = _filter(
            force, (math.sin(angle), 0, 0), (1, -2 * kept * math.cos(angle), kept**2)
        )
        add(ring, response, gain=strength / sum(push))
    return ring


def room(sound: Samples, wet: float) -> Samples:
    """With the first echoes of a small, furnished room."""
    heard, dull = list(sound), low_pass(sound, 2500)
    for order, delay in enumerate((0.0071, 0.0113, 0.0173, 0.0239, 0.0317, 0.0431, 0.0569)):
        add(heard, dull, delay, wet * (-0.7) ** order)
    return heard


def low_pass(sound: Samples, hertz: float) -> Samples:
    cosine, _, poles = _tuning(hertz, math.sqrt(0.5))
    return _filter(sound, ((1 - cosine) / 2, 1 - cosine, (1 - cosine) / 2), poles)


def high_pass(sound: Samples, hertz: float) -> Samples:
    cosine, _, poles = _tuning(hertz, math.sqrt(0.5))
    return _filter(sound, ((1 + cosine) / 2, -1 - cosine, (1 + cosine) / 2), poles)


def band_pass(sound: Samples, hertz: float, sharpness: float) -> Samples:
    _, width, poles = _tuning(hertz, sharpness)
    return _filter(sound, (width, 0, -width), poles)


_Terms = tuple[float, float, float]


def _tuning(hertz: float, sharpness: float) -> tuple[float, float, _Terms]:
    angle = math.tau * hertz / RATE
    cosine, width = math.cos(angle), math.sin(angle) / (2 * sharpness)
    return cosine, width, (1 + width, -2 * cosine, 1 - width)


def _filter(sound: Samples, zeros: _Terms, poles: _Terms) -> Samples:
    """A biquad."""
    (b0, b1, b2), (a0, a1, a2) = zeros, poles
    x1 = x2 = y1 = y2 = 0.0
    filtered = []
    for x in sound:
        y = (b0 * x + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2) / a0
        x1, x2, y1, y2 = x, x1, y, y1
        filtered.append(y)
    return filtered
