"""One budget for a search that is made of many smaller ones."""

from dataclasses import dataclass

from bookgen.work import Stop


class Spent(Exception):
    """The budget is used up."""


@dataclass
class Meter:
    budget: int
    stop: Stop
    work: int = 0

    @property
    def left(self) -> int:
        return self.budget - self.work

    def spend(self, work: int) -> None:
        self.stop.check()
        self.work += int(work)
        if self.work > self.budget:
            raise Spent
