"""Links for other devices, each with its QR code."""

from starlette.requests import HTTPConnection

from tia.web.site import site_of


def link_to(connection: HTTPConnection, path: str) -> dict[str, str | None]:
    """`url` and `qr`, which are both null while nobody else can reach this server."""
    import segno

    base = site_of(connection).address.for_friends(connection)
    url = base and base + path
    return {"url": url, "qr": url and segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True)}
