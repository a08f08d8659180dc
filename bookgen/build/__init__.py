"""From a catalog to files: prove its claims, compose the book, write everything out."""
