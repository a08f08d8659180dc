"""An ISBN as an EAN-13 barcode of plain rectangles."""

from dataclasses import replace
from typing import Any

from bookgen.errors import InputError
from bookgen.typeset.boxes import CENTER, Box, Panel, Placed, stack, within
from bookgen.typeset.design import Design, Type
from bookgen.typeset.paper import MM

BLACK = "#000000"
MODULE = 0.33 * MM  # the narrowest bar, at the standard's nominal size
QUIET, BARS, AFTER = 11, 95, 7  # in modules
HEIGHT = 55


def barcode(isbn: str, design: Design) -> Box:
    """The ISBN in words, over the bars and their digits."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    # Thickened bars would no longer scan.
    if design.press and design.press.inking.thinnest_line > MODULE:
        what = f"a barcode has bars of {MODULE:.2f}pt, which this printer cannot hold"
        raise InputError(f"{what}; lower its 'thinnest-line', or leave out the ISBN")
    digits = isbn.replace("-", "")
    type_ = replace(design.type["body"], size=9, leading=9, color=BLACK, bold=False, italic=False)
    # The widget only measures. To render it would bring in an unembedded font, and PDF 1.4.
    widget: Any = Ean13BarcodeWidget(digits[:12], barWidth=MODULE, barHeight=HEIGHT, fontSize=7.5)
    bars = [shape for shape in widget.draw().contents if hasattr(shape, "width")][1:]
    shift = QUIET * MODULE - bars[0].x
    parts: list[Placed] = [
        (bar.x + shift, 0, Box(bar.width, bar.height - (0 if bar.y else 4), Panel(BLACK)))
        for bar in bars
    ]
    # Each digit stands under its seven modules; the first, which has none, before the bars.
    starts = [-8, *range(3, 45, 7), *range(50, 92, 7)]
    parts += [
        ((QUIET + start) * MODULE, HEIGHT - 7, _digit(digit, type_))
        for start, digit in zip(starts, digits, strict=True)
    ]
    symbol = Box((QUIET + BARS + AFTER) * MODULE, HEIGHT + 2, parts=tuple(parts))
    words = replace(type_, size=8).set(f"ISBN {isbn}", 2 * symbol.width, CENTER)
    return stack([words, symbol], 2, CENTER)


def _digit(digit: str, type_: Type) -> Box:
    return within(type_.set(digit, type_.size), 7 * MODULE, type_.leading)
