/** Keeping a part of the page up to date without taking the focus from anybody. */

import { fill } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refills `part` if `facts` have changed. The focus goes to the control with the same `data-action` and `data-seat`.
 * @param {HTMLElement} part
 * @param {unknown} facts all that `build` depends on
 * @param {() => Child | Child[]} build
 */
export function redraw(part, facts, build) {
  const key = JSON.stringify(facts);
  if (drawn.get(part) === key) return;
  drawn.set(part, key);
  const focused = part.querySelector(":focus");
  fill(part, build());
  if (!(focused instanceof HTMLElement)) return;
  const { action, seat } = focused.dataset;
  const twin = [...part.querySelectorAll("button")].find(
    ({ dataset }) => dataset.action === action && dataset.seat === seat,
  );
  twin?.focus({ preventScroll: true });
}
