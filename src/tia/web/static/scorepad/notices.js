/** Where this device stands: writing or following, and whether the server has all that was written. */

import { listed, t } from "../shared/i18n.js";
import { button } from "../shared/ui/controls.js";
import { h } from "../shared/ui/dom.js";
import { showError } from "../shared/ui/notices.js";
import { openOwnSeat } from "./players.js";

/**
 * A name for the state of the line, and its few words for the top bar.
 * @param {LocalPad} local
 * @returns {[string, string]}
 */
export function connection({ trouble, unsent, writing, stored }) {
  if (trouble && unsent)
    return ["offline", stored ? t("Offline: kept on this phone") : t("Offline: keep this page open")];
  if (trouble) return ["offline", t("Offline")];
  if (unsent) return ["sending", t("Saving…")];
  return writing ? ["saved", t("Saved")] : ["following", t("Following")];
}

/**
 * What needs saying above the round, if anything.
 * @param {LocalPad} local
 */
export function notice(local) {
  const { pad, trouble, stranded, writing } = local;
  if (trouble && !trouble.passing) return panel("refused", trouble.message);
  if (writing) return null;
  const take = () => local.takePen().catch(showError);
  const taking = { kind: /** @type {const} */ ("primary"), "data-action": "take-pen" };
  if (stranded.length > 0) {
    const rounds = listed(stranded.map((round) => String(round + 1)));
    return panel(
      "stranded",
      t("Another device took over before this one had sent all its entries. Rounds not sent: {rounds}.", {
        rounds,
      }),
      button(t("Add them and write here"), take, taking),
      button(t("Throw them away"), () => local.dropStranded(), { "data-action": "drop-entries" }),
    );
  }
  if (pad.keeper)
    return panel(
      "other-writer",
      t("Another device is keeping the score now."),
      button(t("Write here instead"), take, taking),
    );
  if (pad.held) return null;
  const keep = button(t("Keep it in my game book"), () => openOwnSeat(local), {
    kind: "quiet",
    icon: "plus",
    "data-action": "keep",
  });
  return h("div", { class: "pad-offer" }, keep);
}

/**
 * @param {string} name
 * @param {string} text
 * @param {...HTMLElement} buttons
 */
function panel(name, text, ...buttons) {
  return h(
    "div",
    { class: "pad-notice well", "data-notice": name },
    h("p", { role: "alert" }, text),
    buttons,
  );
}
