"""Who is asking: their language, their guest profile, and their token."""

import secrets

from starlette.requests import HTTPConnection

from tia.locale import LANGUAGES, Language, language, language_of_browser
from tia.services.visitor import PROFILE_SECRET
from tia.tables.seats import Caller, fingerprint

PROFILE_COOKIE = "tia_profile"
LANGUAGE_COOKIE = "tia_lang"

COOKIE_SECONDS = 400 * 24 * 3600


def language_of(connection: HTTPConnection) -> Language:
    for code in (connection.query_params.get("lang"), connection.cookies.get(LANGUAGE_COOKIE)):
        if code in LANGUAGES:
            return language(code)
    return language(language_of_browser(connection.headers.get("accept-language", "")))


def sent_secret(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(PROFILE_COOKIE, "")
    return secret if PROFILE_SECRET.fullmatch(secret) else None


def profile_secret(connection: HTTPConnection) -> str:
    """What the cookie holds, or is about to."""
    scope = connection.scope
    if "tia.secret" not in scope:
        scope["tia.secret"] = sent_secret(connection) or secrets.token_urlsafe(24)
    return str(scope["tia.secret"])


def adopt_profile(connection: HTTPConnection, secret: str | None) -> None:
    """Have the answer give this browser another profile, or with None a new one."""
    connection.scope["tia.secret"] = secret or secrets.token_urlsafe(24)


def profile_cookie(secret: str, base: str, secure: bool) -> str:
    cookie = (
        f"{PROFILE_COOKIE}={secret}; Max-Age={COOKIE_SECONDS}; Path={base or '/'}; HttpOnly; SameSite=Lax"
    )
    return f"{cookie}; Secure" if secure else cookie


def caller_of(connection: HTTPConnection) -> Caller:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and token.strip():
        return Caller(token=fingerprint(token.strip()))
    secret = sent_secret(connection)
    return Caller(profile=secret and fingerprint(secret))


def client_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""
