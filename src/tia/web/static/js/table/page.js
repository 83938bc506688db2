/** The script of /t/{table}. */

import { highestLevel } from "../levels.js";
import { saltFor } from "../new-game.js";
import { RequestError, request } from "../request.js";
import { remember } from "../storage.js";
import { pageData } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { markShown } from "./bookmark.js";
import { Table } from "./table.js";

/** @type {{ table: string, addons: string[] }} */
const { table: id, addons } = pageData();

const RETRY_MS = 2000;

/**
 * A table of bots needs no waiting room: the page has now seen the commitment, and may salt the deal.
 * @param {import("../types.js").State} state
 */
async function start(state) {
  const started = await request(`/api/tables/${id}/start`, { salt: saltFor(id, state.commitment) });
  markShown(id, state.version);
  if (!state.tag) remember("level", highestLevel(state.seats));
  return started;
}

/** @returns {Promise<import("../types.js").State>} */
async function presentState() {
  const state = await request(`/api/tables/${id}`);
  if (location.hash !== "#start") return state;
  const present = state.status === "waiting" && state.seats[state.seat]?.host ? await start(state) : state;
  history.replaceState(null, "", location.pathname + location.search);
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
  const attached = addons.map(async (address) => (await import(address)).default(table));
  await Promise.all(attached.map((addon) => addon.catch(reportError)));
  table.connection.open();
}

sitDown();
