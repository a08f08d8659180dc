"""A theme's style values, words and page text, read from its folder in `templates/`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from jinja2 import FileSystemLoader, StrictUndefined, select_autoescape
from jinja2.sandbox import SandboxedEnvironment
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from bookgen.errors import InputError, suggestion
from bookgen.resources import FONTS, TEMPLATES
from bookgen.words import Words

POINTS_PER = {"pt": 1.0, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4}


class Ink(StrEnum):
    COLOR = "color"
    GRAY = "gray"
    BLACK = "black"


def _in_points(length: object) -> object:
    if isinstance(length, str) and length[-2:] in POINTS_PER:
        return float(length[:-2]) * POINTS_PER[length[-2:]]
    return length


Points = Annotated[float, BeforeValidator(_in_points), Field(ge=0)]
Hex = Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]
FontFile = Annotated[Path, AfterValidator(lambda file: FONTS / file)]


class _Values(BaseModel):
    """A section of `style.yaml`, where each key is explained."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Fonts(_Values):
    regular: FontFile
    bold: FontFile
    italic: FontFile
    bold_italic: FontFile

    def face(self, bold: bool, italic: bool) -> Path:
        if bold:
            return self.bold_italic if italic else self.bold
        return self.italic if italic else self.regular


class Colors(_Values):
    text: Hex
    quiet: Hex
    accent: Hex
    rule: Hex
    wash: Hex
    banner: Hex
    on_banner: Hex
    silhouette: Hex
    shade: Hex
    grid: Hex
    outline: Hex
    mark: Hex


class Pieces(_Values):
    palette: tuple[Hex, ...]
    fill: Literal["color", "gray", "white"]
    letters: bool
    letter_size: Points


class Lines(_Values):
    cell: Points
    outline: Points
    piece: Points
    grid: Points
    rule: Points
    thinnest: Points
    dotted_grid: bool


class Margins(_Values):
    reference: Points
    most_growth: float
    top: Points
    bottom: Points
    inner: Points
    outer: Points
    head: Points
    foot: Points
    cover: Points
    measure: Points
    shared_below: float


class TypeStyle(_Values):
    size: Points
    leading: Points
    bold: bool = False
    italic: bool = False
    color: Literal["text", "quiet", "accent", "on_banner"] = "text"


class Spaces(_Values):
    paragraph: Points
    section: Points
    chapter: Points
    indent: Points
    column: Points
    row: Points
    caption: Points
    caption_width: Points
    stretch: Points


class ScaleRange(_Values):
    least: Points
    ideal: Points
    most: Points
    firmness: float


class Scales(_Values):
    problem: ScaleRange
    answer: ScaleRange
    chart: ScaleRange
    answer_share: float
    screen: Points


class Style(_Values):
    fonts: Fonts
    colors: Colors
    pieces: Pieces
    lines: Lines
    page: Margins
    type: dict[str, TypeStyle]
    spaces: Spaces
    scales: Scales


@dataclass(frozen=True)
class Theme:
    """One theme in one ink. It holds plain values only, so it can be sent to a worker."""

    name: str
    ink: Ink
    style: Style
    words: Words
    folder: Path

    def render(self, template: str, /, **values: object) -> str:
        """A template filled in. Values are escaped in SVG and HTML, and never evaluated."""
        return _environment(self.folder).get_template(f"{template}.j2").render(values)

    def paragraphs(self, page: str, /, **values: object) -> list[str]:
        """The fixed text of a page, such as "credits", as plain paragraphs."""
        blocks = re.split(r"\n\s*\n", self.render(f"{page}.txt", **values))
        return [" ".join(block.split()) for block in blocks if block.strip()]


def theme_names() -> list[str]:
    return sorted(path.parent.name for path in TEMPLATES.glob("*/style.yaml"))


def load_theme(name: str = "classic", ink: Ink = Ink.COLOR) -> Theme:
    if name not in theme_names():
        raise InputError(f"there is no theme '{name}'; {suggestion(name, theme_names())}")
    folder = TEMPLATES / name
    values = _read(folder / "style.yaml")
    changes = values.pop("inks", {}).get(ink, {})
    phrases = _read(folder / "words.yaml") | _read(folder / "captions.yaml")
    style = Style.model_validate(_overlaid(values, changes))
    return Theme(name, ink, style, Words(phrases), folder)


def _read(file: Path) -> dict[str, Any]:
    return (yaml.safe_load(file.read_text("utf-8")) or {}) if file.is_file() else {}


def _overlaid(values: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return values | {
        key: _overlaid(values.get(key, {}), change) if isinstance(change, dict) else change
        for key, change in changes.items()
    }


@cache
def _environment(folder: Path) -> SandboxedEnvironment:
    return SandboxedEnvironment(
        loader=FileSystemLoader(folder),
        undefined=StrictUndefined,
        autoescape=select_autoescape(["svg.j2", "html.j2"]),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
