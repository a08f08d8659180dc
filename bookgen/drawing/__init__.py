"""A Drawing, and the writers that turn one into SVG, PDF and PNG."""

from bookgen.drawing.model import Caption, Color, Drawing, Label, Line, Path, Point, Role

__all__ = ["Caption", "Color", "Drawing", "Label", "Line", "Path", "Point", "Role"]
