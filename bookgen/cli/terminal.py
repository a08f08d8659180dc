"""Tables and progress bars. Catalog text stays text: no markup, no escape codes."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bookgen.cli.streams import emit, tame, tell
from bookgen.work import Progress

WIDE = 10_000  # a pipe has no width to keep within


def show_table(
    heads: Sequence[str], rows: Iterable[Sequence[str | Text]], right: Sequence[str] = ()
) -> None:
    table = Table(box=None, pad_edge=False)
    for head in heads:
        table.add_column(head, justify="right" if head in right else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(tame(cell)) if isinstance(cell, str) else cell for cell in row))
    console = Console(width=None if sys.stdout.isatty() else WIDE)
    with console.capture() as capture:
        console.print(table)
    emit("".join(line.rstrip() + "\n" for line in capture.get().splitlines()))


class Bars(Progress):
    """In a terminal, a bar that vanishes. In a log, a line for each tenth of a long job."""

    @contextmanager
    def bar(self, title: str, total: int, done: int) -> Iterator[Callable[[], None]]:
        console = Console(stderr=True)
        columns = (
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
        )
        with progress.Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        ) as bars:
            task = bars.add_task(tame(title), total=total, completed=done)
            state = bars.tasks[0]
            if done and not console.is_terminal:
                tell(f"{title}: resuming at {done}/{total}")

            def advance() -> None:
                bars.advance(task)
                tenth = state.completed * 10 // total > (state.completed - 1) * 10 // total
                if tenth and not console.is_terminal and (state.elapsed or 0) > 2:
                    tell(f"{title}: {state.completed:.0f}/{total}")

            yield advance
