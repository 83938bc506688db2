"""The worker's part of a review. It stands alone, so that a worker starts without loading the server."""

from typing import Any

from tia import coach
from tia.records import Record


def review_round(record: Record, seat: int, round: int) -> dict[str, Any]:
    steps = (step for step in coach.steps(record, seat) if step.round == round)
    return coach.Review.of(map(coach.work_out, steps)).to_json()
