"""Arguments that several commands share."""

import json
import math
import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from bookgen.build.look import Look, check_glyphs, look_of
from bookgen.catalog import Catalog, load_catalog
from bookgen.cli.terminal import Bars, tell
from bookgen.resources import bundled_books
from bookgen.theme import Ink
from bookgen.work import Cache, Runner

SOLVING, LOOK = "Solving", "The look"
BOOK_HELP = "A YAML file, a folder that holds book.yaml, or the name of a bundled book."


def complete_book(start: str) -> list[str]:
    files = (str(path) for path in Path().glob("*.y*ml"))
    return [name for name in (*bundled_books(), *files) if name.startswith(start)]


def _effort(value: float) -> float:
    if not (math.isfinite(value) and 0 < value <= 10**7):
        raise BadParameter("give a number above 0, up to 10000000")
    return value


Book = Annotated[str, Argument(help=BOOK_HELP, autocompletion=complete_book, show_default=False)]
Out = Annotated[Path, Option(metavar="DIR", help="Where the output and the cache go.")]
Force = Annotated[bool, Option("--force", help="Overwrite the file if it exists.")]
Jobs = Annotated[
    int | None,
    Option(
        "--jobs",
        "-j",
        min=1,
        metavar="N",
        help="How many cores to use; all by default. Results do not depend on it.",
        rich_help_panel=SOLVING,
    ),
]
Effort = Annotated[
    float,
    Option(
        metavar="X",
        callback=_effort,
        help="A multiple of the search budget. Raise it if a figure is undecided.",
        rich_help_panel=SOLVING,
    ),
]
NoCache = Annotated[
    bool, Option("--no-cache", help="Neither read nor keep verdicts.", rich_help_panel=SOLVING)
]
Page = Annotated[
    str | None,
    Option(
        metavar="SIZE",
        help="half-letter, letter, A5, A4, 6x9in, 148x210mm, 'A4 landscape'…",
        rich_help_panel=LOOK,
    ),
]
InkOption = Annotated[
    Ink | None,
    Option(case_sensitive=False, help="black is for photocopiers.", rich_help_panel=LOOK),
]
ThemeOption = Annotated[
    str | None,
    Option(
        metavar="T", help="A theme's folder, or its name in 'bookgen list'.", rich_help_panel=LOOK
    ),
]


def opened(
    book: str,
    page: str | None = None,
    ink: Ink | None = None,
    theme: str | None = None,
    to_print: bool = False,
) -> tuple[Catalog, Look]:
    """Faults in the look are told together with the catalog's own."""

    def inspect(catalog: Catalog) -> None:
        look = look_of(catalog, page, ink, theme)
        if to_print:
            check_glyphs(catalog, look.theme)

    catalog = load_catalog(book, inspect)
    for warning in catalog.warnings:
        tell(warning)
    return catalog, look_of(catalog, page, ink, theme)


@contextmanager
def running(out: Path, jobs: int | None, effort: float, no_cache: bool) -> Iterator[Runner]:
    """The kernels release the interpreter's lock, so threads use every core."""
    executor = ThreadPoolExecutor(jobs or _cores())
    cache = Cache(None if no_cache else out / ".cache", lambda note: tell(f"note: {note}"))
    try:
        yield Runner(executor, cache, Bars(), effort)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


@contextmanager
def in_processes(jobs: int | None, effort: float) -> Iterator[Runner]:
    """For many short jobs, which spend more time in Python than in the kernels."""
    if (workers := min(jobs or _cores(), _cores())) == 1:
        yield Runner(None, Cache(), Bars(), effort)
        return
    deaf = (signal.SIGINT, signal.SIG_IGN)
    before = set(multiprocessing.active_children())
    executor = ProcessPoolExecutor(
        workers, multiprocessing.get_context("spawn"), signal.signal, deaf
    )
    try:
        yield Runner(executor, Cache(), Bars(), effort)
    except BaseException:
        for worker in set(multiprocessing.active_children()) - before:
            worker.terminate()
        raise
    finally:
        executor.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def quoted(path: Path) -> str:
    """As it would be typed in a command."""
    return json.dumps(str(path), ensure_ascii=False) if " " in str(path) else str(path)
