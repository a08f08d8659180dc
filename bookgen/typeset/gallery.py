"""Sets figures and their captions in rows."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median

from bookgen.drawing import Drawing
from bookgen.errors import Place
from bookgen.theme import ScaleRange
from bookgen.typeset.boxes import CENTER, Box, picture, stack
from bookgen.typeset.captions import Caption, narrowest, set_caption
from bookgen.typeset.design import Design
from bookgen.typeset.flow import Flow
from bookgen.typeset.packing import Item, Room, Row, Scales, Slot, pack
from bookgen.typeset.pagination import Strip

# Figures wider than this share of a row give up some of their scale, so that two can share it.
MODEST_WIDTH, GIVE = 0.42, 0.7


@dataclass(frozen=True)
class Exhibit:
    """A problem, an answer or a piece, as a gallery shows it."""

    drawing: Drawing
    caption: Caption
    anchor: str = ""
    may_turn: bool = True
    largest_scale: float = math.inf
    place: Place | None = None


def add_gallery(
    flow: Flow,
    exhibits: Sequence[Exhibit],
    sizes: ScaleRange,
    ends_chapter: bool,
    in_columns: bool = False,
    scale: float | None = None,
) -> list[Slot]:
    """Adds the exhibits at one scale, if possible the given one, and tells how each was placed."""
    if not exhibits:
        return []
    design, spaces = flow.design, flow.design.spaces
    captions, items = measured(exhibits, design)
    if in_columns:
        widest = max(item.width for item in items)
        longest = max(item.caption_width for item in items)
        items = [replace(item, width=widest, caption_width=longest) for item in items]
    height = flow.row_height(spaces.row)
    rows = pack(
        items,
        Room(design.width, height, spaces.column, design.height - height),
        Scales(sizes.least, scale, scale, 100) if scale else _scales(sizes, exhibits, design),
        lambda heights: flow.cost(heights, spaces.row, ends_chapter),
    )
    flow.add(row_strips(rows, exhibits, captions, design))
    return [slot for row in rows for slot in row.slots]


def measured(exhibits: Sequence[Exhibit], design: Design) -> tuple[list[Box], list[Item]]:
    """Each one's narrowest caption, and its sizes for packing."""
    captions = [narrowest(exhibit.caption, design) for exhibit in exhibits]
    return captions, [_item(*pair, design) for pair in zip(exhibits, captions, strict=True)]


def row_strips(
    rows: Sequence[Row], exhibits: Sequence[Exhibit], captions: Sequence[Box], design: Design
) -> Iterator[Strip]:
    spaces = design.spaces
    for index, row in enumerate(rows):
        stretch = spaces.stretch if index else spaces.stretch / 3
        yield Strip(_set_row(row, exhibits, captions, design), spaces.row, stretch=stretch)


def _item(exhibit: Exhibit, caption: Box, design: Design) -> Item:
    return Item(
        exhibit.drawing.width,
        exhibit.drawing.height,
        caption.width,
        caption.height + design.spaces.caption if caption.height else 0,
        exhibit.may_turn and not exhibit.drawing.captions,
        exhibit.largest_scale,
        exhibit.drawing.clearance,
    )


def legible_scale(drawing: Drawing, design: Design) -> float:
    """The least at which its captions are as large as the book's smallest type."""
    smallest = min(type_.size for type_ in design.type.values())
    return max((smallest / caption.size for caption in drawing.captions), default=0)


def _scales(sizes: ScaleRange, exhibits: Sequence[Exhibit], design: Design) -> Scales:
    factor = design.growth / median(exhibit.drawing.pitch for exhibit in exhibits)
    ideal = sizes.ideal * factor
    widths = sorted(exhibit.drawing.width for exhibit in exhibits)
    share = widths[len(widths) * 3 // 4] * ideal / design.width
    ideal *= min(1.0, MODEST_WIDTH / share) ** GIVE
    least = max(sizes.least, *(legible_scale(exhibit.drawing, design) for exhibit in exhibits))
    ideal, most = max(least, ideal), max(least, sizes.most * factor)
    return Scales(least, ideal, most, sizes.firmness)


def _set_row(row: Row, exhibits: Sequence[Exhibit], captions: Sequence[Box], design: Design) -> Box:
    """The figures stand on one line, so that each is close to its caption and captions align."""
    pictures = [_picture(exhibits[slot.index].drawing, slot) for slot in row.slots]
    floor = max(box.height for box in pictures)
    parts = []
    for slot, figure in zip(row.slots, pictures, strict=True):
        exhibit, caption = exhibits[slot.index], captions[slot.index]
        if exhibit.caption.may_wrap:
            roomy = set_caption(exhibit.caption, design, min(slot.width, design.measure * 0.75))
            caption = roomy if roomy.height < caption.height else caption
        references = exhibit.caption.references
        box = replace(
            stack([figure, caption], design.spaces.caption if caption.height else 0, CENTER),
            anchor=exhibit.anchor,
            link=references[-1].anchor if references else "",
        )
        parts.append((slot.left + (slot.width - box.width) / 2, floor - figure.height, box))
    return Box(design.width, max(y + box.height for _, y, box in parts), parts=tuple(parts))


def _picture(drawing: Drawing, slot: Slot) -> Box:
    return picture(drawing.turned() if slot.turned else drawing, slot.scale)
