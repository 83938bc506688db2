"""Cards that a profile has seen: those of every table in its book, finished or not."""

from dataclasses import replace

from tia.book.challenge import cards_of
from tia.book.results import Category
from tia.services.book_archive import batches
from tia.services.host import Host
from tia.store import Connection, first_deals, results
from tia.store.first_deals import FirstDeal
from tia.store.log import Entry
from tia.tables.history import History
from tia.tables.table import Table


def first_deal(table: Table) -> FirstDeal:
    assert table.game
    return FirstDeal(table.id, cards_of(table.game.rounds[0].deal), table.setup.kind.tag)


async def note_deals(host: Host, profile: str) -> None:
    """A table is noted when it ends here. This notes the others: unfinished, taken in, or older."""
    store = host.store
    for table_ids in batches(await store.read(first_deals.lacking, profile)):
        logs = await store.read(first_deals.openings, table_ids)
        await store.write(first_deals.add, await host.background(_first_deals, logs))


async def count_seen_as_assisted(host: Host, profile: str) -> None:
    """For a book that has been given another's games."""
    games = await host.store.read(results.history, profile, Category.SCREEN, None)
    if sent := {game.game for game in games if game.kind == "challenge"}:
        await note_deals(host, profile)
        await host.store.write(_set_apart, profile, sent)


def _first_deals(logs: dict[str, list[Entry]]) -> list[FirstDeal]:
    return [first_deal(History.of(table_id, entries).table) for table_id, entries in logs.items()]


def _set_apart(connection: Connection, profile: str, table_ids: set[str]) -> None:
    seen = set()
    for table_id, cards, _ in first_deals.of_profile(connection, profile):
        if (
            cards in seen
            and table_id in table_ids
            and (result := results.find(connection, profile, table_id))
        ):
            results.enter(connection, profile, table_id, replace(result, category=Category.ASSISTED))
        seen.add(cards)
