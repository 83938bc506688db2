import { h } from "../ui/dom.js";

/**
 * A player's round token, in the seat's colour. It is decorative: write the name beside it.
 * @param {string} name
 * @param {number} seat
 */
export function avatar(name, seat) {
  const initial = [...name][0]?.toUpperCase();
  return h("span", { class: "avatar", "data-colour": seat, "data-initial": initial, "aria-hidden": "true" });
}
