/** What the game book adds to a table's result. */

import { addressOf } from "../shared/address.js";
import { t } from "../shared/i18n.js";
import { offers } from "../shared/offer.js";
import { request } from "../shared/request.js";
import { sheetDownloadButton } from "../shared/score/sheet-download.js";
import { comparisonPanel } from "../shared/set-deal/comparison.js";
import { button, linkButton } from "../shared/ui/controls.js";
import { loadStyle } from "../shared/ui/dom.js";
import { openLink } from "../shared/ui/link-dialog.js";

/**
 * @param {string} table
 * @param {import("../table/table.js").Happenings["result"]} result
 */
export async function addTo(table, { state, actions, links }) {
  const seated = state.seat !== null;
  const scored = state.view.sheet.length > 0;
  const text = t(
    "Your friend gets your cards and your seat, plays them against bots, and sees who did better.",
  );
  const send = () =>
    openLink({ title: t("Play my cards"), name: "play-my-cards", text }, () =>
      request(`/page/tables/${table}/challenge`, {}),
    );

  if (seated && scored && offers("friends"))
    links.prepend(
      button(t("Play my cards"), send, { kind: "quiet", icon: "share", "data-action": "play-my-cards" }),
    );
  const home = links.querySelector(`[href="${addressOf("/")}"]`);
  if (scored) home?.before(sheetDownloadButton(`/page/tables/${table}`));
  if (seated) home?.before(linkButton(t("Game book"), "/book", { kind: "quiet", icon: "chart" }));
  if (!(seated && state.tag)) return;
  await loadStyle("shared/set-deal/comparison.css");
  actions.before(comparisonPanel(table));
}
