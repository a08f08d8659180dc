"""Sets the chapters, and the hints and answers to their problems."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from bookgen.book import (
    Answer,
    BlankGrid,
    Block,
    Book,
    Chapter,
    Chart,
    Cutouts,
    Display,
    Figure,
    Gallery,
    Heading,
    Image,
    NameLines,
    ScoreCard,
    Span,
)
from bookgen.drawing import Drawing, Role
from bookgen.errors import Faults
from bookgen.theme import ScaleRange
from bookgen.typeset import anchors
from bookgen.typeset.actual_size import add_actual_size
from bookgen.typeset.boxes import CENTER, END, Box, beside, fitted, stack, within
from bookgen.typeset.captions import Caption, Reference
from bookgen.typeset.design import Design
from bookgen.typeset.dividers import divider_before
from bookgen.typeset.flow import Flow
from bookgen.typeset.forms import card_strips, grid_strip, name_lines
from bookgen.typeset.gallery import Exhibit, Manner, add_gallery, legible_scale
from bookgen.typeset.packing import Slot
from bookgen.typeset.pagination import Sheet, Strip, depth
from bookgen.typeset.photos import photo
from bookgen.typeset.prose import Column
from bookgen.typeset.sequences import add_sequences

# Prose up to this share of a page is an instruction, kept whole with the figures after it.
# In large type so many lines are one too, up to the larger share.
INSTRUCTION_HEIGHT, INSTRUCTION_LINES, LONGEST_INSTRUCTION = 0.24, 8, 0.45
# The shares of a page between which an image gives way to the room that is left.
LEAST_IMAGE, LARGEST_IMAGE = 0.25, 0.45
# How much it counts that neighboring galleries share a scale.
PROBLEM_LOYALTY, CHART_LOYALTY, ANSWER_LOYALTY = 1.3, 4.0, 0.25


def set_chapters(
    book: Book, design: Design, cite_answers: bool
) -> tuple[list[Sheet], dict[str, Slot]]:
    """The chapters' pages, and how each figure was placed, by its anchor."""
    flow, faults, slots = Flow(design), Faults(), dict[str, Slot]()
    scales, spaces = design.theme.style.scales, design.spaces
    for index, chapter in enumerate(book.chapters):
        flow.add(_chapter_head(book, index, design))
        parts = list(_parts(chapter))
        for position, part in enumerate(parts, 1):
            last = position == len(parts)
            match part:
                case Gallery(figures):
                    exhibits = [_problem(figure, cite_answers) for figure in figures]
                    if figures and figures[0].drawing.unit:
                        placed = add_actual_size(flow, exhibits, faults)
                        slots.update({exhibits[slot.index].anchor: slot for slot in placed})
                    else:
                        add_gallery(flow, exhibits, Manner(scales.problem, PROBLEM_LOYALTY), slots)
                case Chart(pieces):
                    exhibits = [_piece(piece, design) for piece in pieces]
                    add_gallery(flow, exhibits, Manner(scales.chart, CHART_LOYALTY, charted=True))
                case Cutouts():
                    add_actual_size(flow, _cutouts(part), faults)
                case NameLines(labels):
                    flow.add([Strip(name_lines(labels, design), spaces.paragraph, not last)])
                case BlankGrid():
                    with faults.caught():
                        flow.add([grid_strip(part, flow)])
                case ScoreCard():
                    flow.add(card_strips(part, design, flow.row_height(spaces.section)))
                case Image():
                    flow.add([_image(part, design, flow.room_left() - flow.footing())])
                case _:
                    after_figures = position > 1
                    introduces = not last and not isinstance(parts[position], Image)
                    flow.add(_prose(part, design, after_figures, introduces))
    faults.raise_if_any()
    return flow.sheets, slots


def set_answers(book: Book, design: Design, slots: Mapping[str, Slot]) -> list[Sheet]:
    """The hints, if there are any, and then the answers."""
    hints = _section(anchors.HINTS, book, design, slots, lambda f: (f.hint, anchors.of_hint(f.id)))
    answers = _section(
        anchors.ANSWERS, book, design, slots, lambda f: (f.answer, anchors.of_answer(f.id))
    )
    # Which of the two pages falls on the left is not known yet.
    if hints and _links(hints[-1]) & _links(answers[0]):
        hints.append(divider_before("answers", book, design))
    return hints + answers


def _links(sheet: Sheet) -> set[str]:
    return {box.link for strip in sheet for *_, box in strip.box.walk() if box.link}


def _section(
    name: str,
    book: Book,
    design: Design,
    slots: Mapping[str, Slot],
    shown: Callable[[Figure], tuple[Answer | None, str]],
) -> list[Sheet]:
    """What is `shown` of each figure, with its anchor, under the chapters' titles."""
    flow, groups = Flow(design), []
    for chapter in book.chapters:
        found = ((figure, *shown(figure)) for figure in chapter.figures())
        exhibits = [
            _answer(f, each, at, slots[anchors.of_figure(f.id)], design)
            for f, each, at in found
            if each
        ]
        groups += [(chapter.title, exhibits)] if exhibits else []
    if groups:
        flow.add(
            [opening(design.words(name), name, design, ornament(book.emblem, len(book.chapters)))]
        )
    column = Column(design, design.type["body"], design.measure)
    for position, (title, exhibits) in enumerate(groups, 1):
        if title and len(groups) > 1:
            strips = column.strips([Heading((Span(title),))])
            # The first heading stays close under the section's title.
            stretch = design.spaces.stretch if position > 1 else 0
            space = design.spaces.section if position > 1 else design.spaces.paragraph
            flow.add(replace(strip, space=space, stretch=stretch) for strip in strips)
        _add_answers(flow, exhibits)
    return flow.sheets


def _add_answers(flow: Flow, exhibits: Sequence[Exhibit]) -> None:
    """Among answers that go step by step, an impossible problem's is set like them."""
    sizes = _answer_scales(exhibits, flow.design)
    mostly = 2 * sum(bool(each.drawing.steps) for each in exhibits) >= len(exhibits)
    for stepwise, run in groupby(
        exhibits, lambda each: bool(each.drawing.steps or (mostly and each.caption.verdict))
    ):
        if stepwise:
            add_sequences(flow, list(run), sizes)
        else:
            add_gallery(flow, list(run), Manner(sizes, ANSWER_LOYALTY))


def _answer_scales(exhibits: Sequence[Exhibit], design: Design) -> ScaleRange:
    """Patterns clog at the size of a plain answer."""
    style = design.theme.style
    hatched = sum(any(p.role is Role.HATCH for p in each.drawing.paths) for each in exhibits)
    if style.pieces.hatching and 3 * hatched >= len(exhibits):
        return style.scales.problem
    return style.scales.answer


def _chapter_head(book: Book, index: int, design: Design) -> list[Strip]:
    """The title, under the lines for name and date of a theme that has them."""
    chapter, strips = book.chapters[index], []
    own_lines = any(isinstance(entry, NameLines) for entry in chapter.entries)
    if design.theme.style.page.name_lines and not own_lines:
        strips.append(
            Strip(name_lines((), design), design.spaces.chapter, True, opens=chapter.title)
        )
    if name := chapter.title or (book.title if design.loose else ""):
        piece = ornament(chapter.emblem or book.emblem, index)
        title = opening(name, anchors.of_chapter(index), design, piece)
        below = replace(title, space=design.spaces.paragraph * 2, stretch=0, opens=None)
        strips.append(replace(below if strips else title, keep=bool(chapter.entries)))
    return strips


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
    return replace(emblem[index % len(emblem)], labels=()) if emblem else None


def _parts(chapter: Chapter) -> Iterator[Display | list[Block]]:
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
    lines = INSTRUCTION_LINES * design.type["body"].leading / design.height
    share = min(LONGEST_INSTRUCTION, max(INSTRUCTION_HEIGHT, lines))
    for index in reversed(range(len(strips))):
        if depth(strips[index:]) > share * design.height:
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
    shown = photo(image.data, design.width, height, design)
    box = stack([shown, caption], spaces.caption, CENTER)
    return Strip(within(box, design.width, box.height), spaces.row, stretch=spaces.stretch / 3)


def _problem(figure: Figure, cite_answer: bool) -> Exhibit:
    cited = []
    if cite_answer and figure.hint:
        cited.append(Reference("hint-on-page", anchors.of_hint(figure.id)))
    if cite_answer and figure.answer:
        cited.append(Reference("answer-on-page", anchors.of_answer(figure.id)))
    caption = Caption(
        figure.number, figure.title, figure.notes, tuple(cited), difficulty=figure.difficulty
    )
    return Exhibit(figure.drawing, caption, anchors.of_figure(figure.id), place=figure.place)


def _piece(piece: Figure, design: Design) -> Exhibit:
    color = piece.color_name if design.theme.style.pieces.hatching else ""
    caption = Caption(title=piece.title, notes=(*piece.notes, color))
    return Exhibit(piece.drawing, caption, may_turn=False)


def _cutouts(cutouts: Cutouts) -> list[Exhibit]:
    """Lying flat and in order of height, they waste the least paper."""
    flat = (each.turned() if each.height > each.width else each for each in cutouts.pieces)
    ordered = sorted(flat, key=lambda each: (round(each.height, 6), round(each.width, 6)))
    return [Exhibit(each, Caption(), place=cutouts.place) for each in ordered]


def _answer(figure: Figure, answer: Answer, anchor: str, slot: Slot, design: Design) -> Exhibit:
    """It lies the way its problem does."""
    return Exhibit(
        answer.drawing.turned() if slot.turned else answer.drawing,
        Caption(
            figure.number,
            figure.title,
            (answer.note,),
            (Reference("problem-on-page", anchors.of_figure(figure.id)),),
            design.words("no-solution") if answer.impossible else "",
        ),
        anchor,
        may_turn=False,
        largest_scale=max(
            slot.scale * design.theme.style.scales.answer_share,
            legible_scale(answer.drawing, design),
        ),
    )
