/** The host's start, and what becomes of the seats that are still open. */

import { levelChoices } from "../../rules/form/fields.js";
import { listed, t, tn } from "../../shared/i18n.js";
import { button } from "../../shared/ui/controls.js";
import { openDialog } from "../../shared/ui/dialog.js";
import { h } from "../../shared/ui/dom.js";
import { showError } from "../../shared/ui/notices.js";
import { withSalt } from "../../table/fair/salt.js";
import { peopleIn } from "../../table/seats.js";
import { headCount, openSeats } from "./seating.js";

/** @param {Table} table */
export function startButton(table) {
  const press = () => {
    const ready = openSeats(table.latest).length === 0 && latecomers(table.latest).length === 0;
    return ready ? start(table, "drop") : askFirst(table);
  };
  // Until somebody has come, the invitation is what matters.
  const alone = table.latest.seats.length - openSeats(table.latest).length === 1;
  return button(t("Start the game"), press, { kind: alone ? undefined : "accent", "data-action": "start" });
}

/** @param {State} state */
function latecomers({ seats }) {
  return peopleIn(seats).flatMap(({ name, host, salted }) => (host || salted ? [] : name));
}

/** @param {Table} table */
function askFirst(table) {
  const state = table.latest;
  const [open, late, players] = [openSeats(state).length, latecomers(state), headCount(state)];
  const dropped = state.seats.length - players;
  let level = "medium";
  /** @param {() => string} empty */
  const starting = (empty) => () => dialog.closeFor(() => start(table, empty()));
  const without = button(
    tn("Start with {n} player", "Start with {n} players", players),
    starting(() => "drop"),
    { kind: "primary large", "data-action": "start-without" },
  );
  const filled = button(
    tn("Start with a bot in {n} open seat", "Start with bots in the {n} open seats", open),
    starting(() => level),
    { kind: dropped === 0 ? "primary" : undefined, icon: "bot", "data-action": "start-filled" },
  );
  const levels = levelChoices(t("The bots' level"), level, (chosen) => {
    level = chosen;
  });
  const body = h(
    "div",
    { class: "stack start-ways" },
    late.length > 0 && h("p", { class: "with-names" }, t("Not here yet: {names}.", { names: listed(late) })),
    dropped > 0 && dropped < open && h("p", {}, t("It takes three to play, so bots make up the number.")),
    (dropped > 0 || open === 0) && without,
    open > 0 && h("div", { class: "stack" }, levels, filled),
  );
  const dialog = openDialog({ title: t("Start now?"), name: "start", body });
}

/**
 * @param {Table} table
 * @param {string} empty "drop", or the level of the bots that take the open seats
 */
function start(table, empty) {
  const { id, latest } = table;
  /** @param {string} [salt] */
  const send = (salt) => table.ask("start", { salt, empty });
  // A guest who has become the host has a salt already, perhaps from another device.
  const salted = latest.seats.some((seat) => seat.host && seat.salted);
  return (salted ? send() : withSalt(id, latest.commitment, send)).catch(showError);
}
