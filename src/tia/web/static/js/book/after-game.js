/** What the game book adds to a table's result. */

import { t } from "../i18n.js";
import { request } from "../request.js";
import { button, linkButton } from "../ui/controls.js";
import { loadStyle } from "../ui/dom.js";
import { comparisonPanel } from "./comparison.js";
import { openLink } from "./link-dialog.js";
import { openSheetDownload } from "./sheet-download.js";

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
  const download = () => openSheetDownload(`/page/tables/${table}`);
  if (seated && scored)
    links.prepend(
      button(t("Play my cards"), send, { kind: "quiet", icon: "share", "data-action": "play-my-cards" }),
    );
  const home = links.querySelector('[href="/"]');
  if (scored)
    home?.before(
      button(t("Spreadsheet"), download, { kind: "quiet", icon: "download", "data-action": "spreadsheet" }),
    );
  if (seated) home?.before(linkButton(t("Game book"), "/book", { kind: "quiet", icon: "chart" }));
  if (!(seated && state.tag)) return;
  await loadStyle("comparison.css");
  actions.before(comparisonPanel(table));
}
