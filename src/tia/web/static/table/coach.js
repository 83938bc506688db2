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
  else table.on("result", (result) => offerReview(table.id, result));
  await styled;
}

/**
 * @param {string} table
 * @param {import("./table.js").Happenings["result"]} result
 */
function offerReview(table, { state, actions, badges }) {
  if (state.view.sheet.length === 0) return;
  const title = t("This game was assisted by hints or take-backs.");
  if (state.assisted)
    badges.append(h("span", { class: "badge", title, "data-assisted": true }, t("Assisted")));
  if (offers("coach"))
    actions.offer(
      "review",
      linkButton(t("Ask the coach"), `/review/${table}`, { icon: "hint", "data-action": "review" }),
    );
  actions.offer(
    "replay",
    linkButton(t("Watch it back"), `/replay/${table}`, { icon: "eye", "data-action": "replay" }),
  );
}
