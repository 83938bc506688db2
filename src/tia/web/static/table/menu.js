/** The table's menu. */

import { t } from "../shared/i18n.js";
import { openRules } from "../shared/rules/dialog.js";
import { openSettings } from "../shared/settings-dialog.js";
import { linkButton } from "../shared/ui/controls.js";
import { confirm } from "../shared/ui/dialog.js";
import { openMenuOf } from "../shared/ui/menu.js";

/** @param {import("./table.js").Table} table */
export function openMenu(table) {
  const state = table.latest;
  const { view } = state;
  const players = state.seats.filter(({ kind }) => kind !== "open").length;
  const hosting = state.seat !== null && state.seats[state.seat].host;
  openMenuOf([
    {
      label: t("Rules"),
      icon: "book",
      action: "rules",
      run: () => openRules(view?.rules ?? state.rules, Math.max(players, 3)),
    },
    { label: t("Settings"), icon: "settings", action: "settings", run: openSettings },
    ...table.menu.map((offer) => offer(state)),
    hosting &&
      state.status === "playing" && {
        label: t("End the game"),
        icon: "flag",
        action: "end",
        run: () => endEarly(table),
      },
    view?.sheet.length > 0 && recordLink(table.id),
    linkButton(t("Home page"), "/", { kind: "quiet", icon: "home" }),
  ]);
}

/** @param {string} table */
export function recordLink(table) {
  const attributes = { icon: "download", download: true, "data-action": "download-record" };
  return linkButton(t("Download the record"), `/page/tables/${table}/record`, {
    kind: "quiet",
    ...attributes,
  });
}

/** @param {import("./table.js").Table} table */
async function endEarly(table) {
  const text = t("The points from the finished rounds count, and this round does not.");
  if (await confirm({ title: t("End the game now?"), text, yes: t("End the game") })) await table.post("end");
}
