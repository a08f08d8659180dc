"""Stored answers and given pieces."""

import json
from textwrap import indent

import pytest

from bookgen.catalog import load_catalog

TWINS = "sets: {twins: {grid: square, pieces: {a: XX, b: XX, c: XX}}}"
MANY = "sets: {many: {from: domino, count: 72}}"


def laid(figure):
    return {figure.pieces.pieces[each.piece].name: each.cells for each in figure.given}


@pytest.mark.parametrize(
    ("pieces", "entry", "more"),
    [
        ("pentominoes", "shape: rectangle 3x5", ""),
        ("pentominoes", "shape: rectangle 3x7\n  spare: 1", ""),
        ("pentominoes", "shape: rectangle 3x5\n  copies: 2", ""),
        ("pentominoes", "shape: square 5\n  given: {piece: I, at: [0, 0]}", ""),
        ("one-sided pentominoes", "shape: rectangle 4x5", ""),
        ("hexiamonds", "shape: star 2", ""),
        ("polyiamonds 1-5", "shape: triangle 5", ""),
        ("tetrahexes", "shape: parallelogram 4x7", ""),
        ("twins", "shape: rectangle 2x3", TWINS),
        ("many", "shape: square 12", MANY),
    ],
)
def test_a_printed_answer_can_be_pasted_back(bookgen, book_of, pieces, entry, more):
    book = book_of(f"id: a\n  {entry}", pieces=pieces, more=more)
    found = json.loads(bookgen("check", book, "--json").out)["figures"][0]["answer"]
    printed = bookgen("check", book, "--answers").out.partition("# a\n")[2]
    book_of(f"id: a\n  {entry}\n{indent(printed, '  ')}", pieces=pieces, more=more)
    assert load_catalog(book).items[0].answer
    again = bookgen("check", book, "--json")
    assert (again.code, again.err) == (0, "")
    stored = json.loads(again.out)["figures"][0]["answer"]
    assert sorted(map(str, stored)) == sorted(map(str, found))


@pytest.mark.parametrize("answer", ["aaabb / caabb / ccccb", "bbaaa / bbaac / bcccc"])
def test_the_authors_answer_is_printed_in_place_of_the_solvers(bookgen, book_of, answer):
    sets = "sets: {a: {from: [P, P, pentomino L]}}"
    book = book_of(
        f"{{shape: rectangle 3x5, count: true, answer: {answer}}}", pieces="a", more=sets
    )
    printed = bookgen("check", book, "--answers").out.split()[-3:]
    assert [[c == "L" for c in row] for row in printed] == [
        [c == "c" for c in row] for row in answer.split(" / ")
    ]


@pytest.mark.parametrize(
    "answer",
    [
        "AAAAA / BBBBB / CCCCC",
        "AAAAA / AAAAA / CCCCC",
        "NNVVV / LNNNV / LLLLV / IIIII",
        "NN### / LNNN# / LLLL#",
        "[{piece: I, at: [0, 0]}]",
        "[{piece: X, cells: [[0,0],[1,0],[2,0],[3,0],[4,0]]}]",
    ],
)
def test_a_wrong_answer_is_a_false_claim(bookgen, book_of, answer):
    outcome = bookgen("check", book_of(f"{{id: a, shape: rectangle 3x5, answer: {answer}}}"))
    assert outcome.code == 1
    assert outcome.err.startswith("b.yaml:4:41: the answer given for 'a' is wrong")


@pytest.mark.parametrize(
    "given",
    [
        "{piece: L, at: [1, 0], turn: 90}",
        "[{piece: l, cells: [[1,0],[2,0],[3,0],[4,0],[4,1]]}]",
        "{piece: L, polygon: [[1,0],[5,0],[5,2],[4,2],[4,1],[1,1]]}",
        "XXXXX / XXXXL / XLLLL",
        "['#####', '####a', '#aaaa']",
    ],
)
def test_ways_to_give_a_piece(figure_of, given):
    cells = {(1, 0, 0), (2, 0, 0), (3, 0, 0), (4, 0, 0), (4, 1, 0)}
    assert laid(figure_of(f"{{shape: rectangle 3x5, given: {given}}}")) == {"L": cells}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("{piece: I, at: [1, 0]}", "do not fit"),
        ("[{piece: I, at: [0, 0]}, {piece: I, at: [0, 1]}]", "do not fit"),
        ("[{piece: I, at: [0, 0]}, {piece: U, at: [0, 0]}]", "do not fit"),
        ("{piece: I}", "has no place"),
        ("{piece: Q, at: [0, 0]}", "no piece 'Q'"),
        ("IIIII", "could lie in 3 places"),
    ],
)
def test_given_pieces_must_fit(refusal_of, given, message):
    assert message in refusal_of(f"{{shape: rectangle 3x5, given: {given}}}")
