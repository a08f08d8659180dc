from bookgen.puzzles.entry import EntryFields


class TaskFields(EntryFields):
    marks = ("task",)
