"""Importing PySide without its tools for developers, which would hold Home up."""

import builtins
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any, Final

_TOOLS: Final = "shibokensupport.signature.lib"
# They write type stubs. PySide 6.11 compiles them from source at each start, and never calls them.
_UNUSED: Final = (f"{_TOOLS}.enum_sig", f"{_TOOLS}.pyi_generator")


def import_qt() -> None:
    plain = builtins.__import__

    def sparing(name: str, *more: Any, **named: Any) -> ModuleType:
        # Not beforehand, because PySide begins by forgetting all modules of this package.
        if name == _TOOLS:
            for tool in _UNUSED:
                sys.modules.setdefault(tool, module_from_spec(ModuleSpec(tool, None)))
        return plain(name, *more, **named)

    builtins.__import__ = sparing
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also drops PySide's own hook, which reads each later module's source.
        builtins.__import__ = plain
