"""Routes that say what they take and give, so that they can be described."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from tia.web.http.bodies import Body
from tia.web.http.routing import H, Handler, Routes


class Operation(NamedTuple):
    method: str
    path: str
    handler: Handler
    body: type[Body] | None
    status: int
    answer: type[Struct]
    refusals: tuple[int, ...]


class Operations(Routes):
    def __init__(self) -> None:
        self.described: list[Operation] = []

    def operation(
        self,
        method: str,
        path: str,
        answer: type[Struct],
        *refusals: int,
        body: type[Body] | None = None,
        status: int = 200,
    ) -> Callable[[H], H]:
        def register(handler: H) -> H:
            self.described.append(Operation(method, path, handler, body, status, answer, refusals))
            return self.add(method, path, status)(handler)

        return register
