"""What stands under a figure: number, title, notes and a page reference."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bookgen.typeset.boxes import CENTER, Box, Panel, Run, beside, stack, within
from bookgen.typeset.design import Design, Type
from bookgen.typeset.text import NO_BREAK_SPACE, balanced, longest_word, width_of

NOTE_SEPARATOR = " · "
MOST_LINES = 4  # a caption with more to say grows wider rather than taller


@dataclass(frozen=True)
class Reference:
    """The key of a phrase with a blank for a page, and the anchor whose page fills it."""

    phrase: str
    anchor: str


@dataclass(frozen=True)
class Caption:
    number: int | None = None
    title: str = ""
    notes: tuple[str, ...] = ()
    reference: Reference | None = None
    verdict: str = ""  # in bold, before the first note


def narrowest(caption: Caption, design: Design) -> Box:
    """The caption in the least width at which it still reads well."""
    title = [design.type["caption"].run(caption.title)]
    notes = [design.type["note"].run(" ".join((caption.verdict, *caption.notes)))]
    width = max(
        design.spaces.caption_width,
        width_of(title) / MOST_LINES,
        width_of(notes) / MOST_LINES,
        longest_word(title) + 2 * design.type["number"].leading,
    )
    return set_caption(caption, design, min(width, design.width))


def set_caption(caption: Caption, design: Design, width: float) -> Box:
    head = _head(caption, design, width)
    lines = list(_notes(caption, design.type["note"], width))
    if caption.reference:
        lines.append(_reference(caption.reference, design, width))
    parts = [*([head] if head.height else []), *([stack(lines, align=CENTER)] if lines else [])]
    return stack(parts, design.spaces.caption / 3, CENTER)


def _head(caption: Caption, design: Design, width: float) -> Box:
    type_ = design.type["caption"]
    if caption.number is None:
        return type_.set(caption.title, width, CENTER)
    badge = _badge(caption.number, design)
    if not caption.title:
        return badge
    gap = type_.size * 0.4
    title = type_.set(caption.title, width - badge.width - gap)
    drop = Box(0, max(0.0, badge.height - type_.leading) / 2)
    return beside([badge, stack([drop, title])], gap)


def _badge(number: int, design: Design) -> Box:
    digits = design.type["number"].set(str(number), design.width, CENTER)
    height = digits.height
    width = max(height, digits.width + height / 2)
    return within(digits, width, height, ground=Panel(design.colors.banner, height / 2))


def _notes(caption: Caption, type_: Type, width: float) -> Iterator[Box]:
    """Short notes share a line; a line breaks between notes before it breaks inside one."""
    lines: list[str] = []
    for note in filter(None, caption.notes):
        if lines and width_of([type_.run(lines[-1] + NOTE_SEPARATOR + note)]) <= width:
            lines[-1] += NOTE_SEPARATOR + note
        else:
            lines.append(note)
    texts: list[list[Run]] = [[type_.run(line)] for line in lines]
    if caption.verdict:
        verdict = replace(type_, bold=True, color=type_.accent).run(caption.verdict + " ")
        texts[:1] = [[verdict, *(texts[0] if texts else [])]]
    for runs in texts:
        yield balanced(runs, width, type_.leading, CENTER)


def _reference(reference: Reference, design: Design, width: float) -> Box:
    type_ = design.type["reference"]
    phrase = design.words(reference.phrase, page="\0").replace(" ", NO_BREAK_SPACE)
    before, _, after = phrase.partition("\0")
    runs = [type_.run(before), type_.page_number(reference.anchor), type_.run(after)]
    return balanced(runs, width, type_.leading, CENTER)
