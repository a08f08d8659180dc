"""The ways in which YAML reads something other than what an author meant."""

import re
from typing import Any

import yaml

from bookgen import limits
from bookgen.errors import InputError

PICTURES = {"picture", "answer", "given"}
TEXTS = {
    "title",
    "subtitle",
    "author",
    "tagline",
    "text",
    "note",
    "caption",
    "credits",
    "blurb",
    "id",
}
ROW = re.compile(r"\s*#[#.^vX ]*")
BLOCK = "write 'picture: |', and under it the rows, all indented alike and with . for empty cells"
TOO_DEEP = f"this passes the limit of {limits.NESTING} levels of nesting; flatten it"


def check_scalar(key: str, event: Any, lines: list[str]) -> None:
    start, end = event.start_mark, event.end_mark
    if event.style == "|":
        if key not in TEXTS:
            _check_lost_rows(end.line, start.line, lines)
        return
    rest = lines[end.line][end.column :] if end.line < len(lines) and not event.style else ""
    if not event.value and (found := re.match(r"\s*(#\S+)", rest)):
        what = f"YAML takes '{found[1]}' for a comment"
        raise InputError(f"{what}; " + (BLOCK if key in PICTURES else "put it in quotes"))
    if key in TEXTS and (found := re.match(r"\s+(#[^\s#].*|# \d+\s*$)", rest)):
        what = f"YAML takes '{found[1].strip()}' for a comment"
        raise InputError(f"{what}; put the whole text in quotes, or start a comment with '# '")
    if key in PICTURES and event.style in ("", None, ">"):
        if " " in event.value.strip() and end.line > start.line:
            raise InputError(f"YAML joins these rows into one line; {BLOCK}")
        if re.fullmatch(r"\s+#[#.X]+\s*", rest):
            raise InputError(f"YAML takes what follows the space for a comment; {BLOCK}")
        _check_lost_rows(end.line + 1, start.line, lines)


def _check_lost_rows(line: int, start: int, lines: list[str]) -> None:
    """A row of `#` that is indented less than the first row ends the block, as a comment."""
    indent = len(lines[start]) - len(lines[start].lstrip(" -")) if start < len(lines) else 0
    row = lines[line] if line < len(lines) else ""
    if ROW.fullmatch(row) and (len(row) - len(row.lstrip()) > indent or len(set(row.strip())) > 1):
        raise InputError(f"YAML takes the row on line {line + 1} for a comment; {BLOCK}")


def syntax_remedy(error: yaml.MarkedYAMLError, lines: list[str]) -> str:
    """The parser's complaint in an author's words."""
    mark, problem, context = error.problem_mark, error.problem or "", error.context or ""
    line = lines[mark.line] if mark and mark.line < len(lines) else ""
    opened = f"line {error.context_mark.line + 1}" if error.context_mark else "an earlier line"
    if "\t" in line[: len(line) - len(line.lstrip()) + 1] or "tab" in problem:
        return "YAML does not allow tabs for indenting; use spaces"
    if "nesting" in problem:
        return TOO_DEEP
    if "mapping values are not allowed" in problem:
        return "YAML did not expect a ':' here; check the indentation, or put the text in quotes"
    if "flow" in context:
        return f"the bracket opened on {opened} is not closed; close it, or put the text in quotes"
    if "quoted scalar" in context:
        if "escape" in problem:
            return "a backslash has a meaning inside double quotes; use single quotes"
        return f"the quote opened on {opened} is not closed; close it"
    if "cannot start any token" in problem or "alias" in context or "anchor" in context:
        return "a value cannot start with this character; put the text in quotes"
    if re.fullmatch(r"[\s.#^vX]+", line):
        return f"this row is indented less than the picture's first; {BLOCK}"
    if "expected ':'" in problem:
        return f"{opened} has no ': ' after its key; add it, or indent the line"
    return f"YAML cannot read this ({problem}); line it up with its neighbors, or use quotes"
