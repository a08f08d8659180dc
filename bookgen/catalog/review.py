"""Checks that need the whole catalog."""

from collections.abc import Iterator

from bookgen.catalog.model import Catalog, Item
from bookgen.errors import Fault, Faults, suggestion


def check_lookups(catalog: Catalog, faults: Faults) -> None:
    items = {item.id: item for item in catalog.items}
    # A figure that could not be read is missing here, and has been reported already.
    complete = not faults
    for lookup in (lookup for text in catalog.texts() for lookup in text.lookups()):
        item = items.get(lookup.id)
        if item is None:
            if complete:
                remedy = suggestion(lookup.id, items)
                faults.add(f"no figure has the id '{lookup.id}'; {remedy}", lookup.place)
        elif lookup.fact == "number" and not item.numbered:
            faults.add(
                f"'{item.id}' is an illustration and has no number; cite its page", lookup.place
            )
        elif lookup.fact in ("solutions", "tilings") and item.expect == "open":
            faults.add(f"'{item.id}' is an open problem and has no count; claim one", lookup.place)


def repeats(catalog: Catalog) -> Iterator[Fault]:
    first: dict[str, Item] = {}
    for item in catalog.items:
        if item.numbered and (twin := first.setdefault(item.puzzle.likeness, item)) is not item:
            what = f"'{item.id}' is congruent to '{twin.id}' at {twin.place}"
            yield Fault(f"warning: {what}; remove one, unless the repeat is meant", item.place)
