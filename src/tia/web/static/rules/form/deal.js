/** The options for the deal: hand sizes and the pack. */

import { t } from "../../shared/i18n.js";
import { toggle } from "../../shared/ui/controls.js";
import { fill, h } from "../../shared/ui/dom.js";
import { range, selectField, typedField } from "./fields.js";

/** @typedef {import("./types.js").Offer} Offer */

const LIST = "list";

/**
 * @param {import("./types.js").Rules} rules
 * @param {import("./types.js").Change} change
 * @param {Offer} offer
 * @param {() => number[]} sizesNow what a list of one's own starts from
 */
export function dealFields(rules, change, offer, sizesNow) {
  let sizes = rules.hand_sizes;
  const detail = h("div", { class: "stack" });
  /** @param {unknown} chosen */
  const resize = (chosen) => {
    sizes = chosen ?? sizes;
    change({ hand_sizes: sizes });
  };
  const drawDetail = () =>
    fill(detail, Array.isArray(sizes) ? listField(sizes, resize, offer) : largestField());
  const largestField = () =>
    selectField(
      "largest",
      t("Most cards each, if the pack holds them"),
      range(1, offer.most_cards).map((size) => [String(size), String(size)]),
      String(Math.min(sizes.largest, offer.most_cards)),
      (largest) => resize({ ...sizes, largest: Number(largest) }),
    );
  /** @param {string} shape */
  const reshape = (shape) => {
    sizes = shape === LIST ? sizesNow() : { shape, largest: largestOf(sizes) };
    drawDetail();
    resize(sizes);
  };
  drawDetail();
  return [
    selectField("shape", t("Cards each, round by round"), shapes(), sizes.shape ?? LIST, reshape),
    detail,
    toggle(t("Short pack: only the top 8 cards for each player"), rules.pack === "short", (on) =>
      change({ pack: on ? "short" : "full" }),
    ),
  ];
}

/**
 * @param {number[] | { largest: number }} sizes
 */
export function largestOf(sizes) {
  return Array.isArray(sizes) ? Math.max(...sizes) : sizes.largest;
}

/** @returns {[string, string][]} */
function shapes() {
  return [
    ["down-up", t("Down to one, and up again")],
    ["up-down", t("Up from one, and down again")],
    ["down", t("Only down")],
    ["up", t("Only up")],
    ["short", t("Down and up, two at a time")],
    ["level", t("The same; everyone deals once")],
    ["plump", t("As in Plump")],
    ["romanian", t("As in Romanian Whist")],
    [LIST, t("A list of our own")],
  ];
}

/**
 * @param {number[]} sizes
 * @param {(sizes: number[] | undefined) => void} resize
 * @param {Offer} offer
 */
function listField(sizes, resize, { most_rounds, most_cards }) {
  /** @param {HTMLInputElement} input */
  const read = (input) => {
    const words = input.value.normalize("NFKC").match(/[^\s,;]+/g) ?? [];
    const wrong = words.find(
      (word) => !/^\d+\.?$/.test(word) || Number(word) < 1 || Number(word) > most_cards,
    );
    if (wrong) {
      const values = { text: wrong.slice(0, 12), most: most_cards };
      return { problem: t("“{text}” is not a number from 1 to {most}.", values) };
    }
    if (words.length > 0 && words.length <= most_rounds) return { value: words.map(Number) };
    return { problem: t("Write from 1 to {most} numbers, such as 5, 3, 1.", { most: most_rounds }) };
  };
  return typedField(t("The list"), { name: "sizes", value: sizes.join(", ") }, read, resize);
}
