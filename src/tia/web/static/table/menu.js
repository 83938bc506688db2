/** The table's menu. */

import { t } from "../shared/i18n.js";
import { openRules } from "../shared/rules/dialog.js";
import { openSettings } from "../shared/settings-dialog.js";
import { linkButton } from "../shared/ui/controls.js";
import { confirm } from "../shared/ui/dialog.js";
import { menuItem, openMenuOf } from "../shared/ui/menu.js";
import { isHost } from "./seats.js";

/** @param {Table} table */
export function openMenu(table) {
  const state = table.latest;
  const { view } = state;
  const players = state.seats.filter(({ kind }) => kind !== "open").length;
  openMenuOf([
    menuItem("rules", "book", t("Rules"), () => openRules(view?.rules ?? state.rules, Math.max(players, 3))),
    menuItem("settings", "settings", t("Settings"), openSettings),
    ...table.menu.map((offer) => offer(state)),
    isHost(state) &&
      state.status === "playing" &&
      menuItem("end", "flag", t("End the game"), () => endEarly(table)),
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

/** @param {Table} table */
async function endEarly(table) {
  const text = t("The points from the finished rounds count, and this round does not.");
  if (await confirm({ title: t("End the game now?"), text, yes: t("End the game") })) await table.post("end");
}
