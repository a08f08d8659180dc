from bookgen.typeset.boxes import Box
from bookgen.typeset.pagination import Strip, paginate, spread


def strip(height, **options):
    return Strip(Box(0, height), **options)


def heights(*strips):
    return [[s.box.height for s in sheet] for sheet in paginate(strips, 100, shared_below=0.5)]


def test_a_space_vanishes_at_the_top_of_a_page():
    assert heights(strip(60), strip(40, space=5), strip(60)) == [[60], [40, 60]]


def test_a_heading_goes_with_what_follows():
    assert heights(strip(70), strip(10, keep=True), strip(30)) == [[70], [10, 30]]


def test_a_chain_taller_than_a_page_is_broken():
    assert heights(*[strip(40, keep=True)] * 3) == [[40, 40], [40]]


def test_a_chapter_shares_only_a_page_that_is_mostly_empty():
    assert heights(strip(30), strip(10, opens="Next")) == [[30, 10]]
    assert heights(strip(60), strip(10, opens="Next")) == [[60], [10]]


def test_a_tables_head_is_repeated_on_a_new_page():
    row = strip(45, reprise=Box(0, 8))
    assert heights(strip(8), row, row, row) == [[8, 45, 45], [53]]


def test_spaces_grow_to_fill_a_page_but_only_so_far():
    sheet = [strip(30), strip(30, space=10, stretch=20)]
    assert spread(sheet, 80) == [0, 50]
    assert spread(sheet, 500) == [0, 60]
