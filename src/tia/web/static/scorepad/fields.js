/** The fields that the scorepad's forms share. */

import { selectField } from "../rules/form/fields.js";
import { t } from "../shared/i18n.js";
import { h } from "../shared/ui/dom.js";

/**
 * Makes a kind of field that chooses one player.
 * @param {string} name
 * @param {string} label
 * @param {string} [nobody] the label of `null`, if that may be chosen
 * @returns {(names: string[], seat: number | null, choose: (seat: number | null) => unknown) => HTMLElement}
 */
function playerField(name, label, nobody) {
  return (names, seat, choose) => {
    /** @type {Choice[]} */
    const options = names.map((each, index) => [String(index), each || playerLabel(index)]);
    if (nobody) options.push(["", nobody]);
    return selectField(name, label, options, String(seat ?? ""), (value) =>
      choose(value ? Number(value) : null),
    );
  };
}

export const ownSeatField = playerField("seat", t("Which one are you?"), t("Not playing"));
export const dealerField = playerField("dealer", t("First dealer"));
export const dealerOrLotsField = playerField("dealer", t("First dealer"), t("Draw lots"));

/** @param {number} seat */
export function playerLabel(seat) {
  return t("Player {number}", { number: seat + 1 });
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
