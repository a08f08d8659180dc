"""A Drawing as vector paths on a ReportLab canvas."""

from functools import cache
from io import BytesIO
from pathlib import Path as File

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from bookgen.drawing.lettering import letterings
from bookgen.drawing.model import Drawing, Path, Role
from bookgen.drawing.paint import Paint, frame_of, paint_of
from bookgen.drawing.palette import channels
from bookgen.theme import Style, Theme

ROUND = 1
# PDF's operators by (filled, stroked); a star fills even-odd.
PAINTING = {(True, True): "B*", (True, False): "f*", (False, True): "S", (False, False): "n"}

# ASCII85 makes every stream a quarter longer, and ReportLab computes it in slow Python.
rl_config.useA85 = 0


@cache
def font_name(file: File) -> str:
    """Registers a font for embedding, and gives the name by which a canvas knows it."""
    pdfmetrics.registerFont(TTFont(str(file), file))
    return str(file)


def new_canvas(width: float, height: float, style: Style) -> Canvas:
    """A canvas that gives the same bytes every time and never names unembedded Helvetica."""
    return Canvas(
        BytesIO(),
        pagesize=(width, height),
        invariant=True,
        pageCompression=1,
        initialFontName=font_name(style.fonts.regular),  # type: ignore[arg-type]
    )


def pdf_bytes(canvas: Canvas) -> bytes:
    return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


def set_colors(canvas: Canvas, fill: str | None, stroke: str | None = None) -> None:
    """The one place where colors enter a PDF. Grays are written as gray, to use one plate."""
    for color, set_gray, set_rgb in (
        (fill, canvas.setFillGray, canvas.setFillColorRGB),
        (stroke, canvas.setStrokeGray, canvas.setStrokeColorRGB),
    ):
        if color:
            red, green, blue = channels(color)
            if red == green == blue:
                set_gray(red)
            else:
                set_rgb(red, green, blue)


def draw(canvas: Canvas, drawing: Drawing, theme: Theme, x: float, y: float, scale: float) -> None:
    """Draws with the lower left corner at (x, y), and `scale` points to a grid unit."""
    style = theme.style
    canvas.saveState()
    canvas.translate(x, y)
    canvas.setLineJoin(ROUND)
    canvas.setLineCap(ROUND)
    for path in drawing.paths:
        if not path.lines:
            continue
        paint = paint_of(path, style, scale * drawing.pitch)
        set_colors(canvas, paint.fill, paint.stroke)
        if paint.stroke:
            canvas.setLineWidth(paint.width)
            canvas.setDash([0.01, round(paint.dots, 2)] if paint.dots else [])
        canvas.addLiteral(_operators(path, paint, scale))
    set_colors(canvas, style.colors.text)
    for label in letterings(drawing, style, scale):
        canvas.setFont(font_name(style.fonts.regular), label.size)
        canvas.drawString(label.x, label.y, label.text)
    canvas.restoreState()


def to_pdf(drawing: Drawing, theme: Theme) -> bytes:
    """One page that holds the drawing, framed as in its SVG."""
    frame = frame_of(drawing, theme.style)
    canvas = new_canvas(frame.width, frame.height, theme.style)
    draw(canvas, drawing, theme, frame.margin, frame.margin, frame.scale)
    return pdf_bytes(canvas)


def _operators(path: Path, paint: Paint, scale: float) -> str:
    """The canvas's path object spends most of a large book's time on formatting numbers."""
    ending = "" if path.role is Role.GRID else " h"
    traced = []
    for line in path.lines:
        first, *others = (f"{x * scale:.2f} {y * scale:.2f}" for x, y in line)
        traced.append(f"{first} m {' l '.join(others)} l{ending}")
    return " ".join([*traced, PAINTING[bool(paint.fill), bool(paint.stroke)]])
