/** The review's table of rounds. Each round and each slip leads into the replay. */

import { addressOf } from "../shared/address.js";
import { decimal, signed } from "../shared/coach/figures.js";
import { gradeMark, gradeName, moveName, moveToken } from "../shared/coach/grades.js";
import { replayPath } from "../shared/coach/past-game.js";
import { number, t } from "../shared/i18n.js";
import { h, icon, spoken } from "../shared/ui/dom.js";

/** @typedef {import("../shared/coach/types.js").Outline} Outline */

/** @param {HTMLElement[]} rows */
export function roundsTable(rows) {
  const names = [t("Round"), t("Tricks/bid"), t("Points"), t("Luck"), t("Lost"), t("Slips")];
  const head = h(
    "tr",
    {},
    names.map((name) => h("th", { scope: "col" }, name)),
  );
  return h("table", { class: "review-rounds" }, h("thead", {}, head), h("tbody", {}, rows));
}

/**
 * @param {Outline} game
 * @param {number} seat
 * @param {number} round
 * @param {import("../shared/coach/types.js").ReviewedRound} [found] left out until the round has been reviewed
 */
export function roundRow(game, seat, round, found) {
  const row = game.sheet[round];
  const made = row && row.bids[seat] === row.tricks[seat];
  const lost = found?.decisions.reduce((sum, { loss }) => sum + loss, 0);
  const slips = found?.decisions
    .filter(({ grade }) => grade !== "good")
    .map((slip) => slipLink(game, seat, slip));
  const label = t("Round {round} of {rounds}", { round: round + 1, rounds: game.rounds.length });
  const link = h(
    "a",
    { class: "round-link", href: addressOf(replayPath(game, seat, { round, made: 0 })), "aria-label": label },
    round + 1,
  );
  const outcome = row && [
    `${row.tricks[seat]}/${row.bids[seat]}`,
    icon(made ? "check" : "close"),
    spoken(made ? t("Bid made") : t("Bid missed")),
  ];
  return h(
    "tr",
    { "data-made": made, "data-reviewed": Boolean(found) },
    h("th", { scope: "row" }, link),
    h("td", {}, outcome),
    h("td", {}, row && number(row.points[seat])),
    h("td", { class: "soft" }, typeof found?.luck === "number" && signed(found.luck)),
    h("td", {}, lost !== undefined && h(lost > 0 ? "b" : "span", {}, decimal(lost))),
    h("td", {}, h("div", { class: "slips" }, slips)),
  );
}

/**
 * @param {Outline} game
 * @param {number} seat
 * @param {import("../shared/coach/types.js").Decision} slip
 */
function slipLink(game, seat, slip) {
  const label = t("{grade}: {move}. Best: {best}.", {
    grade: gradeName(slip.grade),
    move: moveName(slip.move),
    best: moveName(slip.best),
  });
  return h(
    "a",
    { href: addressOf(replayPath(game, seat, slip)), title: label },
    spoken(label),
    h("span", { class: "slip-move", "aria-hidden": "true" }, moveToken(slip.move), gradeMark(slip.grade)),
    h("span", { class: "slip-best", "aria-hidden": "true" }, icon("next"), moveToken(slip.best)),
  );
}
