"""Finding tables: a profile's own, and the public ones."""

from sqlalchemy import Connection, exists, func, select

from tia.store.schema import events, presence, sitters, tables

_UNFINISHED = tables.c.status.in_(["waiting", "playing"])


def sitter(profile: str, dismissed: bool) -> str:
    """What a table is filed under. One that is off the profile's list is still its own."""
    return f"dismissed:{profile}" if dismissed else profile


def unfinished(
    connection: Connection, profile: str, limit: int, skip: int = 0, dismissed_too: bool = True
) -> list[str]:
    own = sitters.c.profile.in_([profile, sitter(profile, dismissed_too)])
    query = select(tables.c.id).join(sitters).where(own, _UNFINISHED)
    return list(connection.scalars(query.order_by(tables.c.opened_at.desc()).limit(limit).offset(skip)))


def every(connection: Connection, profile: str) -> list[str]:
    own = sitters.c.profile.in_([profile, sitter(profile, dismissed=True)])
    return list(connection.scalars(select(sitters.c.table_id).where(own)))


def public(connection: Connection, seen_since: float, limit: int) -> list[str]:
    """Those with somebody present, the waiting ones first."""
    attended = exists().where(presence.c.table_id == tables.c.id, presence.c.seen_at > seen_since)
    query = select(tables.c.id).where(tables.c.listed, _UNFINISHED, attended)
    return list(
        connection.scalars(query.order_by(tables.c.status.desc(), tables.c.opened_at.desc()).limit(limit))
    )


def any_with_friends(connection: Connection, played_since: float, seen_since: float) -> bool:
    """Whether friends have a game unfinished, or were lately at a result, or were lately waited for."""
    browsers = select(func.count()).where(sitters.c.table_id == tables.c.id).scalar_subquery()
    changed_at = select(func.max(events.c.at)).where(events.c.table_id == tables.c.id).scalar_subquery()
    seen = exists().where(presence.c.table_id == tables.c.id, presence.c.seen_at > seen_since)
    unfinished = _UNFINISHED & (browsers > 1) & (changed_at > played_since)
    lately = ((browsers > 1) | (tables.c.status == "waiting")) & (seen | (changed_at > seen_since))
    return connection.scalar(select(tables.c.id).where(unfinished | lately).limit(1)) is not None
