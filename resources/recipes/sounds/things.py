"""Things on the table: dice, a leather cup, a card, a felt marker and a cloth."""

from collections.abc import Iterable
from typing import Final

from resources.recipes.sounds.acoustics import (
    Luck,
    Mode,
    Samples,
    add,
    band_pass,
    low_pass,
    room,
    shaped,
    silence,
    strike,
)

_TABLE: Final = (
    Mode(185, 0.020, 0.30),
    Mode(310, 0.016, 0.45),
    Mode(470, 0.012, 0.60),
    Mode(730, 0.009, 0.65),
    Mode(1090, 0.007, 0.70),
    Mode(1570, 0.005, 0.70),
    Mode(2210, 0.004, 0.60),
)
# A die's own modes are too high to hear. Its clack is the air it jolts, and dies at once.
_CLACK: Final = (Mode(2500, 0.0028, 1.0), Mode(3400, 0.0020, 1.0), Mode(4900, 0.0012, 0.8))
# Leather hardly rings. The upper two are the air in a cup 10 cm deep.
_CUP: Final = (
    Mode(240, 0.009, 0.7),
    Mode(420, 0.007, 0.9),
    Mode(830, 0.006, 0.8),
    Mode(2500, 0.002, 0.4),
)
_CARD: Final = (Mode(380, 0.006, 0.6), Mode(950, 0.004, 0.8), Mode(2100, 0.002, 1.0))

_DICE: Final = 7
_SHAKES: Final = ((0.01, 0.65), (0.15, 1.0), (0.28, 0.8), (0.41, 1.0))
_POURED: Final = 0.58


def rattle() -> Samples:
    luck, cup = Luck("rattle"), silence(1.1)
    # Each time the hand turns back, the dice hit the leather and then each other.
    for turn, vigour in _SHAKES:
        for _ in range(_DICE):
            at, force = turn + luck.between(0, 0.055), vigour * luck.between(0.3, 1)
            add(cup, _hit(luck, _CUP, 0.0008), at, 0.6 * force)
            for _ in range(2):
                at += luck.between(0.004, 0.04)
                force *= luck.between(0.5, 0.9)
                add(cup, _hit(luck, _CLACK, 0.0002), at, force)
    # A hand is over the mouth of the cup.
    track = low_pass(cup, 3200)
    for place in range(_DICE):
        at = _POURED + 0.02 * place + luck.between(0, 0.018)
        add(track, _landing(luck), at, luck.between(0.6, 1.1))
    return room(track, 0.16)


def die() -> Samples:
    track = silence(0.34)
    add(track, _landing(Luck("die")), 0.003)
    return room(track, 0.16)


def flip() -> Samples:
    """The edge snaps off the thumb, the card fans the air, and it falls flat."""
    luck, track = Luck("flip"), silence(0.24)
    add(track, _hit(luck, _CARD, 0.0003), 0.003, 0.3)
    add(track, _rub(luck, 0.04, 3000, peak=0.15), 0.003, 0.5)
    add(track, shaped(band_pass(luck.noise(0.13), 1100, 0.8), 0.75), 0.01, 0.4)
    add(track, _hit(luck, _CARD, 0.0005), 0.125, 0.6)
    add(track, _hit(luck, _TABLE, 0.002), 0.129, 0.3)
    add(track, _rub(luck, 0.05, 2000, peak=0.08), 0.125, 0.8)
    return room(track, 0.12)


def marker() -> Samples:
    """The two strokes of a cross, the second a little quicker and so higher."""
    luck, track = Luck("marker"), silence(0.26)
    for at, seconds, hertz in ((0.003, 0.115, 1600), (0.135, 0.11, 2000)):
        add(track, _hit(luck, _TABLE, 0.003), at, 0.15)
        add(track, _rub(luck, seconds, hertz, peak=0.35), at)
        # Damp felt sticks and slips nearly in time, which is the hint of a squeak.
        add(track, shaped(band_pass(luck.noise(seconds), 0.8 * hertz, 18), 0.5), at, 1.3)
    return low_pass(track, 4500)


def eraser() -> Samples:
    """A cloth goes to, fro and to again."""
    luck, track = Luck("eraser"), silence(0.46)
    for at, hertz, force in ((0, 900, 0.9), (0.135, 1200, 1.0), (0.27, 850, 0.7)):
        add(track, _rub(luck, 0.18, hertz, peak=0.45), at, force)
    return low_pass(track, 3000)


def _landing(luck: Luck) -> Samples:
    """A die bounces lower and sooner each time, and then rocks flat."""
    track = silence(0.4)
    at, flight, force = 0.0, luck.between(0.07, 0.1), 1.0
    for _ in range(8):
        # On a corner or on a face: no two bounces of a cube are alike.
        blow = force * luck.between(0.65, 1)
        add(track, _hit(luck, _TABLE, luck.between(0.0003, 0.0006)), at, 0.6 * blow)
        add(track, _hit(luck, _CLACK, 0.0002), at, 0.7 * blow)
        at += flight
        flight *= luck.between(0.58, 0.76)
        force *= 0.72
    return track


def _hit(luck: Luck, body: Iterable[Mode], contact: float) -> Samples:
    """Each blow falls on a new spot, which favours other modes."""
    modes = [
        Mode(hertz * luck.between(0.9, 1.1), decay, strength * luck.between(0.4, 1))
        for hertz, decay, strength in body
    ]
    return strike(modes, contact)


def _rub(luck: Luck, seconds: float, hertz: float, peak: float) -> Samples:
    """Friction: countless fibres let go, more of them where the surface is rough."""
    grain = low_pass(luck.noise(seconds), 180)
    hiss = band_pass(luck.noise(seconds), hertz, 1.1)
    return shaped([x * (1 + 4 * rough) for x, rough in zip(hiss, grain, strict=True)], peak)
