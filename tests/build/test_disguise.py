from bookgen.build.compose import Composer
from bookgen.build.proving import prove
from bookgen.catalog import load_catalog
from bookgen.puzzles.kind import Phrase, Status, Verdict, impossible
from bookgen.theme import load_theme
from bookgen.work import Runner

WORDS = load_theme().words


def test_a_gallery_that_hides_an_impossible_figure_tells_no_piece_counts(book_of):
    def notes(last):
        entries = "{id: a, picture: XXX/XX.}", f"{{id: b, picture: X/./X/./X, {last}}}"
        catalog = load_catalog(book_of(*entries, pieces="[domino, tromino I, tetromino O]"))
        verdicts = prove(catalog.items, set(), Runner(), WORDS).verdicts
        return [figure.notes for figure in Composer(catalog, verdicts, WORDS).book().figures()]

    solvable, hidden = notes("expect: impossible")
    assert solvable == hidden
    assert notes("expect: impossible, reveal: true")[0] == ("can be done with 2 pieces",)


def test_a_wedged_set_up_takes_the_stars_of_its_neighbors_and_they_tell_no_moves(book_of):
    set_ups = {"a": "206,453,879", "b": "710,425,683", "c": "506,123,498"}
    catalog = load_catalog(book_of(*(f'{{id: {k}, nine-hex: "{v}"}}' for k, v in set_ups.items())))
    verdicts = {
        "a": Verdict(Status.SOLVED, [], value=18),
        "b": impossible(Phrase("wedged")),
        "c": Verdict(Status.SOLVED, [], value=20),
    }
    figures = list(Composer(catalog, verdicts, WORDS, {"a": 3}).book().figures())
    assert [figure.notes for figure in figures] == [(each,) for each in set_ups.values()]
    assert figures[1].difficulty == 3
