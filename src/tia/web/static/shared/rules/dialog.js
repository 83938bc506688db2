import "../cards/card.js";
import { addressOf } from "../address.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, loadStyle } from "../ui/dom.js";
import { problemLine } from "../ui/notices.js";

/**
 * Opens the rules page over the table.
 * @param {unknown} rules the rules in force
 * @param {number} players
 */
export async function openRules(rules, players) {
  const body = h("div", { class: "rules-frame" });
  const back = button(t("Back to the game"), () => dialog.close(), {
    kind: "primary",
    "data-action": "back-to-game",
  });
  const dialog = openDialog({ title: t("Rules"), name: "rules", wide: true, body, actions: [back] });
  fill(body, await rulesArticle(rules, players));
}

/**
 * The text of the rules page, or why it could not be had.
 * @param {unknown} rules
 * @param {number} players
 */
export async function rulesArticle(rules, players) {
  const query = new URLSearchParams({ rules: JSON.stringify(rules), players: String(players) });
  const [page] = await Promise.all([
    fetch(addressOf(`/rules?${query}`)).then(
      (response) => response.text(),
      () => "",
    ),
    loadStyle("shared/rules/rules.css"),
  ]);
  const article = new DOMParser().parseFromString(page, "text/html").querySelector(".rules");
  return article ?? problemLine(t("The server cannot be reached."));
}
