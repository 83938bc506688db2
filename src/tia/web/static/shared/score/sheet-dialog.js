import { nameOf } from "../board/words.js";
import { t } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { totalsChart } from "./chart.js";
import { scoreSheet } from "./sheet.js";

/**
 * @param {Scene} scene
 * @returns {Scores}
 */
export function scoresOf(scene) {
  const { sheet, rules } = scene.view;
  return { names: scene.seats.map((_, seat) => nameOf(scene, seat)), sheet, sizes: rules.hand_sizes };
}

/**
 * Opens the chart and the full sheet.
 * @param {Scene} scene
 */
export function openSheet(scene) {
  const scores = scoresOf(scene);
  const started = scores.sheet.length > 0;
  const body = started
    ? h("div", { class: "scores stack" }, totalsChart(scores), scoreSheet(scores))
    : h("p", { class: "soft" }, t("The first points come when this round ends."));
  return openDialog({ title: t("Score sheet"), name: "sheet", wide: started, body });
}
