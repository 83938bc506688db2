/** The waiting room. It always draws the newest state, since there is nothing here to play back. */

import { addressOf } from "../../shared/address.js";
import { t } from "../../shared/i18n.js";
import { request } from "../../shared/request.js";
import { button, iconButton } from "../../shared/ui/controls.js";
import { h } from "../../shared/ui/dom.js";
import { redraw } from "../../shared/ui/redraw.js";
import { withSalt } from "../../table/fair/salt.js";
import { openMenu } from "../../table/menu.js";
import { leave } from "../leaving.js";
import { invitation } from "../players.js";
import { hasCompany } from "../reactions.js";
import { joinForm } from "./joining.js";
import { Ring } from "./ring.js";
import { isHost, openSeats } from "./seating.js";
import { startButton } from "./starting.js";
import { Terms } from "./terms.js";

export class WaitingRoom {
  #door = h("section", { class: "paper panel stack waiting-door" });
  #launch = h("div", { class: "launch" });
  #salting = false;
  #table;
  #presence;
  #ring;
  #terms;
  #chat;
  #leave;
  #element;

  /**
   * @param {import("../../table/table.js").Table} table
   * @param {import("../presence.js").Presence} presence
   * @param {import("../reactions.js").Reactions} reactions
   */
  constructor(table, presence, reactions) {
    this.#table = table;
    this.#presence = presence;
    this.#ring = new Ring(table);
    this.#terms = new Terms(table);
    this.#chat = reactions.opener();
    this.#leave = button(t("Leave the table"), () => leave(table), {
      kind: "quiet",
      icon: "leave",
      "data-action": "leave",
    });
    reactions.slotOf = (seat) => this.#ring.slots[seat];
    const menu = iconButton("menu", t("Menu"), () => openMenu(table), { "data-action": "menu" });
    this.#element = h(
      "div",
      { "data-screen": "waiting" },
      h(
        "div",
        { class: "site-bar" },
        h("a", { class: "wordmark", href: addressOf("/") }, "Tía"),
        h("div", { class: "row" }, this.#chat, menu),
      ),
      h(
        "div",
        { class: "page waiting" },
        this.#door,
        h("div", { class: "waiting-table" }, this.#ring.element, this.#launch),
        h("div", { class: "stack waiting-terms" }, this.#terms.element, this.#leave),
      ),
    );
    presence.watch(() => this.draw());
  }

  draw() {
    const table = this.#table;
    const state = table.latest;
    if (state.status !== "waiting") return;
    const role = state.seat === null ? "visitor" : isHost(state) ? "host" : "guest";
    const full = openSeats(state).length === 0;
    const host = state.seats.find((seat) => seat.host)?.name ?? "";
    const focusAtDoor = this.#door.contains(document.activeElement);
    this.#element.dataset.role = role;
    this.#chat.hidden = !hasCompany(state);
    this.#leave.hidden = role === "visitor";
    this.#ring.draw(state, this.#presence.away);
    this.#terms.draw(state);
    redraw(this.#door, [role === "visitor", role === "visitor" && full], () => this.#doorParts(role, full));
    redraw(this.#launch, [role, host, state.seats.length - openSeats(state).length > 1], () =>
      role === "host"
        ? startButton(table)
        : role === "guest" &&
          h("p", { role: "status" }, t("{name} starts the game when everybody is here.", { name: host })),
    );
    table.setScreen(this.#element);
    if (focusAtDoor && !this.#door.contains(document.activeElement)) this.#ring.element.focus();
    if (state.seat !== null && role === "guest" && !state.seats[state.seat].salted) this.#salt();
  }

  /**
   * @param {string} role
   * @param {boolean} full
   */
  #doorParts(role, full) {
    const heading = (/** @type {string} */ text) => h("h2", {}, text);
    if (role !== "visitor") return [heading(t("Invite your friends")), invitation(this.#table)];
    if (!full) return [heading(t("You are invited to play")), joinForm(this.#table)];
    return [heading(t("Every seat is taken")), h("p", {}, t("Stay here to watch the game when it starts."))];
  }

  /** After a rematch the guests are seated already. A failure is tried again at the next heartbeat. */
  async #salt() {
    if (this.#salting) return;
    this.#salting = true;
    const { id, latest } = this.#table;
    await withSalt(id, latest.commitment, (salt) => request(`/page/tables/${id}/salt`, { salt })).catch(
      () => {},
    );
    this.#salting = false;
  }
}
