"""A Drawing, and the writers that turn one into SVG, PDF and PNG."""

from bookgen.drawing.model import Color, Drawing, Label, Line, Path, Point, Role

__all__ = ["Color", "Drawing", "Label", "Line", "Path", "Point", "Role"]
