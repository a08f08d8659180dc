"""A section's pages as they fill, so that a gallery can be fitted to the room that is left."""

from collections.abc import Iterable, Sequence

from bookgen.errors import InputError
from bookgen.typeset.boxes import Box
from bookgen.typeset.design import Design
from bookgen.typeset.pagination import Sheet, Strip, depth, footed, footing, kept_ending, paginate

PAGE_WEIGHT = 2.0
# A gap of more than this share of a page looks like a mistake, and counts for much more.
GLARING_GAP = 0.35
# The costs of a chapter that leaves its last page to be shared, and of a lone row on that page.
SHARED_PAGE, LONE_ROW = 0.22, 0.15
WIDOW = 0.25  # a gallery's last row alone over the next page's text


class Flow:
    def __init__(self, design: Design) -> None:
        self.design = design
        self._full: list[Sheet] = []
        self._open: Sheet = []

    @property
    def sheets(self) -> list[Sheet]:
        return [footed(sheet) for sheet in (*self._full, self._open) if sheet]

    def add(self, strips: Iterable[Strip]) -> None:
        added = list(strips)
        if any(strip.box.height > self.design.height + 1 for strip in added):
            raise InputError(
                "a title, caption or table row is taller than the page; "
                "shorten it or choose a larger page"
            )
        if added:
            *full, self._open = self._paginated(added)
            self._full += full

    def room_left(self) -> float:
        return self.design.height - depth(self._open)

    def footing(self) -> float:
        return footing(self._open)

    def row_height(self, space: float) -> float:
        """The tallest row that can share a page with the heading and instruction before it."""
        lead = kept_ending(self._open)
        taken = depth(lead) + space if lead else 0
        return max(self.design.height - taken, self.design.height / 3)

    def cost(self, heights: Sequence[float], space: float, ends_chapter: bool) -> float:
        """How empty the pages would look if rows of these heights came next."""
        sheets = self._paginated([Strip(Box(0, height), space) for height in heights])
        *gaps, last = (1 - depth(sheet) / self.design.height for sheet in sheets)
        costs = [PAGE_WEIGHT * gap**2 + 6 * max(0.0, gap - GLARING_GAP) for gap in gaps]
        if ends_chapter:
            if 1 - last >= self.design.theme.style.page.shared_below:
                costs.append(PAGE_WEIGHT * last**2)
            else:
                costs.append(SHARED_PAGE + (LONE_ROW if gaps and len(sheets[-1]) == 1 else 0))
        elif gaps and len(heights) > 2 and len(sheets[-1]) == 1:
            costs.append(WIDOW)
        # Neither the sum, which would outweigh all else in a long gallery, nor the mean.
        return float(sum(costs) / max(1, len(costs)) ** 0.5)

    def _paginated(self, strips: Sequence[Strip]) -> list[Sheet]:
        shared_below = self.design.theme.style.page.shared_below
        return paginate([*self._open, *strips], self.design.height, shared_below)
