"""Sets the chapters, and the answers to their problems."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from bookgen.book import Block, Book, Chapter, Chart, Figure, Gallery, Heading, Image, Span
from bookgen.drawing import Drawing
from bookgen.typeset import anchors
from bookgen.typeset.boxes import CENTER, END, Box, beside, fitted, stack, within
from bookgen.typeset.captions import Caption, Reference
from bookgen.typeset.design import Design
from bookgen.typeset.flow import Flow
from bookgen.typeset.gallery import Exhibit, add_gallery
from bookgen.typeset.packing import Slot
from bookgen.typeset.pagination import Sheet, Strip, depth
from bookgen.typeset.photos import photo
from bookgen.typeset.prose import Column

# Prose up to this share of a page is an instruction, kept whole with the figures after it.
INSTRUCTION_HEIGHT = 0.24
# The shares of a page between which an image gives way to the room that is left.
LEAST_IMAGE, LARGEST_IMAGE = 0.25, 0.45


def set_chapters(
    book: Book, design: Design, cite_answers: bool
) -> tuple[list[Sheet], dict[str, Slot]]:
    """The chapters' pages, and how each figure was placed, by its id."""
    flow, slots = Flow(design), {}
    scales = design.theme.style.scales
    for index, chapter in enumerate(book.chapters):
        if chapter.title:
            title = opening(chapter.title, anchors.of_chapter(index), design, ornament(book, index))
            flow.add([replace(title, keep=bool(chapter.entries))])
        parts = list(_parts(chapter))
        for position, part in enumerate(parts, 1):
            last = position == len(parts)
            match part:
                case Gallery(figures):
                    exhibits = [_problem(figure, cite_answers) for figure in figures]
                    placed = add_gallery(flow, exhibits, scales.problem, last)
                    slots.update({figures[slot.index].id: slot for slot in placed})
                case Chart(pieces):
                    exhibits = [_piece(piece) for piece in pieces]
                    add_gallery(flow, exhibits, scales.chart, last, in_columns=True)
                case Image():
                    flow.add([_image(part, design, flow.room_left())])
                case _:
                    after_figures = position > 1
                    introduces = not last and not isinstance(parts[position], Image)
                    flow.add(_prose(part, design, after_figures, introduces))
    return flow.sheets, slots


def set_answers(book: Book, design: Design, slots: Mapping[str, Slot]) -> list[Sheet]:
    """The answers under their chapters' titles, each lying the way its problem does."""
    flow = Flow(design)
    groups = [
        (chapter.title, exhibits)
        for chapter in book.chapters
        if (exhibits := list(_answers(chapter, design, slots)))
    ]
    if groups:
        badge = ornament(book, len(book.chapters))
        flow.add([opening(design.words("answers"), anchors.ANSWERS, design, badge)])
    column = Column(design, design.type["body"], design.measure)
    for position, (title, exhibits) in enumerate(groups, 1):
        if title and len(groups) > 1:
            strips = column.strips([Heading((Span(title),))])
            # The first heading stays close under the section's title.
            stretch = design.spaces.stretch if position > 1 else 0
            space = design.spaces.section if position > 1 else design.spaces.paragraph
            flow.add(replace(strip, space=space, stretch=stretch) for strip in strips)
        add_gallery(flow, exhibits, design.theme.style.scales.answer, position == len(groups))
    return flow.sheets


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


def ornament(book: Book, index: int) -> Drawing | None:
    return replace(book.emblem[index % len(book.emblem)], labels=()) if book.emblem else None


def _parts(chapter: Chapter) -> Iterator[Gallery | Chart | Image | list[Block]]:
    """The entries, with each stretch of prose gathered into one."""
    for is_prose, entries in groupby(chapter.entries, lambda entry: isinstance(entry, Block)):
        if is_prose:
            yield [entry for entry in entries if isinstance(entry, Block)]
        else:
            yield from (entry for entry in entries if not isinstance(entry, Block))


def _prose(
    blocks: Sequence[Block], design: Design, after_figures: bool, introduces: bool
) -> list[Strip]:
    strips = Column(design, design.type["body"], design.measure).strips(blocks)
    if not strips:
        return []
    spaces = design.spaces
    if after_figures:
        strips[0] = replace(strips[0], space=spaces.section, stretch=spaces.stretch)
    else:
        strips[0] = replace(strips[0], space=spaces.paragraph)
    if not introduces:
        return [*strips[:-1], replace(strips[-1], keep=False)]
    # As many whole blocks as make a short instruction; of one long block, its last lines.
    start = len(strips) - 1
    for index in reversed(range(len(strips))):
        if depth(strips[index:]) > INSTRUCTION_HEIGHT * design.height:
            break
        if strips[index].space:
            start = index
    return strips[:start] + [replace(strip, keep=True) for strip in strips[start:]]


def _image(image: Image, design: Design, room: float) -> Strip:
    spaces = design.spaces
    caption = design.type["note"].set(image.caption, design.measure, CENTER)
    height = room - spaces.row - spaces.caption - caption.height
    if not LEAST_IMAGE <= height / design.height <= LARGEST_IMAGE:
        height = LARGEST_IMAGE * design.height
    shown = photo(image.data, design.width, height, design.theme.ink)
    box = stack([shown, caption], spaces.caption, CENTER)
    return Strip(within(box, design.width, box.height), spaces.row, stretch=spaces.stretch / 3)


def _problem(figure: Figure, cite_answer: bool) -> Exhibit:
    cited = cite_answer and figure.answer is not None
    reference = Reference("answer-on-page", anchors.of_answer(figure.id)) if cited else None
    caption = Caption(figure.number, figure.title, figure.notes, reference)
    return Exhibit(figure.drawing, caption, anchors.of_figure(figure.id))


def _piece(piece: Figure) -> Exhibit:
    return Exhibit(piece.drawing, Caption(title=piece.title, notes=piece.notes), may_turn=False)


def _answers(chapter: Chapter, design: Design, slots: Mapping[str, Slot]) -> Iterator[Exhibit]:
    for figure in chapter.figures():
        if answer := figure.answer:
            slot = slots[figure.id]
            yield Exhibit(
                answer.drawing.turned() if slot.turned else answer.drawing,
                Caption(
                    figure.number,
                    figure.title,
                    (answer.note,),
                    Reference("problem-on-page", anchors.of_figure(figure.id)),
                    design.words("no-solution") if answer.impossible else "",
                ),
                anchors.of_answer(figure.id),
                may_turn=False,
                largest_scale=slot.scale * design.theme.style.scales.answer_share,
            )
