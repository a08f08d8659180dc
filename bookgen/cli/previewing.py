"""`bookgen preview`."""


def preview() -> None:
    raise NotImplementedError
