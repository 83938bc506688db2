/** How far a game has come, at a table or on a scorepad. */

import { t, tn } from "../i18n.js";
import { confirm } from "../ui/dialog.js";

/**
 * @param {number} round from 0
 * @param {number} rounds
 */
export function roundLine(round, rounds) {
  return t("Round {round} of {rounds}", { round: round + 1, rounds });
}

/**
 * @param {number} rounds those finished
 * @param {boolean} [early]
 */
export function endingLine(rounds, early) {
  if (early) return tn("Ended early, after {n} round", "Ended early, after {n} rounds", rounds);
  return tn("Final result after {n} round", "Final result after {n} rounds", rounds);
}

export function confirmEnding() {
  const text = t("The points from the finished rounds count, and this round does not.");
  return confirm({ title: t("End the game now?"), text, yes: t("End the game") });
}
