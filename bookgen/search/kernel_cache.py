"""Numba's cache of compiled kernels, made as harmless in failure as the cache of results.

Left alone, Numba raises on a truncated file or a full disk, and runs whatever code a file holds.
It also writes its index before the code, so after a kill, a full disk or two processes saving at
once, the index may lead to code for another signature or an older source.
"""

import hashlib
import logging
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.serialize import dumps

REMEDY = "so each run compiles them anew; set NUMBA_CACHE_DIR to a folder that may be written"


def keep_compiled(dispatcher: Any, function: Callable[..., Any]) -> None:
    """In place of `cache=True`."""
    try:
        kept = FunctionCache(function)
    except RuntimeError:  # Numba found no folder that it may write to
        _note(f"no folder can keep the compiled solvers, {REMEDY}")
        return
    # These parts are private. Should a later Numba lack them, its plain cache will have to do.
    with suppress(AttributeError, TypeError):
        name, stamp = f"{kept._impl.filename_base}.sealed", kept._impl.locator.get_source_stamp()
        kept._cache_file = _SealedFiles(IndexDataCacheFile(kept.cache_path, name, stamp), stamp)
    save = kept.save_overload

    def save_if_possible(signature: Any, compiled: Any) -> None:
        try:
            save(signature, compiled)
        except OSError as error:
            _note(f"the compiled solvers cannot be kept ({error.strerror}), {REMEDY}")

    kept.save_overload = save_if_possible
    dispatcher._cache = kept


class _SealedFiles:
    """Keeps with the code a checksum, and what it was compiled from and for."""

    def __init__(self, files: Any, stamp: object) -> None:
        self._files, self._stamp = files, stamp

    def load(self, key: object) -> Any:
        try:
            if (entry := self._files.load(key)) is None:
                return None
            seal, sealed = entry
            if seal == hashlib.sha256(sealed).digest():
                origin, code = pickle.loads(sealed)
                return code if origin == (key, self._stamp) else None
        except Exception:  # a damaged pickle may raise anything
            pass
        _note("the cache of compiled solvers has a damaged entry, which is compiled again")
        return None

    def save(self, key: object, code: object) -> None:
        sealed = dumps(((key, self._stamp), code))
        entry = hashlib.sha256(sealed).digest(), sealed
        with suppress(Exception):
            self._files.save(key, entry)
            return
        self.flush()  # saving reads the index, which may be what is damaged
        self._files.save(key, entry)

    def flush(self) -> None:
        self._files.flush()


@cache
def _note(message: str) -> None:
    """Once, though every kernel meets the same trouble."""
    logging.getLogger("bookgen").warning("note: %s", message)
