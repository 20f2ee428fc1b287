"""Getting the kernel ready. This module works without Numba."""

import atexit
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Literal, NamedTuple

from tongits.engine.errors import TongitsError
from tongits.kernel import cache

_API = "tongits.kernel.compiled.api"
_PATIENCE_SECONDS = 3600
_FAILED = "Hard, Expert and the coach could not be prepared"
_NO_NUMBA = (
    "Hard, Expert and the coach need Numba, which is not installed"
    " (it has no build for Intel Macs or Windows on ARM). Easy and Normal work without it."
)


class Status(NamedTuple):
    state: Literal["ready", "compiling", "missing"]
    reason: str | None = None
    """Why the kernel is missing."""


_kernel: ModuleType | None = None
_failure: str | None = None
_loading = threading.Lock()
_started = threading.Lock()


def status() -> Status:
    """Answers at once. A kernel that is not loaded yet counts as compiling."""
    if _kernel is not None:
        return Status("ready")
    reason = _failure if find_spec("numba") else _NO_NUMBA
    return Status("missing", reason) if reason else Status("compiling")


def start() -> None:
    """Get the kernel ready in the background. Later calls do nothing."""
    if status().state == "compiling" and _started.acquire(blocking=False):
        threading.Thread(target=_load_quietly, name="tongits-kernel", daemon=True).start()


def load() -> ModuleType:
    """The compiled functions, waiting for them if need be."""
    global _kernel, _failure
    with _loading:
        if status().state == "compiling":
            try:
                _kernel = _import()
            except (OSError, sqlite3.Error) as error:
                _failure = f"{_FAILED}: {error}. Set TONGITS_CACHE to a folder that you can write."
            except Exception as error:
                _failure = f"{_FAILED}: {error}"
    if _kernel is None:
        raise TongitsError("kernel_missing", str(status().reason))
    return _kernel


def _load_quietly() -> None:
    try:
        load()
    except TongitsError:
        return  # `status` has the reason.


def _import() -> ModuleType:
    folder = cache.folder()
    folder.mkdir(parents=True, exist_ok=True)
    done = folder / "done"
    if done.exists():
        try:
            return import_module(_API)
        except Exception:
            # A power cut can leave a file half written, and unpickling it may raise anything.
            done.unlink(missing_ok=True)
    # SQLite's lock works on every system and dies with its process.
    with closing(sqlite3.connect(folder / "lock", timeout=_PATIENCE_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not done.exists():
            for file in folder.glob("*.nb[ci]"):
                file.unlink()
            _compile()
            done.touch()
    return import_module(_API)


def _compile() -> None:
    """Fill the cache from another process, since compiling holds the GIL and much memory."""
    command = [sys.executable, "-P", "-c", f"import {_API}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace") as compiler:
        atexit.register(compiler.kill)
        _, complaint = compiler.communicate()
    if compiler.returncode:
        raise ImportError(complaint.strip().rpartition("\n")[2] or "the compiler was stopped")
