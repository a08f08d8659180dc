"""The YAML parser's complaints, in an author's words."""

import re

import yaml

from bookgen import limits

BLOCK = "write '|' after the key, and under it the rows, all indented alike, with . for empty cells"
TOO_DEEP = f"this passes the limit of {limits.NESTING} levels of nesting; flatten it"
_HASH_IN_BRACKETS = re.compile(r"\s(#[^\s,\]}]+)")
_OPENED_VALUE = re.compile(r"""[\s-]*[\w-]+: +["'\[{?-]""")
_NO_SPACE = re.compile(r"\s*(-\w|[–—•*] |[\w-]+[:\uff1a]\S)")


def syntax_remedy(error: yaml.MarkedYAMLError, lines: list[str]) -> str:
    def line_at(mark: yaml.Mark | None) -> str:
        return lines[mark.line] if mark and mark.line < len(lines) else ""

    problem, context = error.problem or "", error.context or ""
    line, opening = line_at(error.problem_mark), line_at(error.context_mark)
    opened = f"line {error.context_mark.line + 1}" if error.context_mark else "an earlier line"
    if "\t" in line[: len(line) - len(line.lstrip(" \t-"))] or "tab" in problem:
        return "YAML does not allow tabs for indenting; use spaces"
    if "nesting" in problem:
        return TOO_DEEP
    if "mapping values are not allowed" in problem:
        return "YAML did not expect a ':' here; check the indentation, or put the text in quotes"
    if "flow" in context:
        if found := _HASH_IN_BRACKETS.search(opening):
            return f"YAML takes '{found[1][:60]}' on {opened} for a comment; put it in quotes"
        return f"the bracket opened on {opened} is not closed; close it, or put the text in quotes"
    if "quoted scalar" in context:
        if "escape" in problem:
            return "a backslash has a meaning inside double quotes; use single quotes"
        return f"the quote opened on {opened} is not closed; close it"
    if "block scalar" in context and "comment" in problem:
        return "nothing may follow a '|' or '>' on its line; start on the next line"
    if "cannot start any token" in problem or "alias" in context or "anchor" in context:
        return "a value cannot start with this character; put the text in quotes"
    if re.fullmatch(r"[\s.#^vX]+", line):
        return f"this row is indented less than the picture's first; {BLOCK}"
    if "expected ':'" in problem:
        if re.fullmatch(r"[\s.#^vX]+", opening):
            return f"the row on {opened} is not indented further than its key; {BLOCK}"
        if _NO_SPACE.match(opening):
            return f"YAML cannot read {opened}; write 'key: value' or '- item', with the space"
        return f"{opened} has no ': ' after its key; add it, or indent the line"
    if error.problem_mark and _OPENED_VALUE.match(line[: error.problem_mark.column + 1]):
        return "the first character of this value has a meaning in YAML; quote the whole text"
    return f"YAML cannot read this ({problem}); line it up with its neighbors, or use quotes"
