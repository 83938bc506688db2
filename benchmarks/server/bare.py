"""The baseline: a Starlette route that does one insert, as durable as ours, and nothing else."""

import sqlite3
import sys
import time

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route


class Move(msgspec.Struct):
    id: str
    version: int
    move: int | str


def serve(file: str, port: int) -> None:
    database = sqlite3.connect(file, isolation_level=None)
    database.executescript("""
        PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;
        CREATE TABLE IF NOT EXISTS moves (table_id TEXT, version INTEGER, at REAL, id TEXT, move TEXT)""")

    async def home(_: Request) -> JSONResponse:
        return JSONResponse("ok")

    async def move(request: Request) -> JSONResponse:
        sent = msgspec.json.decode(await request.body(), type=Move)
        row = (request.path_params["table"], sent.version, time.time(), sent.id, sent.move)
        database.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", row)
        return JSONResponse({"version": sent.version + 1})

    app = Starlette(routes=[Route("/", home), Route("/api/tables/{table}/moves", move, methods=["POST"])])
    uvicorn.run(app, host="127.0.0.1", port=port, log_level="warning", timeout_keep_alive=60)


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]))
