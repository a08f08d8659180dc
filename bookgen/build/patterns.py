"""Which pattern stands for which color, the same throughout a book."""

from bookgen.catalog.model import Catalog, Cutouts, PieceChart
from bookgen.drawing import Color, Drawing, Role
from bookgen.drawing.hatching import hatched
from bookgen.drawing.plates import plated
from bookgen.puzzles.kind import Puzzle

STANDING_OUT = 0  # the plainest pattern, which is no color's


class Patterns:
    """Only colors that a reader may be asked about get one; letters tell the pieces apart."""

    def __init__(self, catalog: Catalog) -> None:
        asked = (color for item in catalog.items for color in item.puzzle.telling_colors)
        named = (
            piece.color
            for entry in catalog.entries()
            if isinstance(entry, PieceChart | Cutouts)
            for piece in entry.pieces.pieces
            if piece.color_name and not piece.color_name.startswith("#")
        )
        colors = dict.fromkeys((*asked, *named))
        self._numbers = {color: number for number, color in enumerate(colors, STANDING_OUT + 1)}

    def __contains__(self, color: Color | None) -> bool:
        return color in self._numbers

    def by_color(self, drawing: Drawing) -> Drawing:
        # A pale piece stays bare to let others stand out, but only if a letter names it.
        pale_too = not drawing.labels
        return plated(hatched(drawing, lambda path: self._numbers.get(path.color), pale_too))

    def as_needed(self, drawing: Drawing, puzzle: Puzzle) -> Drawing:
        """Patterns for the puzzle's colors, or else one for the pieces that stand out."""
        if puzzle.telling_colors:
            return self.by_color(drawing)
        # Beside pale pieces, or placed in an empty figure.
        if any(path.role in (Role.MUTED, Role.SILHOUETTE) for path in drawing.paths):
            return plated(hatched(drawing, lambda path: STANDING_OUT))
        return drawing
