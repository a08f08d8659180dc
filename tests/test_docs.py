"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    for page in PAGES:
        blocks = re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
        yield from (pytest.param(block, id=f"{page.stem}-{n}") for n, block in enumerate(blocks, 1))


def completed(example):
    """An example is a whole catalog, a list of entries, or some of a book's keys."""
    data = yaml.load(example, yaml.BaseLoader)
    if isinstance(data, list):
        example, data = f"figures:\n{example}", {"figures": data}
    rest = {"title": "Example", "pieces": "pentominoes"}
    rest |= {} if "chapters" in data else {"figures": "[rectangle 3x5]"}
    return example + "".join(f"{key}: {value}\n" for key, value in rest.items() if key not in data)


@pytest.mark.parametrize("example", list(examples("yaml")))
def test_catalog_examples_build(example, write, bookgen):
    outcome = bookgen("build", write(completed(example)))
    assert outcome.code == 0, outcome.err


@pytest.mark.parametrize("example", list(examples("python")))
def test_python_examples_run(example, write):
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
