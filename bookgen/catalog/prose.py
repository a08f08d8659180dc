"""Prose with look-ups, such as `{{ figure('rhombus').solutions }}`.

Jinja only parses it. Nothing is run, so a stranger's text can neither reach Python nor take long.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from jinja2 import Environment, TemplateSyntaxError, nodes

from bookgen.errors import Faults, InputError, Place, suggestion

FACTS = {"figure": ("solutions", "tilings", "number", "page", "title")}
TAG = re.compile(r"\{\{.{0,300}?\}\}|\{%|\{\{", re.DOTALL)
USAGE = "write a look-up such as {{ figure('rhombus').solutions }}, or {{ '{{' }} for braces"
_JINJA = Environment()


@dataclass(frozen=True)
class Lookup:
    source: str
    id: str
    fact: str
    place: Place


@dataclass(frozen=True)
class Text:
    """Markdown, in runs between its look-ups."""

    runs: tuple[str | Lookup, ...]

    def lookups(self) -> list[Lookup]:
        return [run for run in self.runs if isinstance(run, Lookup)]


def read_prose(text: str, place: Place) -> Text:
    runs: list[str | Lookup] = []
    faults, end = Faults(), 0
    # A block of text starts on the line after its marker.
    line = place.line + text.endswith("\n")
    for tag in TAG.finditer(text):
        line += text.count("\n", end, tag.start())
        here = Place(place.file, line, place.column if line == place.line else 1)
        with faults.caught(here):
            runs += [text[end : tag.start()], _lookup(tag[0], here)]
        line, end = line + tag[0].count("\n"), tag.end()
    faults.raise_if_any()
    return Text((*runs, text[end:]))


def _lookup(tag: str, place: Place) -> str | Lookup:
    if tag == "{%":
        raise InputError(f"text allows no loops or other statements; {USAGE}")
    try:
        expression = _JINJA.parse(tag.replace("‘", "'").replace("’", "'")).body[0].nodes[0]  # type: ignore[attr-defined]
    except (TemplateSyntaxError, RecursionError, ValueError):
        expression = None
    match expression:
        case nodes.Const(value=str(literal)):
            return literal
        case nodes.Getattr(
            node=nodes.Call(
                node=nodes.Name(name=source),
                args=[nodes.Const(value=str() | int() as id_)],
                kwargs=[],
                dyn_args=None,
                dyn_kwargs=None,
            ),
            attr=fact,
        ):
            if source not in FACTS:
                raise InputError(f"'{source}' cannot be looked up; {suggestion(source, FACTS)}")
            if fact not in FACTS[source]:
                raise InputError(f"a {source} has no '{fact}'; {suggestion(fact, FACTS[source])}")
            return Lookup(source, str(id_), fact, place)
    raise InputError(f"'{tag[:60]}' is not a plain look-up; {USAGE}")
