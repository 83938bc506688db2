/** The options for scoring: a named one, or a family's own numbers. */

import { t } from "../../shared/i18n.js";
import { fieldGroup } from "../../shared/ui/controls.js";
import { h } from "../../shared/ui/dom.js";
import { selectField, typedField } from "./fields.js";

const OWN = "own";

/** @param {Editing} editing */
export function scoringFields(editing) {
  const { rules, change, offer, entries } = editing;
  const named = namedScorings();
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
    h("p", { class: "soft hint" }, t("Every number is added. For a penalty write a minus, as in −1.")),
  ];
  /** @type {(name: string, legend: string, terms: Record<string, string>) => HTMLElement} */
  const half = (name, legend, terms) => {
    const fields = Object.entries(terms).map(([term, label]) => termField(editing, name, term, label));
    return fieldGroup(legend, h("div", { class: "terms" }, fields));
  };
  /** @type {Choice[]} */
  const options = Object.keys(offer.scorings).map((name) => [name, named[name][0]]);
  const same = options.find(
    ([name]) => JSON.stringify(offer.scorings[name]) === JSON.stringify(rules.scoring),
  );
  // One's own numbers stay open, even when they happen to be those of a named scoring.
  entries.scoring ??= same?.[0] ?? OWN;
  return [
    selectField(
      "scoring",
      t("Points"),
      [...options, [OWN, t("Our own numbers")]],
      entries.scoring,
      (name) => {
        entries.scoring = name;
        change({ scoring: offer.scorings[name] ?? rules.scoring });
      },
    ),
    h(
      "div",
      { class: "stack" },
      entries.scoring === OWN ? halves() : h("p", { class: "soft hint" }, named[entries.scoring][1]),
    ),
  ];
}

/**
 * An empty field is 0, except that an empty `zero` leaves a bid of 0 to score like any other.
 * @param {Editing} editing
 * @param {string} half "made" or "missed"
 * @param {string} term
 * @param {string} label
 */
function termField(editing, half, term, label) {
  const [{ scoring }, most] = [editing.rules, editing.offer.largest_term];
  const [name, value] = [`${half}.${term}`, scoring[half][term]];
  const empty = name === "made.zero" ? null : 0;
  /** @param {HTMLInputElement} input */
  const read = ({ validity, value: text }) => {
    const points = text === "" ? empty : Number(text);
    if (!validity.badInput && Number.isInteger(points ?? 0) && Math.abs(points ?? 0) <= most)
      return { options: { scoring: { ...scoring, [half]: { ...scoring[half], [term]: points } } } };
    return { problem: t("Write a whole number from {least} to {most}.", { least: -most, most }) };
  };
  const attributes = { type: "number", name, value, min: -most, max: most, placeholder: empty ?? "–" };
  return typedField(editing, label, attributes, read);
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
