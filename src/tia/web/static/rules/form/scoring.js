/** The options for scoring: a named one, or a family's own numbers. */

import { t } from "../../shared/i18n.js";
import { fill, h } from "../../shared/ui/dom.js";
import { selectField, typedField } from "./fields.js";

const OWN = "own";

/**
 * @param {import("./types.js").Rules} rules
 * @param {import("./types.js").Change} change
 * @param {import("./types.js").Offer} offer
 */
export function scoringFields(rules, change, offer) {
  let { scoring } = rules;
  const detail = h("div", { class: "stack" });
  const named = namedScorings();
  /** @param {string} name */
  const explain = (name) =>
    fill(detail, name === OWN ? halves() : h("p", { class: "soft hint" }, named[name][1]));
  const halves = () => [
    half("made", t("A bid that is made"), {
      base: t("Bonus"),
      per_trick: t("Each trick"),
      per_trick_squared: t("Tricks squared"),
      zero: t("A bid of 0, instead"),
    }),
    half("missed", t("A bid that is missed"), {
      per_trick: t("Each trick"),
      per_off: t("Each trick off"),
      per_off_squared: t("Tricks off, squared"),
    }),
  ];
  /** @type {(name: string, legend: string, terms: Record<string, string>) => HTMLElement} */
  const half = (name, legend, terms) => {
    const fields = Object.entries(terms).map(([term, label]) =>
      termField(`${name}.${term}`, label, scoring[name][term], offer.largest_term, (value) => {
        if (value !== undefined) scoring = { ...scoring, [name]: { ...scoring[name], [term]: value } };
        change({ scoring });
      }),
    );
    return h("fieldset", { class: "field" }, h("legend", {}, legend), h("div", { class: "terms" }, fields));
  };
  /** @type {[string, string][]} */
  const options = Object.keys(offer.scorings).map((name) => [name, named[name][0]]);
  const same = options.find(([name]) => JSON.stringify(offer.scorings[name]) === JSON.stringify(scoring));
  const chosen = same?.[0] ?? OWN;
  const select = selectField(
    "scoring",
    t("Points"),
    [...options, [OWN, t("Our own numbers")]],
    chosen,
    (name) => {
      scoring = offer.scorings[name] ?? scoring;
      explain(name);
      change({ scoring });
    },
  );
  explain(chosen);
  return [select, detail];
}

/**
 * An empty field is 0, except that an empty `zero` leaves a bid of 0 to score like any other.
 * @param {string} name
 * @param {string} label
 * @param {number | null} value
 * @param {number} most
 * @param {(value: number | null | undefined) => void} change
 */
function termField(name, label, value, most, change) {
  const empty = name === "made.zero" ? null : 0;
  /** @param {HTMLInputElement} input */
  const read = ({ validity, value: text }) => {
    const term = text === "" ? empty : Number(text);
    if (!validity.badInput && Number.isInteger(term ?? 0) && Math.abs(term ?? 0) <= most)
      return { value: term };
    return { problem: t("Write a whole number from {least} to {most}.", { least: -most, most }) };
  };
  const attributes = { type: "number", name, value, min: -most, max: most, placeholder: empty ?? "–" };
  return typedField(label, attributes, read, change);
}

/** @returns {Record<string, [string, string]>} each one's name, and the sum in words */
function namedScorings() {
  return {
    tia: [t("scoring|Standard"), t("Made: 10, and 1 a trick. Missed: 1 a trick.")],
    blackout: [t("Blackout"), t("Made: 10, and 1 a trick. Missed: nothing.")],
    plump: [t("Plump"), t("Made: 10, and 1 a trick, but 5 for a bid of 0. Missed: nothing.")],
    penalty: [t("scoring|Penalty"), t("Made: 10, and 1 a trick. Missed: minus 1 for each trick off.")],
    romanian: [t("scoring|Romanian"), t("Made: 5, and 1 a trick. Missed: minus 1 for each trick off.")],
    podrida: [t("scoring|Podrida"), t("Made: 10, and 3 a trick. Missed: minus 3 for each trick off.")],
    squares: [
      t("scoring|Squares"),
      t("Made: 10, and the tricks squared. Missed: minus the tricks off, squared."),
    ],
    twenty: [t("scoring|Twenty"), t("Made: 20, and 10 a trick. Missed: minus 10 for each trick off.")],
  };
}
