"""Catalogs: from YAML, with the place of every value, to puzzles and prose."""

from bookgen.catalog.model import Catalog
from bookgen.catalog.reading import find_book, load_catalog

__all__ = ["Catalog", "find_book", "load_catalog"]
