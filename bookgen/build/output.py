"""Writes a book's files so that a failure at any moment leaves the earlier ones whole."""

import errno
import json
import os
import re
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

from bookgen.build import journal
from bookgen.build.locking import Busy, locked
from bookgen.catalog.ids import RESERVED
from bookgen.errors import InputError

LEDGER = ".bookgen"
"""Lists the files that bookgen wrote in a folder: the only ones that it will ever remove."""

ELSEWHERE = "choose another --out"


def folder_for(name: str, out: Path) -> Path:
    """Refuses, before anything is solved, a folder that could never be written."""
    if RESERVED.fullmatch(name):
        raise InputError(f"Windows allows no folder called '{name}'; rename the book's file")
    if obstacle := obstacle_to(out / name):
        raise InputError(f"{out / name} cannot be written ({obstacle}); {ELSEWHERE}")
    return out / name


def obstacle_to(folder: Path) -> str:
    """Why no file could be put in this folder, which need not exist yet."""
    nearest = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), None)
    if nearest is None:
        return ""
    if not os.path.isdir(nearest):  # noqa: PTH112 (Path.is_dir raises if it may not look)
        return f"{nearest} is not a folder"
    return "" if os.access(nearest, os.W_OK) else f"{nearest} is read-only"


def publish(folder: Path, files: Mapping[str, bytes], replaces: Callable[[str], bool]) -> set[str]:
    """Writes all of the files or none, and returns the earlier ones that it removed.

    `replaces` says which of those go if they are not among the new ones. It may look at the
    folder, which no other build changes meanwhile.
    """
    # Files can be moved only within one disk.
    apart = os.path.islink(folder) or os.path.ismount(folder)  # noqa: PTH114
    beside = folder if apart or obstacle_to(folder.parent) else folder.parent
    try:
        beside.mkdir(parents=True, exist_ok=True)
        with locked(beside / f".{folder.name}.lock") as alone:
            left_by_a_kill = re.compile(rf"\.{re.escape(folder.name)}-[0-9a-f]{{8}}\.tmp")
            for each in beside.iterdir():
                if alone and left_by_a_kill.fullmatch(each.name) and each.is_dir():
                    journal.undo(folder, each)
            changes = _changes(folder, files, replaces)
            journal.apply(folder, changes, beside / f".{folder.name}-{uuid.uuid4().hex[:8]}.tmp")
    except Busy:
        raise InputError(f"another build is writing {folder}; let it finish, or stop it") from None
    except OSError as error:
        raise InputError(_failure(error, folder)) from None
    except UnicodeEncodeError as error:
        what = f"a file's name in {error.encoding} cannot hold '{error.object[error.start]}'"
        raise InputError(f"{what}; set PYTHONUTF8=1, or choose a UTF-8 locale") from None
    return {name for name, data in changes if data is None}


def _changes(
    folder: Path, files: Mapping[str, bytes], replaces: Callable[[str], bool]
) -> list[journal.Change]:
    earlier = ledger(folder)
    stale = {name for name in earlier - set(files) if replaces(name)}
    # Where the disk is blind to case, a stale file may be a new one under another spelling.
    spellings = {name.casefold() for name in stale}
    changed = [n for n in files if n.casefold() in spellings or not holds(folder / n, files[n])]
    # A viewer's lock is the likeliest failure, and met first it leaves least to take back.
    changed.sort(key=lambda name: not name.endswith(".pdf"))
    respelled = {name.casefold() for name in changed}
    gone = [name for name in sorted(stale) if _is_removable(folder / name, folder)]
    return [
        *((name, None) for name in gone if name.casefold() in respelled),
        *((name, files[name]) for name in changed),
        *((name, None) for name in gone if name.casefold() not in respelled),
        (LEDGER, json.dumps(sorted((earlier | set(files)) - stale), indent=0).encode()),
    ]


def _failure(error: OSError, folder: Path) -> str:
    path = Path(error.filename or folder)
    path = path if path.is_relative_to(folder) else folder
    if isinstance(error, PermissionError) and path != folder and not obstacle_to(path.parent):
        remedy = "close any viewer that has it open, and try again"
    elif error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        remedy = f"make room, or {ELSEWHERE}"
    else:
        remedy = ELSEWHERE
    return f"{path} cannot be written ({error.strerror or error}); {remedy}"


def ledger(folder: Path) -> set[str]:
    try:
        names = [str(PurePosixPath(name)) for name in json.loads((folder / LEDGER).read_bytes())]
    except (OSError, ValueError, TypeError):
        return set()
    return set(filter(journal.stays_within, names))


def holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _is_removable(path: Path, folder: Path) -> bool:
    return path.is_file() and path.parent.resolve().is_relative_to(folder.resolve())
