"""The web server, on the loopback address only."""

import errno
import os
import socket

import uvicorn
from starlette.applications import Starlette

from bookgen.errors import InputError
from bookgen.preview.guard import Guard
from bookgen.preview.live import Live
from bookgen.preview.pad_routes import PadRoutes
from bookgen.preview.routes import book_routes, own_routes

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        what = "is taken" if taken else f"cannot be used ({os.strerror(error.errno or 0)})"
        remedy = "choose another with --port, or any free one with --port 0"
        raise InputError(f"port {port} {what}; {remedy}") from None


def address_of(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}/"


def server_of(live: Live, listener: socket.socket) -> uvicorn.Server:
    app = Starlette(routes=[*own_routes(), *book_routes(live), *PadRoutes(live).routes])
    config = uvicorn.Config(
        Guard(app, listener.getsockname()[1]),
        http="h11",
        ws="none",
        lifespan="off",
        proxy_headers=False,
        log_config=None,
        log_level="critical",
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)
