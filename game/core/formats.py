"""Which format a record needs. It says the lowest that can hold it, so older programs open it.

A Struct in a record (options, a player, an event) declares what the first format lacked:

    class Join(Struct, frozen=True, tag="join"):
        new_in_format: ClassVar = 2

    class Options(Struct, frozen=True):
        new_fields: ClassVar = {"all_play": 2}

A new field counts only where it isn't at its default, and is not written otherwise: give an event
or a player `omit_defaults=True`. In a file of an older format its key is passed over, and a new
event is unknown. A field that older programs can do without is new in format 1.
"""

from collections.abc import Iterable, Mapping
from functools import cache, reduce
from operator import or_
from typing import Any, Final, get_args

from msgspec.structs import fields

FIRST: Final = 1


def format_needed(parts: Iterable[Any]) -> int:
    # By kind, as a game is written anew at every move and has few kinds of event.
    parts = list(parts)
    needed = FIRST
    for kind in set(map(type, parts)):
        needed = max(needed, _new_in(kind))
        for name, (version, default) in _new_fields(kind).items():
            if any(type(part) is kind and getattr(part, name) != default for part in parts):
                needed = max(needed, version)
    return needed


def unused_fields(part: Any) -> list[str]:
    """The new ones that are at their defaults."""
    kind: type = type(part)
    return [name for name, (_, usual) in _new_fields(kind).items() if getattr(part, name) == usual]


def known_events(event_type: Any, version: int) -> Any:
    """The union of those that the format has."""
    return reduce(or_, (kind for kind in _kinds(event_type) if _new_in(kind) <= version))


def pass_over(objects: Iterable[Any], union: Any, version: int) -> None:
    """Take the keys that the format doesn't have out of JSON objects, whatever they hold."""
    for kind in _kinds(union):
        later = [name for name, (since, _) in _new_fields(kind).items() if since > version]
        tag = kind.__struct_config__.tag
        for written in objects if later else ():
            if isinstance(written, dict) and (tag is None or written.get("type") == tag):
                for name in later:
                    written.pop(name, None)


def _kinds(union: Any) -> tuple[Any, ...]:
    return get_args(union) or (union,)


def _new_in(kind: type) -> int:
    return getattr(kind, "new_in_format", FIRST)


@cache
def _new_fields(kind: Any) -> Mapping[str, tuple[int, object]]:
    """Each with its format and its default."""
    new = getattr(kind, "new_fields", {})
    return {one.name: (new[one.name], one.default) for one in fields(kind) if one.name in new}
