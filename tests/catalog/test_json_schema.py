import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from bookgen.catalog.json_schema import json_schema
from bookgen.resources import bundled_books

VALIDATOR = Draft202012Validator(json_schema())


def read(path):
    """As an editor does, for which every key is text."""
    return json.loads(json.dumps(yaml.safe_load(Path(path).read_text("utf-8"))))


@pytest.mark.parametrize("name", bundled_books())
def test_the_bundled_books_fit_it(name):
    path = bundled_books()[name]
    book = read(path)
    book["chapters"] = [read(path.with_name(each["include"])) for each in book["chapters"]]
    assert [error.message[:200] for error in VALIDATOR.iter_errors(book)] == []


@pytest.mark.parametrize("entry", [{"shpe": "square 2"}, {"shape": "X", "count": [1]}])
def test_it_catches_slips(entry):
    assert not VALIDATOR.is_valid({"title": "T", "figures": [entry]})


def test_a_new_catalog_points_editors_at_it(bookgen):
    assert bookgen("new", "mine").code == 0
    name = Path("mine/book.yaml").read_text("utf-8").splitlines()[0].split("$schema=")[1]
    schema = json.loads(Path("mine", name).read_text("utf-8"))
    assert schema == json.loads(bookgen("schema").out)
    Draft202012Validator.check_schema(schema)
    assert VALIDATOR.is_valid(read("mine/book.yaml"))
