/** Labelled controls for the forms. */

import { LEVELS, levelName } from "../../shared/levels.js";
import { choices, labelled, select } from "../../shared/ui/controls.js";
import { h } from "../../shared/ui/dom.js";

/**
 * @param {string} name
 * @param {string} label
 * @param {Choice[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function selectField(name, label, options, chosen, choose) {
  return labelled(label, select(options, chosen, choose, { name }));
}

/**
 * A field whose text may not make sense yet. While it does not, `entries` has the text and the reason.
 * @param {Editing} editing
 * @param {string} label
 * @param {Attributes & { name: string }} attributes
 * @param {(input: HTMLInputElement) => { options: Rules } | { problem: string }} read
 */
export function typedField({ entries, change }, label, attributes, read) {
  const typed = entries.typed[attributes.name];
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => {
    const found = read(target);
    const problem = "problem" in found ? `${label}: ${found.problem}` : undefined;
    entries.typed[attributes.name] = { text: target.value, problem };
    change("options" in found ? found.options : {});
  };
  const entered = typed && { value: typed.text, "aria-invalid": String(Boolean(typed.problem)) };
  const input = h("input", { autocomplete: "off", ...attributes, ...entered, oninput });
  return labelled(label, input);
}

/**
 * @param {string} legend
 * @param {string} chosen
 * @param {(level: string) => unknown} choose
 */
export function levelChoices(legend, chosen, choose) {
  return choices(
    legend,
    LEVELS.map((level) => [level, levelName(level)]),
    chosen,
    choose,
  );
}

/**
 * The whole numbers from `first` to `last`.
 * @param {number} first
 * @param {number} last
 */
export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
