"""Results kept between runs, one JSON file each. A cache that fails is only a slow one."""

import hashlib
import json
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


class Cache:
    """With no folder it keeps nothing. `warn` hears of the first fault only."""

    def __init__(
        self, folder: Path | None = None, warn: Callable[[str], None] = lambda message: None
    ) -> None:
        self._folder = folder
        self._warn = warn
        self._warned = False

    def get(self, key: str) -> Any:
        if self._folder is None:
            return None
        try:
            seal, _, text = (self._folder / digest(key)).read_text("utf-8").partition("\n")
        except FileNotFoundError:
            return None
        except (OSError, ValueError):
            seal = text = ""
        if seal != digest(key + text):
            self._complain("has a damaged entry, which is worked out again")
            return None
        return json.loads(text)

    def put(self, key: str, value: Any) -> None:
        if self._folder is None:
            return
        text = json.dumps(value, separators=(",", ":"))
        # Written aside and renamed, so that a reader never meets half a file.
        draft = self._folder / f"{uuid.uuid4().hex}.tmp"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_text(f"{digest(key + text)}\n{text}", "utf-8")
            draft.replace(self._folder / digest(key))
        except OSError as error:
            self._complain(f"cannot be written ({error.strerror}), so results are not kept")
            with suppress(OSError):
                draft.unlink()

    def _complain(self, what: str) -> None:
        if not self._warned:
            self._warned = True
            self._warn(f"the cache in {self._folder} {what}")
