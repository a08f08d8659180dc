"""YAML as people type and save it, and the limits on its size."""

from pathlib import Path

import pytest

from bookgen import limits
from bookgen.catalog import load_catalog
from bookgen.catalog.tree import parse

BOOK = "title: Café\npieces: pentominoes\nfigures:\n  - picture: |\n      XX.\n      XXX\n"


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("{shape: hexagon 2,3, expect: 15,140}", {"shape": "hexagon 2,3", "expect": "15,140"}),
        ("[trapezoid 5,5,5,10, 043,216]", ["trapezoid 5,5,5,10", "043,216"]),
        ("{cells: [[1,2]], at: [3,4]}", {"cells": [["1", "2"]], "at": ["3", "4"]}),
        ("{a: 1,2: b}", {"a": "1", "2": "b"}),
        ("{no: 010, 07: 6:6, 7: 2017-13-05}", {"no": "010", "07": "6:6", "7": "2017-13-05"}),
        ("[&a {x: 1, y: 2}, {<<: *a, y: 3}]", [{"x": "1", "y": "2"}, {"x": "1", "y": "3"}]),
        ("text: |\n  Wait\n# ...\ntitle: A # note", {"text": "Wait\n", "title": "A"}),
    ],
)
def test_values_keep_their_spelling(text, data):
    assert parse(text, "b.yaml").data == data


@pytest.mark.parametrize(
    "saved",
    [
        BOOK.encode("utf-8-sig"),
        BOOK.encode("utf-16"),
        BOOK.encode("utf-16-be"),
        BOOK.replace("\n", "  \r\n").encode(),
        BOOK.replace("  ", "\xa0\xa0").replace("é", "e\u0301").encode(),
        BOOK.replace("pieces: p", "Pieces: P").replace("X", "#").encode(),
    ],
    ids=["mark", "utf-16", "unmarked", "crlf", "pasted", "spelling"],
)
def test_however_a_file_is_saved_it_reads_the_same(write, saved):
    clean = load_catalog(write(BOOK))
    Path("b.yaml").write_bytes(saved)
    other = load_catalog("b.yaml")
    assert (other.title, other.items[0].puzzle) == (clean.title, clean.items[0].puzzle)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("picture: |\n      #\n    #####", "row on line 6 for a comment"),
        ("picture:\n    XXX\n    XX.", "joins these rows"),
        ("picture: ###", "for a comment"),
        ("shape: I\n  title: Figure #3", "takes '#3' for a comment"),
        ("shape: I\n  shape: L", "also on line 4"),
        ("{shape: I, title: Red, white and blue}", "put that in quotes"),
        ("shape: I\n  title: Part one: bars", "did not expect a ':'"),
        ("shape: I\n\ttitle: A", "tabs"),
        ("{shape: I", "not closed"),
        ("shape: *a", "refers to nothing"),
        ("shape: I\n  title: a\x07", "control character"),
    ],
)
def test_a_trap_is_named(refusal_of, entry, message):
    assert message in refusal_of(entry)


def aliases():
    levels = [f"&a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(9)]
    return f"[&a0 [x], {', '.join(levels)}]"


@pytest.mark.parametrize(
    ("entry", "limit"),
    [
        ("rectangle 99999x99999", "10,000 cells"),
        ("rectangle 101x100", "10,000 cells"),
        ("{shape: I, scale: 99999999}", "10,000 cells"),
        ("{shape: I, copies: 99999999}", "10,000 cells"),
        ("{parts: [I], copies: 99999999}", "10,000 cells"),
        ("{shape: I, pieces: polyominoes 1-30}", "2,000 pieces"),
        pytest.param("[" * 2000 + "]" * 2000, "30 levels", id="nesting"),
        pytest.param(aliases(), "4,000,000 values", id="aliases"),
        pytest.param("I\n- " * limits.FIGURES + "I", "10,000 figures", id="figures"),
        pytest.param("I #" + " " * limits.CATALOG_BYTES, "16 MB", id="bytes"),
    ],
)
def test_a_limit_is_named(bookgen, book_of, entry, limit):
    outcome = bookgen("check", book_of(entry))
    assert outcome.code == 2
    assert f"limit of {limit}" in outcome.err


def test_a_figure_at_the_limit_is_read(figure_of):
    assert len(figure_of("rectangle 100x100").cells) == limits.CELLS
