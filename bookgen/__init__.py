"""Proven polyform puzzles, typeset into booklets, answer keys and SVG figures."""
