/** The script of /t/{table}. */

import { attachBook } from "../book/at-table.js";
import { attachFriends } from "../friends/at-table.js";
import { dropHash } from "../shared/address.js";
import { usualLevel } from "../shared/levels.js";
import { messageOf, request } from "../shared/request.js";
import { remember } from "../shared/storage.js";
import { pageData } from "../shared/ui/dom.js";
import { toast } from "../shared/ui/notices.js";
import { persist } from "../shared/waiting.js";
import { markShown } from "./bookmark.js";
import { attachCoach } from "./coach.js";
import { attachFairDeal } from "./fair/at-table.js";
import { saltFor } from "./new-game.js";
import { Table } from "./table.js";

/** @type {{ table: string }} */
const { table: id } = pageData();

/** Each is given the table before it connects. They are small, and import the rest on need. */
const ADD_ONS = [attachBook, attachCoach, attachFairDeal, attachFriends];

/**
 * A table of bots needs no waiting room: the page has now seen the commitment, and may salt the deal.
 * @param {State} state
 */
async function start(state) {
  const started = await request(`/api/tables/${id}/start`, { salt: saltFor(id, state.commitment) });
  markShown(id, state.version);
  if (!state.tag) remember("level", usualLevel(state.seats));
  return started;
}

/** @returns {Promise<State>} */
async function presentState() {
  const state = await request(`/api/tables/${id}`);
  if (location.hash !== "#start") return state;
  const present = state.status === "waiting" && state.seats[state.seat]?.host ? await start(state) : state;
  dropHash();
  return present;
}

async function sitDown() {
  const present = await persist(presentState).catch(
    (error) => void toast(messageOf(error), { lasting: true }),
  );
  if (!present) return;
  const table = new Table(id, present, /** @type {HTMLElement} */ (document.getElementById("stage")));
  const attached = ADD_ONS.map(async (attach) => attach(table));
  await Promise.all(attached.map((addOn) => addOn.catch(reportError)));
  table.connection.open();
}

sitDown();
