"""Single values that a server keeps between runs."""

from sqlalchemy import Connection, select

from tia.store.engines import upsert
from tia.store.schema import settings


def read(connection: Connection, name: str) -> str:
    return str(connection.scalar(select(settings.c.value).where(settings.c.name == name)) or "")


def write(connection: Connection, name: str, value: str) -> None:
    statement = upsert(connection, settings).values(name=name, value=value)
    connection.execute(statement.on_conflict_do_update(index_elements=["name"], set_={"value": value}))
