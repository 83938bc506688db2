/** Taking a seat to another device: by one's own private link, or by a code from the host. */

import { dropHash } from "../shared/address.js";
import { t } from "../shared/i18n.js";
import { messageOf } from "../shared/request.js";
import { openLink } from "../shared/ui/link-dialog.js";
import { toast } from "../shared/ui/notices.js";
import { persist } from "../shared/waiting.js";
import { doubtSalt } from "../table/fair/salt.js";

/** @param {Table} table */
export function openPrivateLink(table) {
  const text = t(
    "Scan this with your other device, or open the link there. Keep it to yourself: whoever has it can see your cards and play them.",
  );
  openLink({ title: t("Play on another device"), name: "private-link", text }, () => table.ask("link", {}));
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
  openLink({ title: t("A code for a new device"), name: "handover", text }, () =>
    table.ask("handover", { seat: place() }),
  );
}

/**
 * Takes the seat that the address's `#seat=` stands for, and clears the token from the address.
 * @param {Table} table
 * @returns {Promise<void>}
 */
export async function claimSeat(table) {
  const token = location.hash.slice("#seat=".length);
  try {
    const claimed = await persist(() => table.ask("claim", { token }));
    if (table.latest.seat === null) doubtSalt(table.id, true);
    table.latest = claimed;
  } catch (error) {
    toast(messageOf(error));
  }
  dropHash();
}
