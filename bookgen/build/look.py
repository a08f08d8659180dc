"""How a book is to look: the catalog's choices, unless the caller overrides them."""

from dataclasses import dataclass

from bookgen.catalog.model import Catalog
from bookgen.errors import Faults, Place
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
        for offset, line in enumerate(text.splitlines(), text.endswith("\n")):
            if missing := missing_glyphs(line, theme):
                names = ", ".join(f"'{each}' (U+{ord(each):04X})" for each in missing)
                here = Place(place.file, place.line + offset) if offset else place
                faults.add(
                    f"the font has no {names}; write it another way, or name a font that has", here
                )
    faults.raise_if_any()
