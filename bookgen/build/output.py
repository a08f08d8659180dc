"""Writes a book's files so that a failure at any moment leaves the earlier ones whole."""

import json
import os
import shutil
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from bookgen.errors import InputError

LEDGER = ".bookgen"
"""Lists the files that bookgen wrote in a folder: the only ones that it will ever remove."""


def publish(folder: Path, files: Mapping[str, bytes], replaces: Callable[[str], bool]) -> None:
    """`replaces` says which earlier files go if they are not among the new ones.

    Every file is written in full before the first is moved into place.
    """
    drafts = folder.parent / f".{folder.name}-{uuid.uuid4().hex[:8]}.tmp"
    target = folder
    try:
        earlier = ledger(folder)
        stale = {name for name in earlier - set(files) if replaces(name)}
        # Where the disk is blind to case, a stale file may be a new one under another spelling.
        spellings = {name.casefold() for name in stale}
        changed = [n for n in files if n.casefold() in spellings or not holds(folder / n, files[n])]
        respelled = {name.casefold() for name in changed}
        # A PDF that a viewer has locked must fail first, while nothing else has changed.
        changed.sort(key=lambda name: not name.endswith(".pdf"))
        # Should the moves be cut short, the ledger must still know every file.
        steps: list[tuple[str, bytes | None]] = [(LEDGER, _listed(earlier | set(files)))]
        steps += [(name, None) for name in sorted(stale) if name.casefold() in respelled]
        steps += [(name, files[name]) for name in changed]
        steps += [(name, None) for name in sorted(stale) if name.casefold() not in respelled]
        steps.append((LEDGER, _listed((earlier | set(files)) - stale)))
        drafts.mkdir(parents=True)
        for number, (_, data) in enumerate(steps):
            if data is not None:
                (drafts / str(number)).write_bytes(data)
        made = set[str]()
        for number, (name, data) in enumerate(steps):
            target = folder / name
            if data is None:
                _remove(target, folder)
                made.clear()  # its folder may have gone with it
            else:
                if (inside := name.rpartition("/")[0]) not in made:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    made.add(inside)
                (drafts / str(number)).replace(target)
    except OSError as error:
        locked = isinstance(error, PermissionError) and target.is_file()
        remedy = (
            "close any viewer that has it open" if locked else "make room, or choose another --out"
        )
        raise InputError(f"{target} cannot be written ({error.strerror}); {remedy}") from None
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def ledger(folder: Path) -> set[str]:
    try:
        names = [PurePosixPath(name) for name in json.loads((folder / LEDGER).read_bytes())]
    except (OSError, ValueError, TypeError):
        return set()
    within = (name for name in names if not name.is_absolute() and ".." not in name.parts)
    return {str(name) for name in within if not set(str(name)) & set("\\:\0")}


def _listed(names: set[str]) -> bytes:
    return json.dumps(sorted(names), indent=0).encode()


def holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _remove(path: Path, folder: Path) -> None:
    if path.parent.resolve().is_relative_to(folder.resolve()) and path.is_file():
        path.unlink(missing_ok=True)
        with suppress(OSError):
            path.parent.rmdir()


def check_new(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise InputError(f"{path} exists already; choose another name, or add --force")


def write_new(path: Path, text: str, force: bool) -> None:
    """For a file that the user will go on to edit, and that must not be lost."""
    check_new(path, force)
    draft = path.with_name(f".{uuid.uuid4().hex[:8]}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, "utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise InputError(f"{path} cannot be written ({error.strerror}); choose another") from None
