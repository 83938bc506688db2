/** Taking a seat to another device: by one's own private link, or by a code from the host. */

import { dropHash } from "../shared/address.js";
import { t } from "../shared/i18n.js";
import { RequestError, request } from "../shared/request.js";
import { openDialog } from "../shared/ui/dialog.js";
import { h } from "../shared/ui/dom.js";
import { linkPanel } from "../shared/ui/link-panel.js";
import { toast } from "../shared/ui/notices.js";
import { doubtSalt } from "../table/fair/salt.js";

/** @typedef {import("../table/table.js").Table} Table */

const RETRY_MS = 2000;

/** @param {Table} table */
export function openPrivateLink(table) {
  const text = t(
    "Scan this with your other device, or open the link there. Keep it to yourself: whoever has it can see your cards and play them.",
  );
  const panel = linkPanel(() => request(`/page/tables/${table.id}/link`, {}));
  openLink(t("Play on another device"), "private-link", text, panel);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function openHandover(table, seat) {
  const { name } = table.latest.seats[seat];
  const text = t(
    "{name} scans this with the new device, and plays on from there. It works once, and everybody at the table is told.",
    { name },
  );
  // The seats may have changed by the time that sharing has been started.
  const place = () => table.latest.seats.findIndex((each) => each.name === name);
  const panel = linkPanel(() => request(`/page/tables/${table.id}/handover`, { seat: place() }));
  openLink(t("A code for a new device"), "handover", text, panel);
}

/**
 * @param {string} title
 * @param {string} name
 * @param {string} text
 * @param {HTMLElement} panel
 */
function openLink(title, name, text, panel) {
  openDialog({
    title,
    name,
    body: h("div", { class: "stack" }, h("p", { class: "with-names" }, text), panel),
  });
}

/**
 * Takes the seat that the address's `#seat=` stands for, and clears the token from the address.
 * @param {Table} table
 * @returns {Promise<void>}
 */
export async function claimSeat(table) {
  const token = location.hash.slice("#seat=".length);
  try {
    const claimed = await request(`/page/tables/${table.id}/claim`, { token });
    if (table.latest.seat === null) doubtSalt(table.id, true);
    table.latest = claimed;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const notice = toast(error.message);
    if (error.passing) {
      await new Promise((done) => setTimeout(done, RETRY_MS));
      notice.remove();
      return claimSeat(table);
    }
  }
  dropHash();
}
