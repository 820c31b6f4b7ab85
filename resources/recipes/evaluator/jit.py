"""Numba where it is installed. Without it the same code runs, slowly, for the tests."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, Final, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

COMPILES: Final = find_spec("numba") is not None


def compiled(function: F) -> F:
    """The function may not allocate: counting references to arrays would halve its speed."""
    if not COMPILES:
        return function
    import numba

    return cast(F, numba.njit(fastmath=True, error_model="numpy", _nrt=False)(function))
