"""Compiling with Numba, and a cache that cannot go stale.

Numba checks only the file that a function is written in, although the machine code holds its
helpers too. So the cache lives in a folder named after every file that can end up in it.
"""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

KERNEL = Path(__file__).resolve().parent / "kernel"


def compiled(function: Function) -> Function:
    """Compile on first use, cache on disk and release the GIL.

    The function may use compiled helpers and constants of its own folder and of `solver.kernel`.
    """
    return _cached(function)


def entry(function: Function) -> Function:
    """Like `compiled`, for code that allocates nothing and so can skip reference counting."""
    return _cached(function, _nrt=False)


def helper(function: Function) -> Function:
    """Like `entry`, for code that only compiled code calls. It is inlined there."""
    register = register_jitable(
        _nrt=False,
        error_model="numpy",
        forceinline=True,
        no_cpython_wrapper=True,
        no_cfunc_wrapper=True,
    )
    return cast(Function, register(function))


def routine(function: Function) -> Function:
    """Like `helper`, for long code: it is compiled once, however many functions call it."""
    decorate = numba.njit(_nrt=False, error_model="numpy", no_cfunc_wrapper=True)
    return cast(Function, decorate(function))


@cache
def cache_folder(sources: Path = KERNEL) -> Path | None:
    """Where the machine code of `sources` is kept. None if nothing can be written anywhere."""
    name = f"{sources.name}-{_fingerprint(sources)}"
    for root in _cache_roots():
        try:
            (root / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=root / name).close()
        except OSError:
            continue
        return root / name
    return None


def _cached(function: Function, **options: bool) -> Function:
    folder = cache_folder(Path(function.__code__.co_filename).resolve().parent)
    decorate = numba.njit(nogil=True, cache=bool(folder), error_model="numpy", **options)
    # Numba reads this setting once, while it decorates.
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    try:
        return cast(Function, decorate(function))
    finally:
        numba.config.CACHE_DIR = usual


def _cache_roots() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    yield KERNEL.parent / "__pycache__"
    yield user_cache_path("solitaire", appauthor=False)
    if data := os.environ.get("SOLITAIRE_DATA_DIR"):
        yield Path(data) / "compiled"


def _fingerprint(sources: Path) -> str:
    digest = hashlib.sha256(f"{sys.version} {numba.__version__}".encode())
    for path in sorted({Path(__file__).resolve(), *KERNEL.glob("*.py"), *sources.glob("*.py")}):
        # Numba compiles again when a file's time changes, and `is_compiled` has to know.
        digest.update(f"{path} {path.stat().st_mtime}".encode() + path.read_bytes())
    return digest.hexdigest()[:16]
