"""A Drawing as an SVG file that stands alone or can be inlined: no ids, no fonts."""

import re

from bookgen.drawing.lettering import face_of, letterings
from bookgen.drawing.model import Drawing, Path, Role
from bookgen.drawing.paint import Frame, Paint, frame_of, paint_of
from bookgen.theme import Style, Theme

Attributes = dict[str, str | None]

# XML has no way to write these, not even escaped.
UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(drawing: Drawing, theme: Theme, title: str, description: str = "") -> str:
    style = theme.style
    frame = frame_of(drawing, style)
    paints = ((path, paint_of(path, style, frame.scale * drawing.pitch)) for path in drawing.paths)
    paths = [
        _path(path, paint, frame)
        for path, paint in paints
        if path.lines and (paint.fill or paint.stroke)
    ]
    if letters := _letters(drawing, style, frame):
        paths.append(
            {"class": "letters", "fill": style.colors.text, "fill-rule": "nonzero", "d": letters}
        )
    svg = theme.render(
        "figure.svg",
        width=_number(frame.width),
        height=_number(frame.height),
        title=title,
        description=description,
        paths=paths,
    )
    return UNWRITABLE.sub("", svg)


def _path(path: Path, paint: Paint, frame: Frame) -> Attributes:
    left, bottom = frame.margin, frame.height - frame.margin
    ending = "" if path.role is Role.GRID else "Z"
    lines = (
        " ".join(
            f"{_number(left + x * frame.scale)},{_number(bottom - y * frame.scale)}"
            for x, y in line
        )
        for line in path.lines
    )
    return {
        "class": path.role.value,
        "data-name": path.name or None,
        "fill": paint.fill or "none",
        "stroke": paint.stroke,
        "stroke-width": _number(paint.width) if paint.stroke else None,
        "stroke-dasharray": f"0.01 {_number(paint.dots)}" if paint.dots else None,
        "d": "".join(f"M{line}{ending}" for line in lines),
    }


def _letters(drawing: Drawing, style: Style, frame: Frame) -> str:
    left, bottom = frame.margin, frame.height - frame.margin
    return "".join(
        face_of(style.fonts.regular).svg_outline(
            label.text, label.size, left + label.x, bottom - label.y
        )
        for label in letterings(drawing, style, frame.scale)
    )


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
