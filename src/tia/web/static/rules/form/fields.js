/** Labelled controls for the forms. */

import { LEVELS, levelName } from "../../shared/levels.js";
import { choices } from "../../shared/ui/controls.js";
import { h } from "../../shared/ui/dom.js";

/**
 * @param {string} name
 * @param {string} label
 * @param {[string, string][]} options each value with its label
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function selectField(name, label, options, chosen, choose) {
  const select = h(
    "select",
    { name, onchange: (event) => choose(event.target.value) },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  return h("label", { class: "field" }, h("span", {}, label), select);
}

/**
 * A field whose text may not make sense yet. While it does not, the input's validation message says why.
 * @template Value
 * @param {string} label
 * @param {import("../../shared/ui/dom.js").Attributes} attributes
 * @param {(input: HTMLInputElement) => { value: Value } | { problem: string }} read
 * @param {(value: Value | undefined) => unknown} change gets `undefined` for text that was refused
 */
export function typedField(label, attributes, read, change) {
  const input = h("input", { autocomplete: "off", ...attributes });
  input.addEventListener("input", () => {
    const found = read(input);
    input.setCustomValidity("problem" in found ? `${label}: ${found.problem}` : "");
    input.setAttribute("aria-invalid", String("problem" in found));
    change("value" in found ? found.value : undefined);
  });
  return h("label", { class: "field" }, h("span", {}, label), input);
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
 * Details that are folded away until they are wanted.
 * @param {string} name becomes `data-fold`
 * @param {import("../../shared/ui/dom.js").Child[]} heading
 * @param {...(import("../../shared/ui/dom.js").Child | import("../../shared/ui/dom.js").Child[])} body
 */
export function fold(name, heading, ...body) {
  return h(
    "details",
    { class: "fold", "data-fold": name },
    h("summary", {}, heading),
    h("div", { class: "stack" }, ...body),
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
