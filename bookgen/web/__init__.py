"""A Book as static web pages."""

from bookgen.web.pages import site_files
from bookgen.web.store import ANSWERS, owns

__all__ = ["ANSWERS", "owns", "site_files"]
