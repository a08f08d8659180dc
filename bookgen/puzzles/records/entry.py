from bookgen.puzzles.entry import EntryFields


class RecordFields(EntryFields):
    marks = ("record",)
