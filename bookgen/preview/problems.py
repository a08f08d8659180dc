"""Faults as the page shows them: each with the line that it points at."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bookgen.catalog.source import read_text
from bookgen.errors import Fault, InputError

WIDEST = 160  # characters of a line


@dataclass(frozen=True)
class Problem:
    message: str
    place: str = ""
    before: str = ""  # the line, up to the place
    after: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


def problems_of(faults: Iterable[Fault]) -> tuple[Problem, ...]:
    problems, files = [], dict[str, list[str]]()
    for fault in faults:
        if (place := fault.place) is None:
            problems.append(Problem(fault.message))
            continue
        if place.file not in files:
            files[place.file] = []
            with suppress(InputError):
                files[place.file] = read_text(Path(place.file)).split("\n")
        line, column = "".join(files[place.file][place.line - 1 : place.line]), place.column - 1
        before, after = line[:column][-WIDEST // 2 :].lstrip(), line[column:][: WIDEST // 2]
        problems.append(Problem(fault.message, str(place), before, after))
    return tuple(problems)
