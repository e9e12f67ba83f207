"""Keeps a worker from growing with the searches that it has run."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE_BYTES = 128 * 1024
# More than zlib takes, which would otherwise come fresh from the kernel for every answer.
_KEPT_BYTES = 1024 * 1024
_ARENAS = 2


def give_memory_back() -> None:
    """Left alone, glibc gives each thread a heap, and keeps its largest search's tables there."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        mallopt(_M_TRIM_THRESHOLD, _KEPT_BYTES)
        mallopt(_M_ARENA_MAX, _ARENAS)
