"""The scorepad: a new one, the pad itself, the sheet for printing, and sheets in and out."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Any

from msgspec import Meta
from starlette.responses import Response

from tia.book.days import day_of
from tia.book.pad import Line, Pad
from tia.book.pad_json import pad_to_json, plan_of, read_lines
from tia.book.shared_pad import SharedPad
from tia.records.sheets import MEDIA_TYPES, ScoreSheet
from tia.rules import Rules, Suit, clean_name
from tia.rules.wording import PRESET_NAMES, example_round, scoring_rules, suit_name, worked_score
from tia.services.scorepad import SheetFormat
from tia.web.http.bodies import Body, Checked
from tia.web.http.fields import Count, HouseRules, Id, rules_in_query
from tia.web.http.links import shareable_link
from tia.web.http.rendering import render
from tia.web.http.routing import Request, Routes, attachment

routes = Routes()
Lines = Annotated[tuple[Line, ...], Checked(read_lines)]


class NewPad(Body):
    id: Id
    names: list[str]
    rules: HouseRules = Rules()
    first_dealer: Count = 0
    seat: Count | None = None
    played: Lines = ()
    ended_early: bool = False
    day: str | None = None


class Writing(Body):
    pen: Count
    serial: Annotated[int, Meta(ge=0, lt=2**31)]
    lines: Lines
    ended_early: bool = False


class Seating(Body):
    pen: Count
    names: list[str]
    first_dealer: Count


class Taking(Body):
    key: str = ""


class Holding(Body):
    seat: Count | None = None


@routes.get("/pad")
async def new_pad_page(request: Request) -> Response:
    pads = await request.services.scorepad.in_progress(request.profile)
    return render(request, "scorepad/new.html", pads=pad_rows(pads))


@routes.get("/pad/blank")
async def blank_sheet(request: Request) -> Response:
    """There is a `name` for each player, which may be empty. Unless told, the first of them bids first."""
    rules = rules_in_query(request.value("rules", str, "tia"))
    names = request.query_params.getlist("name") or [""] * 4
    numbered = Pad.new(rules, list(map(str, range(len(names)))), request.value("dealer", int, len(names) - 1))
    pad = replace(numbered, names=tuple(name.strip() and clean_name(name) for name in names))
    return _printed(request, pad, back="/pad", day=None)


@routes.get("/pad/{pad}")
async def pad_page(request: Request) -> Response:
    page = render(request, "scorepad/page.html", data=_state(request, await _pad(request)))
    # Plain HTTP has no service workers. This lets a browser bring the tab back while the line is down.
    page.headers["Cache-Control"] = "private, no-cache"
    return page


@routes.get("/pad/{pad}/print")
async def printed_sheet(request: Request) -> Response:
    shared = await _pad(request)
    return _printed(request, shared.pad, back=f"/pad/{shared.id}", day=day_of(shared.played_at))


@routes.get("/pad/{pad}/blank")
async def blank_copy(request: Request) -> Response:
    shared = await _pad(request)
    return _printed(request, shared.pad.blank(), back=f"/pad/{shared.id}", day=None)


@routes.post("/page/pads", 201)
async def create(request: Request) -> object:
    sent = await request.read(NewPad)
    pad = Pad.new(sent.rules, sent.names, sent.first_dealer, sent.played)
    pad = pad.written(pad.lines, sent.ended_early)
    return _state(
        request, await request.services.scorepad.create(request.visitor, sent.id, pad, sent.seat, sent.day)
    )


@routes.get("/page/pads/{pad}")
async def follow(request: Request) -> object:
    """204 if `seen` is still the version."""
    shared = await request.services.scorepad.follow(
        request.path_params["pad"], request.value("seen", int, None)
    )
    return shared and _state(request, shared)


@routes.post("/page/pads/{pad}/lines")
async def write(request: Request) -> object:
    sent, pad_id = await request.read(Writing), request.path_params["pad"]
    shared = await request.services.scorepad.write(
        request.profile, pad_id, sent.pen, sent.serial, sent.lines, sent.ended_early
    )
    return _state(request, shared)


@routes.post("/page/pads/{pad}/players")
async def reseat(request: Request) -> object:
    sent, pad_id = await request.read(Seating), request.path_params["pad"]
    shared = await request.services.scorepad.reseat(
        request.profile, pad_id, sent.pen, sent.names, sent.first_dealer
    )
    return _state(request, shared)


@routes.post("/page/pads/{pad}/pen")
async def take_pen(request: Request) -> object:
    sent, pad_id = await request.read(Taking), request.path_params["pad"]
    return _state(request, await request.services.scorepad.take_pen(request.visitor, pad_id, sent.key))


@routes.post("/page/pads/{pad}/hold")
async def hold(request: Request) -> object:
    sent, pad_id = await request.read(Holding), request.path_params["pad"]
    return _state(request, await request.services.scorepad.hold(request.visitor, pad_id, sent.seat))


@routes.post("/page/pads/{pad}/release")
async def release(request: Request) -> None:
    await request.services.scorepad.release(request.profile, request.path_params["pad"])


@routes.get("/page/pads/{pad}/invitation")
async def invitation(request: Request) -> object:
    return shareable_link(request, f"/pad/{(await _pad(request)).id}")


@routes.get("/page/pads/{pad}/handover")
async def handover(request: Request) -> object:
    path = await request.services.scorepad.hand_over(request.profile, request.path_params["pad"])
    return shareable_link(request, path)


@routes.get("/page/pads/{pad}/sheet.{format}")
async def download(request: Request) -> Response:
    format, shared = request.value("format", SheetFormat), await _pad(request)
    return await sheet_file(request, format, shared.pad.sheet, day_of(shared.played_at))


@routes.post("/page/sheets/upload")
async def upload(request: Request) -> object:
    rules = rules_in_query(request.value("rules", str, "tia"))
    sheet, pad = await request.services.scorepad.read_sheet(request.sender, request.body, rules)
    return {
        "names": pad.names,
        "played": [line._asdict() for line in pad.lines[: len(sheet.rows)]],
        "rounds": len(pad.sizes),
        "totals": sheet.totals,
        "warnings": [request.language.say(warning) for warning in sheet.warnings],
    }


async def sheet_file(request: Request, format: SheetFormat, sheet: ScoreSheet, day: date) -> Response:
    data = await request.services.scorepad.write_sheet(sheet, format, request.language.code)
    return Response(data, headers=attachment(f"tia-{day}.{format}"), media_type=MEDIA_TYPES[format])


def pad_rows(pads: list[SharedPad]) -> list[dict[str, Any]]:
    """For `list.html`. `round` counts from 0."""
    return [
        {
            "pad": each.id,
            "names": each.pad.names,
            "round": len(each.pad.sheet.rows),
            "rounds": len(each.pad.sizes),
        }
        for each in pads
    ]


async def _pad(request: Request) -> SharedPad:
    return await request.services.scorepad.find(request.path_params["pad"])


def _state(request: Request, shared: SharedPad) -> dict[str, Any]:
    return {
        "id": shared.id,
        "version": shared.version,
        "pen": shared.pen,
        "serial": shared.serial,
        "date": request.language.date(day_of(shared.played_at)),
        "held": request.profile in shared.holders,
        **shared.holder(request.profile)._asdict(),
        **pad_to_json(shared.pad),
        **plan_of(shared.pad),
    }


def _printed(request: Request, pad: Pad, back: str, day: date | None) -> Response:
    """A sheet with no day is one to fill in by hand."""
    scores = [
        *scoring_rules(pad.rules),
        *worked_score(pad.rules.scoring, example_round(pad.sizes, pad.players)),
    ]
    return render(
        request,
        "scorepad/print.html",
        pad=pad,
        back=back,
        day=day,
        preset=PRESET_NAMES[pad.rules.preset],
        scores=scores,
        suit_names={suit.value: suit_name(suit) for suit in Suit},
    )
