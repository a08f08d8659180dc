from bookgen.puzzles.entry import EntryFields


class SlidingFields(EntryFields):
    marks = ("nine-hex",)
