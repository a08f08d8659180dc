"""A stranger's catalog can exhaust no machine, and reach no file outside its folder."""

import gzip
import subprocess
import sys
from pathlib import Path

import pytest

from bookgen import limits
from bookgen.errors import MOST_FAULTS

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from bookgen.cli.app import run
for command in sys.argv[1:]:
    assert run(command.split()) == 2, command
"""


def aliases():
    levels = [f"&a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(9)]
    return f"[&a0 [x], {', '.join(levels)}]"


def nested_aliases():
    return f"[&a0 [x], {', '.join(f'&a{n + 1} [*a{n}]' for n in range(40))}]"


PAST_A_LIMIT = [
    ("rectangle 99999x99999", "10,000 cells"),
    ("rectangle 101x100", "10,000 cells"),
    ("{shape: I, scale: 99999999}", "10,000 cells"),
    ("{shape: I, copies: 99999999}", "10,000 cells"),
    ("{parts: [I], copies: 99999999}", "10,000 cells"),
    ("{shape: I, pieces: polyominoes 1-30}", "2,000 pieces"),
    (f"{{shape: I, pieces: [{'octominoes, ' * 5000}]}}", "2,000 pieces"),
    (f"{{shape: I, where: [{'{crossroads: 0}, ' * 1001}]}}", "1,000 conditions"),
    ("[" * 2000 + "]" * 2000, "30 levels"),
    (nested_aliases(), "30 levels"),
    (aliases(), "4,000,000 values"),
    (f"&a {{text: {'word ' * 2000}}}" + "\n- *a" * 5000, "4,000,000 values"),
    ("I\n- " * limits.FIGURES + "I", "10,000 figures"),
    ("{show: grid, copies: 100}\n- " * 100 + "I", "10,000 figures"),
    (
        f"I\nchapters:\n- figures: &f [{'square 100, ' * 1000}]" + "\n- figures: *f" * 9,
        "10,000 figures",
    ),
    ("text: a\n- " * limits.ENTRIES + "I", "30,000 chapters, texts and figures"),
    (
        f"{{id: a, shape: I, title: {'a' * 10**5}}}\n- text: a" + "{{ figure('a').title }}" * 200,
        "16 MB",
    ),
    ("I #" + " " * limits.CATALOG_BYTES, "16 MB"),
]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to the cap")
def test_each_limit_is_named_within_a_gigabyte(write):
    commands, named = [], {}
    for number, (entry, limit) in enumerate(PAST_A_LIMIT):
        name = write(f"title: T\npieces: pentominoes\nfigures:\n- {entry}\n", f"book-{number}.yaml")
        commands.append(f"build {name}")
        named[name] = limit
    Path("large.xmpuzzle").write_bytes(gzip.compress(bytes(2**24)) * 200)
    commands.append("import large.xmpuzzle --to new.yaml")
    named["large.xmpuzzle"] = "16 MB"
    done = subprocess.run([sys.executable, "-c", CAPPED, *commands], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for name, limit in named.items():
        lines = (line for line in done.stderr.splitlines() if line.startswith(name))
        assert any(f"limit of {limit}" in line for line in lines), name


def test_a_figure_at_the_limit_is_read(figure_of):
    assert len(figure_of("rectangle 100x100").cells) == limits.CELLS


def test_errors_end_in_number_and_in_length(book_of, errors_of):
    errors = errors_of(book_of("x" * 10**5, *["blob"] * 2 * MOST_FAULTS))
    assert len(errors) == MOST_FAULTS + 1 and "reading stops" in errors[-1]
    assert max(map(len, errors)) < 1100


@pytest.mark.parametrize(
    "line",
    ["chapters: [include: {}]", "cover: {{image: {}}}", "logo: {}", "font: {}", "theme: {}"],
)
@pytest.mark.parametrize("way", ["../secret", "..\\secret", "link", "absolute"])
def test_nothing_is_read_from_outside_the_folder(write, bookgen, line, way):
    outside = Path(write("[I]", "secret/style.yaml" if "theme" in line else "secret")).parts[0]
    name = Path(outside).resolve() if way == "absolute" else way
    contents = "" if "chapters" in line else "figures: [I]\n"
    write(f"title: T\npieces: pentominoes\n{contents}{line.format(name)}", "club/book.yaml")
    if way == "link":
        if sys.platform == "win32":
            pytest.skip("Windows lets few users make links")
        Path("club/link").symlink_to(Path(outside).resolve())
    outcome = bookgen("build", "club")
    assert outcome.code == 2 and "outside the book's folder" in outcome.err
