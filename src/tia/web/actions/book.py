"""A profile's game book: filling it, moving it, downloading it and deleting it."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from tia.rules import Text
from tia.rules.reading import refused
from tia.tables.seats import fingerprint
from tia.web.bodies import Body, body_of
from tia.web.book import profile as belongings
from tia.web.book.archive import archive
from tia.web.book.daily import today
from tia.web.book.filing import file_game
from tia.web.book.links import shareable_link
from tia.web.errors import json_response
from tia.web.rate_limits import Limit
from tia.web.site import Site, SiteOf
from tia.web.visitor import PROFILE_SECRET, Profile, Reader, adopt_profile, profile_secret

DOWNLOADS = Limit(6, Text("One address may download a game book 6 times a minute."))

router = APIRouter(prefix="/book")

on_game_over = file_game


class Adoption(Body):
    key: str
    merge: bool = False


@router.post("/link")
async def private_link(request: Request, site: SiteOf) -> Response:
    # A fragment is never sent to a server, so the key stays out of every proxy's log.
    key = profile_secret(request)
    return json_response(shareable_link(request, f"/book#key={key}.{_seal(site, key)}"))


@router.post("/adopt")
async def adopt(request: Request, site: SiteOf, profile: Profile) -> Response:
    sent = await body_of(request, Adoption)
    key, _, seal = sent.key.partition(".")
    if not (PROFILE_SECRET.fullmatch(key) and seal == _seal(site, key)):
        raise refused(Text("That link is not whole, or is from another server. Copy it again."))
    if sent.merge and fingerprint(key) != profile:
        await belongings.merge(site, profile, fingerprint(key))
    adopt_profile(request, key)
    return Response(status_code=204)


@router.get("/download")
async def download(request: Request, site: SiteOf, profile: Profile, reader: Reader) -> Response:
    site.limits.spend(DOWNLOADS, request)
    headers = {"Content-Disposition": f'attachment; filename="tia-{today(site)}.zip"'}
    return StreamingResponse(
        archive(site, profile, reader.code), headers=headers, media_type="application/zip"
    )


@router.post("/delete")
async def delete(request: Request, site: SiteOf, profile: Profile) -> Response:
    await belongings.delete(site, profile)
    adopt_profile(request, None)
    return Response(status_code=204)


def _seal(site: Site, key: str) -> str:
    """Any key would open an empty book. This tells a mistyped one from one that the server gave out."""
    return site.store.derive("book link", key)[:4].hex()
