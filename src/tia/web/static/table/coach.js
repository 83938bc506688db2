/** The coach at a table: the lesson, help for a person alone, and the ways to look back at the end. */

import { attachHelp } from "../hint/help.js";
import { t } from "../shared/i18n.js";
import { offers } from "../shared/offer.js";
import { linkButton } from "../shared/ui/controls.js";
import { h, loadStyle } from "../shared/ui/dom.js";

/** @param {Table} table */
export async function attachCoach(table) {
  const styled = loadStyle("shared/coach/at-table.css");
  const { tag } = table.latest;
  attachHelp(table);
  if (tag === "lesson") await (await import("../lesson/lesson.js")).attachLesson(table);
  else if (tag === "retry") (await import("../replay/retry.js")).attachRetry(table);
  else table.on("result", ({ state, actions }) => offerReview(table.id, state, actions));
  await styled;
}

/**
 * @param {string} table
 * @param {State} state
 * @param {HTMLElement} actions
 */
function offerReview(table, { view, assisted }, actions) {
  if (view.sheet.length === 0) return;
  if (assisted) {
    const note = t("This game was assisted by hints or take-backs.");
    actions.before(h("p", { class: "result-note soft", "data-assisted": true }, note));
  }
  actions.append(
    h(
      "div",
      { class: "look-back" },
      offers("coach") &&
        linkButton(t("noun|Review"), `/review/${table}`, { icon: "chart", "data-action": "review" }),
      linkButton(t("Replay"), `/replay/${table}`, { icon: "play", "data-action": "replay" }),
    ),
  );
}
