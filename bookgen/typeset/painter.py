"""Paints a finished layout as a PDF, with its links and bookmarks."""

from io import BytesIO

from reportlab.lib.utils import ImageReader

from bookgen.drawing.pdf import draw, new_canvas, pdf_bytes, set_colors
from bookgen.theme import Theme
from bookgen.typeset.boxes import Box, Panel, Photo, Picture, Text
from bookgen.typeset.layout import Layout
from bookgen.typeset.text import run_width, width_of

HEADROOM = 24  # shown above the place that a link leads to


def paint(layout: Layout, theme: Theme) -> bytes:
    return _Painter(layout, theme).finished()


class _Painter:
    def __init__(self, layout: Layout, theme: Theme) -> None:
        self.layout, self.theme = layout, theme
        self.canvas = new_canvas(layout.pages[0].width, layout.pages[0].height, theme.style)
        # A link can lead only to an anchor in the same file.
        self.anchors = {box.anchor for page in layout.pages for *_, box in page.walk()} - {""}

    def finished(self) -> bytes:
        canvas, layout = self.canvas, self.layout
        canvas.setTitle(layout.title)
        canvas.setAuthor(layout.author)
        canvas.setSubject("")
        canvas.setCreator("bookgen")
        for page in layout.pages:
            for x, y, box in page.walk():
                self._box(box, x, page.height - y - box.height)
            canvas.showPage()
        for bookmark in layout.bookmarks:
            canvas.addOutlineEntry(bookmark.title, bookmark.anchor)
        return pdf_bytes(canvas)

    def _box(self, box: Box, x: float, y: float) -> None:
        """(x, y) is the box's lower left corner, with y up as in PDF."""
        canvas = self.canvas
        match box.mark:
            case Text() as text:
                self._text(text, box, x, y)
            case Picture(drawing, scale):
                draw(canvas, drawing, self.theme, x, y, scale)
            case Photo(data):
                canvas.drawImage(ImageReader(BytesIO(data)), x, y, box.width, box.height)
            case Panel() as panel:
                self._panel(panel, box, x, y)
        if box.anchor:
            canvas.bookmarkPage(box.anchor, fit="XYZ", top=y + box.height + HEADROOM)
        if box.link in self.anchors:
            canvas.linkRect("", box.link, (x, y, x + box.width, y + box.height))

    def _panel(self, panel: Panel, box: Box, x: float, y: float) -> None:
        canvas = self.canvas
        set_colors(canvas, panel.color)
        if not panel.radius:
            canvas.rect(x, y, box.width, box.height, stroke=0, fill=1)
            return
        top, foot = panel.radius, 0 if panel.flat_foot else panel.radius
        path = canvas.beginPath()
        path.roundRect(x, y, box.width, box.height, [top, top, foot, foot])
        canvas.drawPath(path, stroke=0, fill=1)

    def _text(self, text: Text, box: Box, x: float, y: float) -> None:
        canvas = self.canvas
        runs = [
            run.saying(str(self.layout.page_of[run.page_of])) if run.page_of else run
            for run in text.runs
        ]
        x += (box.width - width_of(runs)) * text.align
        for run in runs:
            set_colors(canvas, run.color)
            canvas.setFont(run.font, run.size)
            canvas.drawString(x, y + box.height - text.baseline, run.text)
            area = x, y, x + run_width(run), y + box.height
            if run.url:
                canvas.linkURL(run.url, area)
            elif run.page_of and run.page_of in self.anchors:
                canvas.linkRect("", run.page_of, area)
            x = area[2]
