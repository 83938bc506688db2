/** Marks that the table and the score sheets share. */

import { t } from "../i18n.js";
import { h, spoken } from "../ui/dom.js";

/** @param {boolean} made */
export function spokenOutcome(made) {
  return spoken(made ? t("Bid made") : t("Bid missed"));
}

/** @param {string} look a class */
export function dealerMark(look) {
  const initial = h("span", { "aria-hidden": "true" }, t("dealer's initial|D"));
  return h("span", { class: `${look} disc`, title: t("Dealer") }, initial, spoken(t("Dealer")));
}
