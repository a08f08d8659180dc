"""A Book as static web pages."""
