"""The pad's requests. Each question stops the search for the one before."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from bookgen.errors import BookgenError
from bookgen.geometry import GRIDS
from bookgen.preview.board import board_of
from bookgen.preview.live import Live
from bookgen.preview.pad import Choice, Sketch, choices
from bookgen.work import Stop, Stopped
from bookgen.work.cache import digest

QUESTIONS: dict[str, Callable[[Sketch], dict[str, Any]]] = {
    each.__name__: each for each in (Sketch.entry, Sketch.answer, Sketch.count, Sketch.nearest)
}


class Drawn(BaseModel):
    pieces: str
    cells: list[NonNegativeInt] = Field(min_length=1)


class PadRoutes:
    def __init__(self, live: Live) -> None:
        self._live, self._stop = live, Stop()
        self.routes = [
            Route("/pad/sets", self._sets),
            Route("/pad/boards/{grid}", self._board),
            Route("/pad/{question}", self._ask, methods=["POST"]),
        ]

    def _choices(self) -> dict[str, Choice]:
        state = self._live.state
        return choices(state.pieces, state.pieces_pass_down)

    def _sets(self, _: Request) -> Response:
        return JSONResponse([_described(id_, choice) for id_, choice in self._choices().items()])

    def _board(self, request: Request) -> Response:
        if (grid := GRIDS.get(request.path_params["grid"])) is None:
            raise HTTPException(404)
        return JSONResponse(board_of(grid).description)

    async def _ask(self, request: Request) -> Response:
        if (question := QUESTIONS.get(request.path_params["question"])) is None:
            raise HTTPException(404)
        try:
            drawn = Drawn.model_validate_json(await request.body())
            choice = self._choices()[drawn.pieces]
            board = board_of(choice.pieces.grid)
            cells = frozenset(board.cells[number] for number in drawn.cells)
        except (ValidationError, LookupError):
            raise HTTPException(400, "This is no drawing; reload the page.") from None
        self._stop.set()
        self._stop = stop = Stop()
        sketch = Sketch(choice, cells, self._live.state.theme, stop)
        try:
            return JSONResponse(await run_in_threadpool(question, sketch))
        except Stopped:
            raise HTTPException(409, "A newer drawing took this one’s turn.") from None
        except BookgenError as error:
            raise HTTPException(422, str(error)) from None
        finally:
            stop.set()  # the server may be shutting down, and must not wait for the search


def _described(id_: str, choice: Choice) -> dict[str, Any]:
    pieces, grid = choice.pieces, choice.pieces.grid
    small = sum(p.count for p in pieces.pieces for _, _, kind in p.cells if not grid.sizes[kind])
    return {
        "id": id_,
        "label": choice.label,
        "grid": grid.name,
        "area": pieces.area,
        "small": small,
        "identity": digest(pieces.identity),  # so that the page notices a change of pieces
    }
