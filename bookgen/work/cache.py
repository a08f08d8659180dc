"""Results kept between runs, one JSON file each. A cache that fails is only a slow one."""

import hashlib
import json
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

DRAFTS = "[0-9a-f]" * 32 + ".tmp"
ABANDONED_SECONDS = 600  # a younger draft may belong to a build that still runs


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


class Cache:
    """With no folder it keeps nothing. `warn` hears of the first fault only.

    An entry is a line with its seal and the `version` of the code that made it, then its value.
    """

    def __init__(
        self, folder: Path | None = None, warn: Callable[[str], None] = lambda message: None
    ) -> None:
        self._folder = folder
        self._warn = warn
        self._warned = self._swept = False

    def get(self, key: str, read: Callable[[Any], Any] = lambda v: v, version: int = 0) -> Any:
        """What `read` makes of the value. By raising anything, it rejects the entry."""
        if self._folder is None:
            return None
        try:
            entry = (self._folder / digest(key)).read_text("utf-8", "replace")
        except FileNotFoundError:
            return None
        except OSError as error:
            self._complain(f"cannot be read ({error.strerror}), so results are worked out again")
            return None
        seal, _, sealed = entry.partition(" ")
        made_by, _, text = sealed.partition("\n")
        if seal == digest(key + sealed):
            if made_by != str(version):
                self._complain("is from another version, so results are worked out again")
                return None
            with suppress(Exception):
                return read(json.loads(text))
        self._complain("has a damaged entry, which is worked out again")
        return None

    def put(self, key: str, value: Any, version: int = 0) -> None:
        if self._folder is None:
            return
        sealed = f"{version}\n{json.dumps(value, separators=(',', ':'))}"
        # Written aside and renamed, so that a reader never meets half a file.
        draft = self._folder / f"{uuid.uuid4().hex}.tmp"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._sweep(self._folder)
            draft.write_text(f"{digest(key + sealed)} {sealed}", "utf-8")
            draft.replace(self._folder / digest(key))
        except OSError as error:
            self._complain(f"cannot be written ({error.strerror}), so results are not kept")
            with suppress(OSError):
                draft.unlink()

    def _sweep(self, folder: Path) -> None:
        if not self._swept:
            self._swept = True
            for draft in folder.glob(DRAFTS):
                with suppress(OSError):
                    if draft.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                        draft.unlink()

    def _complain(self, what: str) -> None:
        if not self._warned:
            self._warned = True
            self._warn(f"the cache in {self._folder} {what}")


def stored_int(value: object) -> int:
    """For reading entries."""
    if not isinstance(value, int):
        raise TypeError(value)
    return value
