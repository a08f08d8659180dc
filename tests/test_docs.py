"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path
from textwrap import dedent

import pytest
import yaml

ROOT = Path(__file__).resolve().parent.parent
README, DOCS = ROOT / "README.md", sorted((ROOT / "docs").glob("*.md"))
PAGES = [README, *DOCS]

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def examples(language):
    for page in PAGES:
        blocks = re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
        yield from (pytest.param(block, id=f"{page.stem}-{n}") for n, block in enumerate(blocks, 1))


def completed(example):
    """An example is a whole catalog, a list of entries, or some of a book's keys."""
    example = dedent(example)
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


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def links(page):
    """The file and the anchor, which may be empty, of each link within the repository."""
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / name).resolve() if name else page, anchor) for name, anchor in found]


def anchors(page):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@every_page
def test_links_lead_to_files(page):
    assert [file for file, _ in links(page) if not file.exists()] == []


@every_page
def test_anchors_lead_to_headings(page):
    anchored = [(file, anchor) for file, anchor in links(page) if anchor]
    assert [f"{file.name}#{each}" for file, each in anchored if each not in anchors(file)] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\|.*\]\(docs/(\S+\.md)\)", prose(README), re.M)
    assert sorted(listed) == [page.name for page in DOCS]
