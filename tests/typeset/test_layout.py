from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import pytest

from bookgen.book import Book, Chapter, Gallery, Image
from bookgen.errors import InputError
from bookgen.theme import load_theme
from bookgen.typeset import anchors
from bookgen.typeset.boxes import Panel, Picture
from bookgen.typeset.chapters import set_chapters
from bookgen.typeset.design import Design
from bookgen.typeset.layout import lay_out
from bookgen.typeset.pagination import depth
from bookgen.typeset.paper import MM, parse_page
from tests.samples import SENTENCE, full_book, paragraph, plain_book, problem

PAGES = ["half-letter", "A5", "A4", "letter", "6x9in", "A5 landscape", "letter landscape", "4x6in"]
SLACK = 0.01


@cache
def design_for(page="half-letter"):
    return Design(load_theme(), parse_page(page))


@cache
def full_layout(page):
    return lay_out(full_book(), design_for(page))


def inked(page):
    """The left, top, right and bottom of each line of text and each picture."""
    return [
        (x, y, x + box.width, y + box.height)
        for x, y, box in page.walk()
        if box.mark and not isinstance(box.mark, Panel)
    ]


def scale_at(layout, anchor):
    page = layout.pages[layout.page_of[anchor] - 1]
    (figure,) = (box for *_, box in page.walk() if box.anchor == anchor)
    return next(box.mark.scale for *_, box in figure.walk() if isinstance(box.mark, Picture))


def many_chapters():
    """Chapters of 1 to 14 figures, so that they end at all heights on the page."""
    return Book(
        "Many",
        tuple(
            Chapter(
                f"Chapter {size}",
                (
                    paragraph(SENTENCE * (1 + size % 3)),
                    Gallery(
                        tuple(
                            problem(100 * size + n, 5 + size % 6, 3 + size % 7) for n in range(size)
                        )
                    ),
                ),
            )
            for size in range(1, 15)
        ),
    )


@pytest.mark.parametrize("page", PAGES)
def test_nothing_overlaps(page):
    for sheet in full_layout(page).pages:
        for a, b in combinations(inked(sheet), 2):
            across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
            assert min(across, down) < SLACK


@pytest.mark.parametrize("page", PAGES)
def test_nothing_crosses_a_margin(page):
    design = design_for(page)
    for number, sheet in enumerate(full_layout(page).pages[1:-1], 2):
        margin = design.left(number)
        for left, top, right, bottom in inked(sheet):
            assert margin - SLACK < left <= right < margin + design.width + SLACK
            assert design.head_top - SLACK < top < bottom < design.foot_bottom + SLACK


@pytest.mark.parametrize("page", PAGES)
def test_cells_can_be_counted_and_answers_are_smaller(page):
    layout = full_layout(page)
    for figure in full_book().figures():
        scale = scale_at(layout, anchors.of_figure(figure.id))
        assert scale >= 3 * MM - SLACK or figure.drawing.width > 40
        if figure.answer:
            assert scale_at(layout, anchors.of_answer(figure.id)) < scale


@pytest.mark.parametrize("page", PAGES)
def test_a_title_shares_a_page_with_its_first_figure(page):
    book = many_chapters()
    page_of = lay_out(book, design_for(page)).page_of
    for index, chapter in enumerate(book.chapters):
        first = anchors.of_figure(next(chapter.figures()).id)
        assert page_of[anchors.of_chapter(index)] == page_of[first]


@pytest.mark.parametrize("page", PAGES)
def test_no_page_is_half_empty_in_mid_chapter(page):
    design = design_for(page)
    sheets, _ = set_chapters(many_chapters(), design, cite_answers=True)
    for sheet, following in pairwise(sheets):
        assert following[0].opens or depth(sheet) > 0.55 * design.height


@pytest.mark.parametrize("count", [1, 5, 12, 20, 33])
def test_no_answer_faces_its_problem_and_the_back_cover_is_a_left_page(count):
    book = plain_book(count)
    layout = lay_out(book, design_for())
    for figure in book.figures():
        problem_page = layout.page_of[anchors.of_figure(figure.id)]
        assert layout.page_of[anchors.of_answer(figure.id)] // 2 > problem_page // 2
    assert len(layout.pages) % 2 == 0


def test_a_divider_parts_answers_from_problems_on_a_left_page():
    chapter = Chapter("Long", (*[paragraph(SENTENCE * 8)] * 5, Gallery((problem(1),))))
    page_of = lay_out(Book("Short", (chapter,)), design_for()).page_of
    assert (page_of[anchors.of_figure("f1")], page_of[anchors.ANSWERS]) == (4, 6)


def test_short_chapters_share_a_page():
    chapters = tuple(Chapter(title, (paragraph(SENTENCE),)) for title in "AB")
    page_of = lay_out(Book("Brief", chapters), design_for()).page_of
    assert page_of[anchors.of_chapter(0)] == page_of[anchors.of_chapter(1)]


def test_a_long_title_shrinks_to_fit_the_cover():
    cover = lay_out(replace(full_book(), title=SENTENCE * 2), design_for()).pages[0]
    assert all(0 < a < c < cover.width and 0 < b < d < cover.height for a, b, c, d in inked(cover))


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (Image(b"not a picture"), "PNG or JPEG"),
        (Gallery((problem(1, title=SENTENCE * 99),)), "taller than the page"),
    ],
)
def test_what_cannot_be_set_is_refused_with_a_remedy(entry, message):
    with pytest.raises(InputError, match=message):
        lay_out(Book("Bad", (Chapter("", (entry,)),)), design_for())
