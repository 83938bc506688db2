import { t } from "../i18n.js";
import { h } from "../ui/dom.js";

/**
 * A player's round token, in the seat's colour: their initial, or a figure for "You".
 * It is decorative, so write the name beside it.
 * @param {string} name
 * @param {number} seat
 */
export function avatar(name, seat) {
  const initial = name === t("You") ? null : [...name][0]?.toUpperCase();
  return h("span", {
    class: "avatar disc",
    "data-colour": seat,
    "data-initial": initial,
    "aria-hidden": "true",
  });
}

/**
 * A player's token, and the name beside it.
 * @param {string} name
 * @param {number} seat
 */
export function player(name, seat) {
  return [avatar(name, seat), h("bdi", { class: "clipped" }, name)];
}
