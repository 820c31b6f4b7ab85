"""All that a phone may say. Anything else closes its connection."""

from typing import Annotated, Final

from msgspec import Meta, Struct, json

# Printable ASCII, so that it can be compared in constant time.
_Name = Annotated[str, Meta(max_length=64, pattern=r"\A[ -~]*\Z")]


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """The first on each connection, and only the first."""

    secret: _Name
    # Random, and new each time that the page is loaded. Its taps are numbered from 1.
    visit: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    token: _Name = ""
    # The phone's own, the favourite first.
    languages: Annotated[tuple[_Name, ...], Meta(max_length=8)] = ()


class Tap(_Message, frozen=True):
    """It names something that a page offered, at the step that the page was at."""

    number: Annotated[int, Meta(ge=1, le=2**31)]
    step: _Name
    key: Annotated[str, Meta(max_length=80)]
    text: Annotated[str, Meta(max_length=100)] = ""


class Ping(_Message, frozen=True):
    """A locked phone's socket can die with no sign, so the page asks whether it is heard."""


DECODER: Final[json.Decoder[Hello | Tap | Ping]] = json.Decoder(Hello | Tap | Ping)
