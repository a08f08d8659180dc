"""The title with which a chapter or a section begins."""

from collections.abc import Sequence
from dataclasses import replace

from bookgen.drawing import Drawing
from bookgen.typeset.boxes import END, Box, beside, fitted, stack, within
from bookgen.typeset.design import Design
from bookgen.typeset.pagination import Strip


def opening(title: str, anchor: str, design: Design, piece: Drawing | None = None) -> Strip:
    """A chapter's title over a rule, with a small piece at the end of the line."""
    type_ = design.type["chapter"]
    corner = 2 * type_.leading
    text = type_.set(title, design.width - corner)
    adornment = fitted(piece, corner * 0.8, type_.size * 0.9) if piece else Box(0, 0)
    line = beside(
        [text, within(adornment, design.width - text.width, type_.leading, END)], align=END
    )
    box = stack([line, design.rule(design.width, type_.color, 2), Box(0, 0)], type_.size / 6)
    spaces = design.spaces
    return Strip(replace(box, anchor=anchor), spaces.chapter, True, spaces.stretch, opens=title)


def ornament(emblem: Sequence[Drawing], index: int) -> Drawing | None:
    return emblem[index % len(emblem)].unlabeled() if emblem else None
