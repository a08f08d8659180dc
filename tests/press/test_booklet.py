from io import BytesIO

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

from bookgen.errors import InputError
from bookgen.press.booklet import Imposition, impose, sides
from bookgen.press.proof import proofs
from bookgen.typeset.paper import MM, parse_page


def numbered(pages, size="half-letter"):
    page, file = parse_page(size), BytesIO()
    canvas = Canvas(file, (page.width, page.height), invariant=1)
    for number in range(1, pages + 1):
        canvas.drawString(100, 100, f"p{number}")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def labels(pdf):
    """For each side, its labels from left to right with where each starts."""
    found = []
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text = page.get_textpage()
            whole = text.get_text_range()
            starts = [index for index, character in enumerate(whole) if character == "p"]
            found.append(sorted((text.get_charbox(i)[0], whole[i:].split()[0]) for i in starts))
    return found


def test_blanks_go_before_the_back_cover():
    assert sides(6) == [(6, 1), (2, None), (None, 3), (4, 5)]
    assert sides(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    assert sides(6, back_cover=False) == [(None, 1), (2, None), (6, 3), (4, 5)]
    assert sides(1) == [(None, 1), (None, None)]
    printed = labels(impose(numbered(6), Imposition()).pdf)
    assert [[name for _, name in side] for side in printed] == [
        ["p6", "p1"],
        ["p2"],
        ["p3"],
        ["p4", "p5"],
    ]
    assert printed[1][0][0] < 396 < printed[2][0][0]


@pytest.mark.parametrize(
    ("page", "options", "sheet", "edge"),
    [
        ("half-letter", Imposition(), "Letter", "Short"),
        ("A5", Imposition(), "A4", "Short"),
        ("A4", Imposition(), "A3", "Short"),
        ("half-letter", Imposition(marks=True), "Tabloid", "Short"),
        ("half-letter", Imposition(parse_page("297x420mm")), "A3", "Short"),
        ("4x11in", Imposition(), "Letter", "Long"),
    ],
)
def test_the_sheet_and_the_flip_are_stated(page, options, sheet, edge):
    booklet = impose(numbered(4, page), options)
    assert f" {sheet} sheet " in booklet.instruction
    assert f"{edge.lower()} edge" in booklet.instruction
    assert PdfReader(BytesIO(booklet.pdf)).viewer_preferences.duplex == f"/DuplexFlip{edge}Edge"


def test_pages_that_do_not_fit_the_sheet_are_refused():
    with pytest.raises(InputError, match="need a sheet of 305x229mm"):
        impose(numbered(4, "6x9in"), Imposition(parse_page("letter")))


def test_creep_grows_toward_the_inner_sheet():
    pdf = numbered(32)
    plain, crept = (labels(impose(pdf, Imposition(creep=c)).pdf) for c in (0, 0.1 * MM))
    moved = [
        [(b[0] - a[0]) / MM for a, b in zip(*pair, strict=True)]
        for pair in zip(plain, crept, strict=True)
    ]
    assert moved[0] == pytest.approx([0, 0], abs=0.001)
    assert moved[-1] == pytest.approx([0.7, -0.7], abs=0.001)


def test_crop_marks_lie_outside_the_pages_and_the_bytes_repeat():
    first, second = (impose(numbered(4), Imposition(marks=True)).pdf for _ in range(2))
    assert first == second
    with pypdfium2.PdfDocument(first) as document:
        picture = document[0].render(scale=2).to_pil().convert("L")
    left, top, right, bottom = picture.point(lambda value: value < 250).getbbox()
    assert (right - left) / 2 == pytest.approx(2 * 396 + 16 * MM, abs=2)
    assert (bottom - top) / 2 == pytest.approx(612 + 16 * MM, abs=2)


def test_a_proof_has_every_page_and_a_contact_sheet():
    files = proofs(numbered(3))
    assert list(files) == [*(f"proof/page-00{n}.png" for n in (1, 2, 3)), "proof/contact-sheet.png"]
    assert Image.open(BytesIO(files["proof/page-001.png"])).width in (605, 606)
