"""The keys that pass down from book to chapter to figure, each with the place where it was set."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bookgen.catalog.schema import Inherited
from bookgen.errors import Place
from bookgen.fields import key_of


@dataclass(frozen=True)
class Inheritance:
    values: Mapping[str, tuple[Any, Place]] = field(default_factory=dict)

    def below(self, data: Mapping[str, Any], place: Place) -> Inheritance:
        """What a book or chapter with these keys hands on."""
        own = {key_of(key): (value, place[key]) for key, value in data.items()}
        passed = {key: own[key] for key in Inherited.known() if key in own}
        return Inheritance(self._beside(own) | passed)

    def only(self, key: str) -> Inheritance:
        return Inheritance({key: self.values[key]} if key in self.values else {})

    def fill(self, wanted: Collection[str], data: Any, place: Place) -> tuple[Any, Place]:
        """An entry, completed by those of the `wanted` keys that it does not set itself."""
        if not isinstance(data, dict):
            return data, place
        added = {k: each for k, each in self._beside(set(map(key_of, data))).items() if k in wanted}
        inner = dict(place.inner)
        inner.update((key, where) for key, (_, where) in added.items())
        return data | {key: value for key, (value, _) in added.items()}, replace(place, inner=inner)

    def _beside(self, own: Collection[str]) -> dict[str, tuple[Any, Place]]:
        # Pieces left out of one set say nothing about another.
        hidden = {*own, "without"} if "pieces" in own else own
        return {key: each for key, each in self.values.items() if key not in hidden}
