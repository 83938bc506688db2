/** The fields that the scorepad's forms share. */

import { t } from "../shared/i18n.js";
import { labelled, select } from "../shared/ui/controls.js";
import { h } from "../shared/ui/dom.js";

/**
 * A choice of one player.
 * @param {object} parts
 * @param {string} parts.name
 * @param {string} parts.label
 * @param {string} [parts.nobody] the label of `null`, if that may be chosen
 * @param {string[]} names
 * @param {number | null} seat
 * @param {(seat: number | null) => unknown} choose
 */
function playerField({ name, label, nobody }, names, seat, choose) {
  /** @type {Choice[]} */
  const options = names.map((each, index) => [String(index), each || playerLabel(index)]);
  if (nobody) options.push(["", nobody]);
  const field = select(options, String(seat ?? ""), (value) => choose(value ? Number(value) : null), {
    name,
  });
  return labelled(label, field);
}

/** @param {number} seat */
export function playerLabel(seat) {
  return t("Player {number}", { number: seat + 1 });
}

/**
 * @param {string[]} names
 * @param {number | null} seat
 * @param {(seat: number | null) => unknown} choose
 */
export function ownSeatField(names, seat, choose) {
  return playerField(
    { name: "seat", label: t("Which one are you?"), nobody: t("Not playing") },
    names,
    seat,
    choose,
  );
}

/**
 * @param {string[]} names
 * @param {number | null} seat
 * @param {(seat: number | null) => unknown} choose
 * @param {boolean} [drawn] whether drawing lots is on offer
 */
export function dealerField(names, seat, choose, drawn = false) {
  const nobody = drawn ? t("Draw lots") : undefined;
  return playerField({ name: "dealer", label: t("First dealer"), nobody }, names, seat, choose);
}

/**
 * @param {number} seat
 * @param {string} value
 * @param {(typed: string) => unknown} change
 */
export function nameInput(seat, value, change) {
  const label = playerLabel(seat);
  return h("input", {
    name: `player-${seat}`,
    value,
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    oninput: ({ target }) => change(target.value),
  });
}
