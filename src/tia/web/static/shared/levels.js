/** The bots' levels, weakest first. */

import { t } from "./i18n.js";
import { LEVELS } from "./offer.js";

/** @type {Record<string, string>} */
const NAMES = {
  easy: t("level|Easy"),
  medium: t("level|Medium"),
  strong: t("level|Strong"),
  expert: t("level|Expert"),
};

export { LEVELS };

/** @param {string} level */
export function levelName(level) {
  return NAMES[level];
}

/**
 * The highest level among the bots at a table, if there are any.
 * @param {Seat[]} seats
 */
export function highestLevel(seats) {
  return LEVELS.findLast((level) => seats.some((seat) => seat.level === level));
}
