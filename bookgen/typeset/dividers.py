"""The page that keeps hints or answers from facing what they would give away."""

from bookgen.book import Book
from bookgen.typeset.boxes import CENTER, stack, within
from bookgen.typeset.covers import loose_pieces
from bookgen.typeset.design import Design
from bookgen.typeset.pagination import Sheet, Strip
from bookgen.typeset.prose import Column, plain


def divider_before(section: str, book: Book, design: Design) -> Sheet:
    """`section` is "hints" or "answers"."""
    title = design.type["chapter"].scaled(1.5).set(design.words(section), design.width, CENTER)
    column = Column(design, design.type["blurb"], design.measure * 0.7, CENTER)
    text = column.box(plain(design.theme.paragraphs("divider", section=section)))
    room = design.height - title.height - text.height - 2 * design.spaces.section
    pieces = loose_pieces(book.emblem, design, design.width * 0.7, min(room, design.height * 0.3))
    box = stack([pieces, title, text], design.spaces.section, CENTER)
    return [Strip(within(box, design.width, design.height, down=0.42), opens="")]
