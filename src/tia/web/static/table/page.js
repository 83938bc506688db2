/** The script of /t/{table}. */

import { attachBook } from "../book/at-table.js";
import { attachFriends } from "../friends/at-table.js";
import { dropHash } from "../shared/address.js";
import { highestLevel } from "../shared/levels.js";
import { RequestError, request } from "../shared/request.js";
import { remember } from "../shared/storage.js";
import { pageData } from "../shared/ui/dom.js";
import { toast } from "../shared/ui/notices.js";
import { markShown } from "./bookmark.js";
import { attachCoach } from "./coach.js";
import { attachFairDeal } from "./fair/at-table.js";
import { saltFor } from "./new-game.js";
import { Table } from "./table.js";

/** @type {{ table: string }} */
const { table: id } = pageData();

/** Each is given the table before it connects. They are small, and import the rest on need. */
const ADD_ONS = [attachBook, attachCoach, attachFairDeal, attachFriends];
const RETRY_MS = 2000;

/**
 * A table of bots needs no waiting room: the page has now seen the commitment, and may salt the deal.
 * @param {import("../shared/types.js").State} state
 */
async function start(state) {
  const started = await request(`/api/tables/${id}/start`, { salt: saltFor(id, state.commitment) });
  markShown(id, state.version);
  if (!state.tag) remember("level", highestLevel(state.seats));
  return started;
}

/** @returns {Promise<import("../shared/types.js").State>} */
async function presentState() {
  const state = await request(`/api/tables/${id}`);
  if (location.hash !== "#start") return state;
  const present = state.status === "waiting" && state.seats[state.seat]?.host ? await start(state) : state;
  dropHash();
  return present;
}

/** @returns {Promise<void>} */
async function sitDown() {
  let present;
  try {
    present = await presentState();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const notice = toast(error.message, { lasting: true });
    if (!error.passing) return;
    await new Promise((done) => setTimeout(done, RETRY_MS));
    notice.remove();
    return sitDown();
  }
  const table = new Table(id, present, /** @type {HTMLElement} */ (document.getElementById("stage")));
  const attached = ADD_ONS.map(async (attach) => attach(table));
  await Promise.all(attached.map((addOn) => addOn.catch(reportError)));
  table.connection.open();
}

sitDown();
