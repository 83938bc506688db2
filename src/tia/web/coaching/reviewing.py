"""Making a review: a round at a time in the background worker, each stored as it comes.

The store is the only record of progress. Whoever asks for an unfinished review that no server has a
claim on has it carried on from the next round, so a restart or a second server loses nothing.
"""

import math
from collections import deque
from typing import Any

from starlette.requests import Request

from tia import coach
from tia.records import Record
from tia.rules import Text, TiaError
from tia.store import reviews
from tia.store.reviews import Progress, Subject
from tia.web.coaching.past_games import PastGame
from tia.web.coaching.review_job import review_round
from tia.web.rate_limits import Limit
from tia.web.site import Site, site_of

CLAIM_SECONDS = 15.0
MOST_AT_ONCE = 32
REVIEWS = Limit(20, Text("One address may start 20 reviews a minute."))

_under_way: set[Subject] = set()
_failed: deque[Subject] = deque(maxlen=MOST_AT_ONCE)


async def stored(site: Site, subject: Subject) -> Progress:
    return await site.store.read(reviews.progress, subject) or Progress([])


async def advanced(request: Request, game: PastGame, seat: int) -> Progress:
    """The review so far. Unless it is finished, somebody is at work on it when this returns."""
    site, subject = site_of(request), Subject(game.id, seat)
    attended = subject in _under_way
    progress = await stored(site, subject)
    if progress.finished or attended or subject in _under_way:
        return progress
    if subject in _failed:
        _failed.remove(subject)
        raise TiaError("unavailable", Text("The review was interrupted. What is done so far is kept."))
    # A SQLite file has one server, so any claim in it is left over from before a restart.
    now = site.store.clock.now() if site.store.shared else math.inf
    if progress.claimed_until <= now:
        if len(_under_way) >= MOST_AT_ONCE:
            raise TiaError("too-many-requests", Text("The server is busy. Try again in a moment."))
        site.limits.spend(REVIEWS, request)
        _under_way.add(subject)
        site.rooms.chores.start(_attend(site, game, subject, now))
    return progress


def joined(findings: list[Any]) -> coach.Review:
    rounds = list(map(coach.Review.from_json, findings))
    decisions = tuple(decision for round in rounds for decision in round.decisions)
    return coach.Review(decisions, tuple(hand for round in rounds for hand in round.hands))


async def _attend(site: Site, game: PastGame, subject: Subject, now: float) -> None:
    try:
        if await site.store.write(reviews.claim, subject, game.setup is None, now, _claim_end(site)):
            await _finish(site, game.record, subject)
    except Exception:
        _failed.append(subject)
        raise
    finally:
        _under_way.discard(subject)


async def _finish(site: Site, record: Record, subject: Subject) -> None:
    """One job is queued at a time, so reviews that are asked for together advance together."""
    findings, rounds = (await stored(site, subject)).findings, len(record.game.rounds)
    for round in range(len(findings), rounds):
        findings = [*findings, await site.background.run(review_round, record, subject.seat, round)]
        points_lost = joined(findings).points_lost if len(findings) == rounds else None
        if not await site.store.write(
            reviews.extend, subject, Progress(findings, points_lost, _claim_end(site))
        ):
            return


def _claim_end(site: Site) -> float:
    return site.store.clock.now() + CLAIM_SECONDS
