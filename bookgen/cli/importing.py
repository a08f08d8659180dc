"""`bookgen import`."""


def import_() -> None:
    raise NotImplementedError
