/** Putting a finished round right. It is saved whole, so its tricks never stand wrong. */

import { TRUMPS, trumpName } from "../shared/cards/names.js";
import { t } from "../shared/i18n.js";
import { player } from "../shared/score/avatar.js";
import { button, labelled, select } from "../shared/ui/controls.js";
import { dataRow, dataTable } from "../shared/ui/data-table.js";
import { openDialog } from "../shared/ui/dialog.js";
import { fill, h, spoken } from "../shared/ui/dom.js";
import { toast } from "../shared/ui/notices.js";
import { breaksHook, isFinished, sum } from "./lines.js";
import { dealWords } from "./round-card.js";

/**
 * @param {LocalPad} local
 * @param {number} round
 */
export function openCorrection(local, round) {
  const { pad } = local;
  const [plan, line] = [pad.rounds[round], structuredClone(pad.lines[round])];
  const remark = h("p", { class: "pad-remark", role: "status" });
  const save = button(t("Save"), finish, { kind: "primary", "data-action": "save" });
  /** @type {Choice[]} */
  const counts = Array.from({ length: plan.size + 1 }, (_, count) => [String(count), String(count)]);

  /** @type {(column: Column, seat: number, label: string) => HTMLElement} */
  const cell = (column, seat, label) => {
    const change = (/** @type {string} */ value) => {
      line[column][seat] = Number(value);
      check();
    };
    const named = { "aria-label": label, "data-cell": `${column}-${seat}` };
    return h(
      "td",
      {},
      h("div", { class: "field" }, select(counts, String(line[column][seat]), change, named)),
    );
  };
  const rows = plan.order.map((seat) => {
    const name = pad.names[seat];
    return dataRow(
      {},
      h("span", { class: "pad-player strip" }, player(name, seat)),
      cell("bids", seat, t("{name} bid", { name })),
      cell("tricks", seat, t("{name} tricks", { name })),
    );
  });
  const headings = [spoken(t("Player")), t("noun|Bid"), t("Tricks")];
  /** @type {Choice[]} */
  const trumps = TRUMPS.map((trump) => [trump, trumpName(trump)]);
  const trump = select([["", t("Not noted")], ...trumps], line.trump ?? "", (value) => {
    line.trump = value || null;
  });
  const dialog = openDialog({
    title: t("Correct round {round}", { round: round + 1 }),
    name: "correction",
    body: h(
      "div",
      {},
      h("p", { class: "soft pad-dealt" }, dealWords(pad, round)),
      dataTable({ class: "pad-round pad-correction" }, headings, rows),
      plan.trump === null && labelled(t("Trump"), trump, "pad-inline"),
    ),
    actions: [remark, button(t("Cancel"), () => dialog.close()), save],
  });
  check();

  function check() {
    const found = sum(line.tricks);
    const wrong =
      found !== plan.size && t("The tricks add up to {found}, not {size}.", { found, size: plan.size });
    const odd =
      breaksHook(plan, line) && t("The bids add up to the number of tricks, which these rules bar.");
    fill(remark, wrong || odd).classList.toggle("problem", Boolean(wrong));
    save.setAttribute("aria-disabled", String(Boolean(wrong)));
    return !wrong;
  }

  function finish() {
    if (!check()) return;
    dialog.close();
    if (!local.writing) toast(t("Another device is keeping the score now."));
    else if (isFinished(local.pad.lines[round])) local.write(local.pad.lines.with(round, line));
  }
}
