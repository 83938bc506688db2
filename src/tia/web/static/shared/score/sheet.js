/** The score sheet: a row for each round, with a ring round each bid that was made. */

import { number, t } from "../i18n.js";
import { h, spoken } from "../ui/dom.js";
import { avatar } from "./avatar.js";

/**
 * @typedef {object} Scores
 * @property {string[]} names
 * @property {import("../types.js").SheetRow[]} sheet the finished rounds
 * @property {number[]} sizes the cards each, round by round
 */

/**
 * Each seat's total before the first round and after each one.
 * @param {Scores} scores
 */
export function runningTotals({ names, sheet }) {
  return names.map((_, seat) => {
    let total = 0;
    return [0, ...sheet.map((row) => (total += row.points[seat]))];
  });
}

/**
 * @param {Scores} scores
 * @param {(round: number) => import("../ui/dom.js").Child} [heading] what a round's first cell holds
 */
export function scoreSheet(scores, heading = (round) => roundHeading(round, scores.sizes[round])) {
  const { names, sheet } = scores;
  const players = names.map((name, seat) =>
    h("th", { scope: "col", title: name }, avatar(name, seat), h("bdi", {}, name)),
  );
  const rows = sheet.map((row, round) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading(round)),
      names.map((_, seat) => cell(row, seat)),
    ),
  );
  const totals = runningTotals(scores).map((line) => h("td", {}, number(line[sheet.length])));
  return h(
    "table",
    { class: "sheet", "data-players": names.length },
    h("caption", {}, t("Points, with tricks/bid below. A ring marks a bid that was made.")),
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, spoken(t("Round"))), players)),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t("column|Total")), totals)),
  );
}

/**
 * @param {number} round
 * @param {number} size
 */
function roundHeading(round, size) {
  return h(
    "span",
    { class: "sheet-round" },
    h("span", {}, round + 1),
    h("span", { class: "sheet-size", title: t("Cards each") }, spoken(`${t("Cards each")}: `), size),
  );
}

/**
 * @param {import("../types.js").SheetRow} row
 * @param {number} seat
 */
function cell(row, seat) {
  const [bid, tricks] = [row.bids[seat], row.tricks[seat]];
  return h(
    "td",
    { "data-made": bid === tricks },
    h("b", {}, number(row.points[seat])),
    h("small", { "aria-hidden": "true" }, `${tricks}/${bid}`),
    spoken(t("Bid: {bid}. Tricks: {tricks}.", { bid, tricks })),
  );
}
