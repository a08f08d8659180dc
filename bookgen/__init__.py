"""Proven polyform puzzles, typeset into booklets, answer keys and SVG figures.

The names here are the whole public API. Everything in the submodules may change.
"""

from typing import TYPE_CHECKING

from bookgen.errors import BookgenError, ClaimError, InputError

if TYPE_CHECKING:
    from bookgen.api import Catalog, Figure, Result, figure, load

__all__ = [
    "BookgenError",
    "Catalog",
    "ClaimError",
    "Figure",
    "InputError",
    "Result",
    "figure",
    "load",
]


def __getattr__(name: str) -> object:
    """Imports the API on first use: a worker that only counts needs little of it."""
    if name not in __all__:
        raise AttributeError(f"module 'bookgen' has no attribute '{name}'")
    from bookgen import api

    return getattr(api, name)
