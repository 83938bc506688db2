/** The pad's finished rounds, each of which the writer can open to correct, and its result. */

import { listed, t } from "../shared/i18n.js";
import { totalsChart } from "../shared/score/chart.js";
import { roundParts, scoreSheet } from "../shared/score/sheet.js";
import { sheetDownloadButton } from "../shared/score/sheet-download.js";
import { standings } from "../shared/score/standings.js";
import { gameRows, shareButton } from "../shared/share/button.js";
import { button, linkButton } from "../shared/ui/controls.js";
import { h, spoken } from "../shared/ui/dom.js";
import { showError } from "../shared/ui/notices.js";
import { endingLine } from "../table/ending.js";
import { openCorrection } from "./correction.js";
import { scoresOf } from "./lines.js";
import { openPad } from "./local-pad.js";
import { trumpIn, trumpMark } from "./trump.js";

/** @param {LocalPad} local */
export function sheetPanel(local) {
  const { pad, writing } = local;
  const scores = scoresOf(pad);
  /** @param {number} round */
  const heading = (round) => {
    const trump = trumpIn(pad, round);
    const parts = roundParts(round, pad.sizes[round], trump && trumpMark(trump));
    if (!writing) return h("span", { class: "sheet-round" }, parts);
    const title = t("Correct round {round}", { round: round + 1 });
    return h(
      "button",
      { type: "button", class: "sheet-round", title, "data-correct": round },
      spoken(t("Correct round")),
      " ",
      parts,
    );
  };
  /** @param {MouseEvent} event */
  const onclick = ({ target }) => {
    const row = target instanceof Element && target.closest("tbody tr");
    if (row instanceof HTMLTableRowElement) openCorrection(local, row.sectionRowIndex);
  };
  const started = scores.sheet.length > 0;
  return h(
    "section",
    {
      class: "pad-scores paper panel stack",
      "aria-labelledby": "pad-sheet",
      "data-writing": writing,
      onclick: writing && onclick,
    },
    h(
      "header",
      {},
      h("h2", { id: "pad-sheet" }, t("Score sheet")),
      started && writing && h("p", { class: "soft" }, t("Tap a round to correct it.")),
    ),
    started
      ? [scoreSheet(scores, heading), totalsChart(scores)]
      : h("p", { class: "soft" }, t("The first points come when this round ends.")),
  );
}

/** @param {Pad} pad */
export function headline(pad) {
  const { names, totals, sheet } = scoresOf(pad);
  const winners = names.filter((_, seat) => totals[seat] === Math.max(...totals));
  if (sheet.length === 0) return t("The game is over.");
  return winners.length > 1
    ? t("{names} share the win", { names: listed(winners) })
    : t("{name} wins", { name: winners[0] });
}

/** @param {LocalPad} local */
export function resultPanel(local) {
  const { pad } = local;
  const { names, totals, sheet } = scoresOf(pad);
  const next = {
    names,
    rules: pad.rules,
    seat: pad.seat,
    first_dealer: (pad.first_dealer + sheet.length) % names.length,
  };
  const again = () => openPad(next).catch(showError);
  return h(
    "section",
    { class: "pad-result stack", "data-screen": "pad-result" },
    h(
      "header",
      {},
      h("p", { class: "soft" }, endingLine(sheet.length, pad.ended_early)),
      h("h2", { tabindex: -1, "data-takes-focus": true }, headline(pad)),
      h("p", { class: "soft" }, pad.date),
    ),
    sheet.length > 0 && h("div", { class: "paper panel" }, standings(names, totals)),
    local.writing && button(t("Play again"), again, { kind: "accent large", "data-action": "pad-again" }),
    h(
      "div",
      { class: "shortcuts" },
      sheet.length > 0 &&
        shareButton(() => ({ title: headline(pad), note: pad.date, rows: gameRows(names, totals) }), {
          kind: "quiet",
        }),
      linkButton(t("Print"), `/pad/${pad.id}/print`, { kind: "quiet", icon: "print" }),
      sheetDownloadButton(`/page/pads/${pad.id}`),
      linkButton(t("Game book"), "/book", { kind: "quiet", icon: "chart" }),
    ),
  );
}
