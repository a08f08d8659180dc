"""How a book is to look: the catalog's choices, unless the caller overrides them."""

import re
from dataclasses import dataclass

from bookgen.catalog.model import Catalog
from bookgen.errors import Faults
from bookgen.theme import Ink, Theme, load_theme
from bookgen.typeset import missing_glyphs
from bookgen.typeset.paper import PageSize, parse_page


@dataclass(frozen=True)
class Look:
    theme: Theme
    page: PageSize


def look_of(
    catalog: Catalog, page: str | None = None, ink: str | None = None, theme: str | None = None
) -> Look:
    settings, faults = catalog.settings, Faults()
    with faults.caught(None if page else catalog.place["page"]):
        size = parse_page(page or settings.get("page", "half-letter"))
    with faults.caught(None if theme else catalog.place["theme"]):
        name = theme or settings.get("theme", "classic")
        loaded = load_theme(name, Ink(ink or settings.get("ink", Ink.COLOR)))
    faults.raise_if_any()
    return Look(loaded, size)


def check_glyphs(catalog: Catalog, theme: Theme) -> None:
    faults = Faults()
    for text, place in catalog.wording:
        if missing := missing_glyphs(text, theme):
            names = ", ".join(f"'{each}' (U+{ord(each):04X})" for each in missing)
            first = next(place.within(re.compile(re.escape(missing[0]))))
            faults.add(f"the font has no {names}; write it another way", first)
    faults.raise_if_any()
