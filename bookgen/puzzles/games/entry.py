from bookgen.puzzles.entry import EntryFields


class GameFields(EntryFields):
    marks = ("game",)
