"""Hints and reviews through a real server, and what a review does to the moves at a live table.

python -m benchmarks.coach_pages
"""

import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

import httpx

from benchmarks.server.processes import TIA, running
from tia import Game, Record, choose_move
from tia.bots.warming import warm_up

POLL = 0.2
"""As often as the review's page asks."""
MOVES = 350
BETWEEN_MOVES = 0.01
TURNS = 2


def client(port: int) -> httpx.Client:
    base = f"http://127.0.0.1:{port}"
    return httpx.Client(base_url=base, cookies={"tia_profile": "c" * 32}, trust_env=False, timeout=60)


def post(http: httpx.Client, path: str, token: str | None = None, **body: object) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return http.post(path, json=body, headers=headers).raise_for_status().json()


def standard_game(seed: int) -> str:
    game = Game.new(seed=seed)
    while game.to_move:
        game = game.play(choose_move(game.view(game.to_move[0]), "medium"))
    return Record(game).dumps()


def review(http: httpx.Client, record: str, seat: int) -> tuple[float, float]:
    """The seconds until the page has its first round, and until it has them all."""
    game = http.post("/page/replays/upload", content=record).raise_for_status().json()["game"]
    began, first, known = time.perf_counter(), 0.0, 0
    while True:
        answer = post(http, f"/page/reviews/{game}/{seat}?after={known}")
        known += len(answer["rounds"])
        first = first or (known and time.perf_counter() - began)
        if answer["finished"]:
            return first, time.perf_counter() - began
        time.sleep(POLL)


def hints(http: httpx.Client) -> Iterator[float]:
    """The seconds for each hint of a standard game."""
    made = post(http, "/api/tables", name="Anna", seats=["me", "medium", "medium", "medium"])
    table, token = made["table"], made["token"]
    post(http, f"/api/tables/{table}/start", token)
    for id in count():
        state = http.get(f"/api/tables/{table}", headers={"Authorization": f"Bearer {token}"}).json()
        if state["status"] == "over":
            return
        if state["view"]["legal"]:
            began = time.perf_counter()
            move = post(http, f"/page/tables/{table}/hint", token, version=state["version"])["move"]
            if len(state["view"]["legal"]) > 1:
                yield time.perf_counter() - began
            post(http, f"/api/tables/{table}/moves", token, id=str(id), version=state["version"], move=move)


def moves(http: httpx.Client) -> Iterator[float]:
    """The seconds until each move at a table of three people is answered."""
    made = post(http, "/api/tables", name="Anna", seats=["me", "open", "open"])
    path = f"/api/tables/{made['table']}"
    tokens = [made["token"], *(post(http, f"{path}/seats", name=name)["token"] for name in ("Björn", "Dóra"))]
    state = post(http, f"{path}/start", tokens[0])
    for id in count():
        token = tokens[state["view"]["to_move"][0]]
        seen = http.get(path, headers={"Authorization": f"Bearer {token}"}).json()
        time.sleep(BETWEEN_MOVES)
        began = time.perf_counter()
        state = post(
            http, f"{path}/moves", token, id=str(id), version=seen["version"], move=seen["view"]["legal"][0]
        )
        yield time.perf_counter() - began


def moves_during_reviews(port: int, http: httpx.Client, record: str) -> list[float]:
    """All four seats are reviewed at once. Moves after the last review has ended are left out."""
    clients = [client(port) for _ in range(4)]
    reviewers = [
        threading.Thread(target=review, args=(own, record, seat)) for seat, own in enumerate(clients)
    ]
    for reviewer in reviewers:
        reviewer.start()
    taken = [seconds for seconds in islice(moves(http), MOVES) if any(each.is_alive() for each in reviewers)]
    for reviewer in reviewers:
        reviewer.join()
    return taken


def in_brief(seconds: list[float]) -> str:
    median, p99 = statistics.median(seconds), statistics.quantiles(seconds, n=100, method="inclusive")[98]
    figures = {"median": median, "p99": p99, "longest": max(seconds)}
    return ", ".join(f"{name} {1000 * each:.1f} ms" for name, each in figures.items()) + f" of {len(seconds)}"


def main() -> None:
    warm_up()
    records = [standard_game(seed) for seed in range(TURNS + 2)]
    with tempfile.TemporaryDirectory() as folder, running(TIA, Path(folder, "tia.db")) as server:
        http = client(server.port)
        first, *later = hints(http)
        print(f"first hint, which starts the worker: {first:.2f} s")
        print(f"later hints: {in_brief(later)}")
        for label in ("first review, which starts the worker", "second review"):
            begun, whole = review(http, records.pop(), 0)
            print(f"{label}: first round after {begun:.1f} s, all after {whole:.1f} s")
        quiet: list[float] = []
        busy: list[float] = []
        for _ in range(TURNS):
            quiet += islice(moves(http), MOVES)
            busy += moves_during_reviews(server.port, http, records.pop())
        print(f"a move, with no review: {in_brief(quiet)}")
        print(f"a move, during four reviews: {in_brief(busy)}")


if __name__ == "__main__":
    main()
