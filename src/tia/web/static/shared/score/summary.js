/** What each player bid, took and scored in the round just played. */

import { isYou, nameOf, roundLine } from "../board/words.js";
import { number, t, tn } from "../i18n.js";
import { rulesInForce } from "../rules/in-force.js";
import { button } from "../ui/controls.js";
import { dataRow, dataTable } from "../ui/data-table.js";
import { openDialog } from "../ui/dialog.js";
import { h, icon, spoken } from "../ui/dom.js";
import { player } from "./avatar.js";
import { spokenOutcome } from "./marks.js";
import { openSheet } from "./sheet-dialog.js";

/** @param {Scene} scene a table whose last round is scored */
export async function openSummary(scene) {
  const { view } = scene;
  const terms = (await rulesInForce(view.rules))?.terms;
  const you = scene.seats.findIndex((_, seat) => isYou(scene, seat));
  const headings = [spoken(t("Player")), t("noun|Bid"), t("Tricks"), t("Points"), t("column|Total")];
  const rows = scene.seats.map((_, seat) => line(scene, seat, terms));
  const table = dataTable({ class: "summary" }, headings, rows);
  const dialog = openDialog({
    title: roundLine(view.sheet.length - 1, view.rounds),
    name: "summary",
    body: h(
      "div",
      {},
      you >= 0 && h("p", { class: "verdict soft", id: "verdict" }, verdict(view, you)),
      table,
    ),
    actions: [
      button(t("Score sheet"), () => openSheet(scene), { "data-action": "summary-sheet" }),
      button(t("Continue"), (event) => event.detail < 2 && dialog.close(), {
        kind: "primary",
        autofocus: true,
        "data-action": "continue",
      }),
    ],
  });
  if (you >= 0) dialog.element.setAttribute("aria-describedby", "verdict");
  return dialog;
}

/**
 * @param {View} view
 * @param {number} seat
 */
function verdict({ sheet }, seat) {
  const { bids, tricks } = sheet[sheet.length - 1];
  if (bids[seat] === tricks[seat]) return t("You made your bid!");
  return tn("You bid {bid} and took {n} trick.", "You bid {bid} and took {n} tricks.", tricks[seat], {
    bid: bids[seat],
  });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {number[][][]} [terms] without them, only the points are shown
 */
function line(scene, seat, terms) {
  const { sheet, totals } = scene.view;
  const row = sheet[sheet.length - 1];
  const [bid, tricks] = [row.bids[seat], row.tricks[seat]];
  const made = bid === tricks;
  const name = nameOf(scene, seat);
  const parts = terms?.[bid][tricks] ?? [];
  // What the terms do not explain is a streak's.
  const streak = parts.reduce((left, term) => left - term, row.points[seat]);
  const [first, ...rest] = [...parts, streak].filter(Boolean);
  const added = rest.map((term) => ` ${term < 0 ? "−" : "+"} ${number(Math.abs(term))}`).join("");
  return dataRow(
    { "data-made": made, "data-own": isYou(scene, seat) },
    h("span", {}, player(name, seat)),
    h("td", {}, bid),
    h("td", {}, tricks, icon(made ? "check" : "close"), spokenOutcome(made)),
    h("td", { class: "sum" }, added && `${number(first)}${added} = `, h("b", {}, number(row.points[seat]))),
    h("td", {}, h("b", {}, number(totals[seat]))),
  );
}
