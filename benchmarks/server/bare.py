"""The baseline: a FastAPI route that does one insert, as durable as ours, and nothing else."""

import sqlite3
import sys
import time

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Move(BaseModel):
    id: str
    version: int
    move: int | str


def serve(file: str, port: int) -> None:
    database = sqlite3.connect(file, isolation_level=None)
    database.executescript("""
        PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;
        CREATE TABLE IF NOT EXISTS moves (table_id TEXT, version INTEGER, at REAL, id TEXT, move TEXT)""")
    app = FastAPI()

    @app.get("/")
    async def home() -> str:
        return "ok"

    @app.post("/api/tables/{table}/moves")
    async def move(table: str, move: Move) -> dict[str, int]:
        row = (table, move.version, time.time(), move.id, move.move)
        database.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", row)
        return {"version": move.version + 1}

    uvicorn.run(app, host="127.0.0.1", port=port, log_level="warning", timeout_keep_alive=60)


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]))
