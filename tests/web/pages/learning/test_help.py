"""Hints and take-backs at the table."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.players import make_table, ok
from tests.support.playing import BID, CARD, RESULT, ask, play_until, sit_down, state_of

pytestmark = pytest.mark.browser

HINT = '[data-action="hint"]'
TAKE_BACK = '[data-action="take-back"]'
ASSISTED = "[data-assisted]"
PARTS = ".coach-note, .seat-plate, .played, .bid, .hand, .actions"


def ask_hint(page):
    page.tap(HINT)
    page.locator("[data-advised]").wait_for(timeout=200_000)
    return page.locator("[data-hint]")


def test_a_hint_gives_a_move_a_reason_and_a_chance_for_each_choice(phone, say):
    page = sit_down(phone("/"), {"hand_sizes": [7]}, 7)
    expect(page.locator(ASSISTED)).to_be_hidden()
    note = ask_hint(page)
    expect(note).to_contain_text(say("chances of making the bid", "líkurnar á að standa við sögnina"))
    expect(page.locator(ASSISTED)).to_have_text(say("Assisted", "Með aðstoð"))
    legal = state_of(page)["view"]["legal"]
    expect(page.locator(f"{BID} .chance")).to_have_count(len(legal))
    advised = page.locator("[data-advised]").get_attribute("data-bid")
    assert int(advised) in legal
    assert note.get_attribute("data-hint") == advised
    assert_fits(page, PARTS)
    assert_accessible(page)

    page.tap("[data-advised]")
    page.tap('[data-action="confirm-bid"]')
    page.locator(CARD).first.wait_for()
    expect(page.locator("[data-hint], .chance, [data-advised]")).to_have_count(0)
    ask_hint(page)
    expect(page.locator(".chance")).to_have_count(len(state_of(page)["view"]["legal"]))
    assert_fits(page, PARTS)

    play_until(page)
    expect(page.locator(f"{RESULT} {ASSISTED}")).to_contain_text(say("assisted", "með aðstoð"))


def test_a_take_back_returns_to_the_last_choice_and_marks_the_game(phone, say):
    page = sit_down(phone("/"), {"hand_sizes": [3]})
    before = state_of(page)["view"]
    expect(page.locator(TAKE_BACK)).to_have_attribute("aria-disabled", "true")
    play_until(page, CARD)
    page.tap(TAKE_BACK)
    expect(page.locator(BID)).to_have_count(len(before["legal"]))
    assert state_of(page)["view"] == before
    expect(page.locator(TAKE_BACK)).to_have_attribute("aria-disabled", "true")

    page.reload()
    expect(page.locator(ASSISTED)).to_have_text(say("Assisted", "Með aðstoð"))
    play_until(page)
    page.tap('[data-action="replay"]')
    expect(page.locator(".replay-round .badge")).to_have_text(say("Assisted", "Með aðstoð"))
    expect(page.locator(".near .seat-name")).to_have_text(say("You", "Þú"))


def test_a_table_with_another_person_has_neither_button(server, visit):
    anna = make_table(server, ["me", "open", "easy"])
    page = visit(server.url + "/?pace=instant")
    ask(page, f"/api/tables/{anna.table}/seats", {"name": "Björn"})
    ok(anna.post("/start"))
    page.goto(f"{server.url}/t/{anna.table}")
    expect(page.locator("[data-card]")).to_have_count(2)
    expect(page.locator(f"{HINT}, {TAKE_BACK}")).to_have_count(0)
