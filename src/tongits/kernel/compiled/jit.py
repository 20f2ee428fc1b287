"""Decorators that compile a function for the types in its annotations."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
from numba import types
from numba.core import caching, config

from tongits.kernel import cache, layout

F = TypeVar("F", bound=Callable[..., Any])

State = Annotated[Any, numba.from_dtype(layout.STATE)]
Rules = Annotated[Any, numba.from_dtype(layout.RULES)]
Player = Annotated[Any, numba.from_dtype(layout.PLAYER)]
Trace = Annotated[Any, numba.from_dtype(layout.TRACE)]
States = Annotated[Any, numba.from_dtype(layout.STATE)[::1]]
Players = Annotated[Any, numba.from_dtype(layout.PLAYER)[::1]]
Traces = Annotated[Any, numba.from_dtype(layout.TRACE)[::1]]
Layings = Annotated[Any, numba.from_dtype(layout.LAYING)[::1]]
Seed = Annotated[Any, types.uint64]
Score = Annotated[Any, types.float32]
Scores = Annotated[Any, types.float32[::1]]
Grid = Annotated[Any, types.float32[:, ::1]]
Moves = Annotated[Any, types.int64[:, ::1]]
Plans = Annotated[Any, types.int64[:, :, ::1]]
Totals = Annotated[Any, types.float64[::1]]

_PLAIN = {int: types.int64, bool: types.boolean, float: types.float64, type(None): types.void}


class Locator(caching.UserWideCacheLocator):  # type: ignore[misc]
    """Sends Numba's cache to `cache.folder()`, whose name already vouches for the source."""

    def get_cache_path(self) -> str:
        return str(cache.folder())

    def get_source_stamp(self) -> int:
        return 0


def _numba_type(hint: Any) -> Any:
    if get_origin(hint) is tuple:
        return types.Tuple([_numba_type(part) for part in get_args(hint)])
    return hint.__metadata__[0] if get_origin(hint) is Annotated else _PLAIN[hint]


# Nothing here allocates, so reference counting is off: it would cost more than the game does.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def _compile(function: F, **options: bool) -> F:
    hints = get_type_hints(function, include_extras=True)
    signature = _numba_type(hints.pop("return"))(*map(_numba_type, hints.values()))
    others = config.CACHE_LOCATOR_CLASSES
    config.CACHE_LOCATOR_CLASSES = f"{__name__}.Locator"
    try:
        return cast(F, numba.njit(signature, cache=True, **_OPTIONS, **options)(function))
    finally:
        config.CACHE_LOCATOR_CLASSES = others


def entry(function: F) -> F:
    """Compile a function that Python may call."""
    return _compile(function)


def inner(function: F) -> F:
    """Compile a function that only compiled code may call."""
    return _compile(function, no_cpython_wrapper=True)


def inline(function: F) -> F:
    """Like `inner`, for a small function that is copied into its callers."""
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def generic(function: F) -> F:
    """Like `inline`, compiled for whatever types its callers pass."""
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))
