/** Tricks against the bid: a pip for each trick bid, filled when taken, and a cross for each too many. */

import { t } from "../i18n.js";
import { h, icon, spoken } from "../ui/dom.js";

/**
 * @param {number | null} bid
 * @param {number} tricks
 * @param {boolean} secret whether a bid that is `null` has been made, but is not yet shown
 */
export function tally(bid, tricks, secret) {
  if (bid === null) {
    const mark = secret ? h("span", { "aria-hidden": "true" }, t("Has bid")) : h("span", { class: "blank" });
    const words = secret ? t("Has bid in secret.") : t("No bid yet.");
    return h("span", { class: "tally", "data-standing": secret ? "secret" : "none" }, mark, spoken(words));
  }
  const standing = tricks === bid ? "made" : tricks < bid ? "short" : "over";
  const pips = Array.from({ length: Math.max(bid, tricks) }, (_, index) =>
    h("i", { class: index >= bid ? "extra" : index < tricks ? "taken" : null }),
  );
  return h(
    "span",
    { class: "tally", "data-standing": standing },
    pips.length > 0 && h("span", { class: "pips", "data-many": pips.length > 4 }, pips),
    h("span", { "aria-hidden": "true" }, `${tricks}/${bid}`),
    standing === "made" && icon("check"),
    spoken(t("Bid: {bid}. Tricks: {tricks}.", { bid, tricks })),
  );
}
