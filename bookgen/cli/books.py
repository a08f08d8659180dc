"""`bookgen build` and `bookgen draw`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bookgen.build.files import Raster, build_book, draw_figures
from bookgen.build.look import Look
from bookgen.build.printing import Answers, Job, job_of, order_of
from bookgen.catalog import Catalog
from bookgen.cli import options
from bookgen.cli.options import Book, Effort, InkOption, Jobs, NoCache, Out, Page, ThemeOption
from bookgen.cli.printing import Booklet, Creep, CropMarks, PrinterOption, Proof, Sheet, Spine
from bookgen.cli.terminal import show, tell
from bookgen.errors import Faults, InputError
from bookgen.resources import bundled_books


def build(
    books: Annotated[
        list[str] | None,
        Argument(
            metavar="[BOOK]...",
            help=f"{options.BOOK_HELP} With none, all bundled books.",
            autocompletion=options.complete_book,
        ),
    ] = None,
    out: Out = Path("out"),
    answers: Annotated[
        Answers, Option(help="As the last section, as a PDF of their own, or nowhere.")
    ] = Answers.BACK,
    page: Page = None,
    ink: InkOption = None,
    theme: ThemeOption = None,
    printer: PrinterOption = None,
    spine: Spine = None,
    booklet: Booklet = False,
    sheet: Sheet = None,
    creep: Creep = None,
    crop_marks: CropMarks = False,
    proof: Proof = False,
    jobs: Jobs = None,
    effort: Effort = 1.0,
    no_cache: NoCache = False,
) -> None:
    """Prove a book's claims, then write its PDF, SVG figures and index.

    Example: `bookgen build my-book.yaml --page A5 --answers separate`
    """
    order = order_of(
        printer=printer,
        spine=spine,
        booklet=booklet,
        sheet=sheet,
        creep=creep,
        crop_marks=crop_marks,
        proof=proof,
    )
    faults, ready = Faults(), dict[str, tuple[Catalog, Look, Job]]()
    for book in books or map(str, bundled_books().values()):
        with faults.caught():
            catalog, look = options.opened(book, page, ink, theme, to_print=True)
            job = job_of(order, catalog, page, ink, theme)
            first, *_ = ready.setdefault(catalog.name.casefold(), (catalog, look, job))
            if not first.files[0].samefile(catalog.files[0]):
                raise InputError(f"two books are called '{catalog.name}'; rename {book}")
    faults.raise_if_any()
    with options.running(out, jobs, effort, no_cache) as runner:
        for catalog, look, job in ready.values():
            built = build_book(catalog, out, look, runner, answers, job)
            for path in built.files:
                if path.suffix == ".pdf" or path.match("proof/contact-sheet*"):
                    show(path)
            for note in built.notes:
                tell(note)


def draw(
    book: Book,
    ids: Annotated[
        list[str] | None, Argument(metavar="[ID]...", help="Which figures; all by default.")
    ] = None,
    out: Out = Path("out"),
    png: Annotated[bool, Option("--png", help="Also write each as a PNG.")] = False,
    width: Annotated[int, Option(min=16, max=8000, help="A PNG's width in pixels.")] = 1200,
    background: Annotated[
        str | None, Option(metavar="COLOR", help="A PNG's background; transparent by default.")
    ] = None,
    ink: InkOption = None,
    theme: ThemeOption = None,
    jobs: Jobs = None,
    effort: Effort = 1.0,
    no_cache: NoCache = False,
) -> None:
    """Write only the figures and their answers, as SVG and if wanted PNG.

    Example: `bookgen draw hexiamonds star --png --width 600`
    """
    catalog, look = options.opened(book, None, ink, theme)
    raster = Raster(width, background) if png else None
    with options.running(out, jobs, effort, no_cache) as runner:
        for path in draw_figures(catalog, out, look.theme, runner, ids or (), raster).files:
            show(path)
