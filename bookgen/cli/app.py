"""Gathers the commands, and turns their errors into messages and exit codes."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from bookgen.cli import (
    books,
    checking,
    cutting,
    importing,
    inventing,
    previewing,
    printing,
    publishing,
    starting,
)
from bookgen.cli.terminal import show, tell
from bookgen.errors import BookgenError, ClaimError

INTERRUPTED = 130

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode="markdown")
for command in (
    starting.new,
    inventing.invent,
    books.build,
    checking.check,
    books.draw,
    publishing.site,
    previewing.preview,
    importing.import_,
    starting.schema,
    cutting.cut,
    printing.preflight,
    starting.list_,
):
    app.command(command.__name__.rstrip("_"))(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        show(f"bookgen {version('polyform-bookgen')}")
        raise typer.Exit


@app.callback()
def bookgen(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Turns a YAML catalog of puzzle figures into a booklet, with every answer proved.

    To see a finished book: `bookgen build hexiamonds`

    To start your own: `bookgen new my-book.yaml`, then `bookgen build my-book.yaml`
    """


def run(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="bookgen")
    except SystemExit as end:
        if end.code == INTERRUPTED:
            raise KeyboardInterrupt from None
        return int(end.code or 0)
    except BookgenError as error:
        tell(error)
        return 1 if isinstance(error, ClaimError) else 2
    return 0
