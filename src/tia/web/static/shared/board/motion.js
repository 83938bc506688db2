/** Time at the table: how long things take at the chosen pace, and cards in flight. */

import { pace } from "../settings.js";
import { sleep } from "../waiting.js";

const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
const HURRIES = { none: 1, some: 0.3, far: 0 };
const FLIGHT_MS = 380;
const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let hurried = 1;

/**
 * Speeds everything up, for a page that has fallen behind the other players.
 * @param {keyof typeof HURRIES} lag
 */
export function hurry(lag) {
  hurried = HURRIES[lag];
}

/** @param {number} ms at the normal pace */
function paced(ms) {
  return ms * PACES[pace()] * hurried;
}

/**
 * Time to read. Reduced motion keeps these pauses; a hidden tab has nobody to read.
 * @param {number} ms at the normal pace
 */
export async function pause(ms) {
  if (paced(ms) > 0 && !document.hidden) await sleep(paced(ms));
}

export function motionAllowed() {
  return paced(1) > 0 && !reducedMotion.matches && !document.hidden;
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {{ ms?: number, delay?: number, fill?: FillMode }} [timing] at the normal pace
 */
async function animate(element, frames, { ms = FLIGHT_MS, delay = 0, fill = "backwards" } = {}) {
  if (!motionAllowed()) return;
  element.animate(frames, { duration: paced(ms), delay: paced(delay), easing: EASING, fill });
  // An animation's own promise never settles in a tab that is hidden halfway through.
  await pause(ms + delay);
}

/**
 * The transform that lays an element over the middle of `box`, as wide as it.
 * @param {Element} element
 * @param {DOMRect} box
 */
function over(element, box) {
  const own = element.getBoundingClientRect();
  const x = box.x + box.width / 2 - (own.x + own.width / 2);
  const y = box.y + box.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${box.width / (own.width || 1)})`;
}

/**
 * Brings an element to where it already is in the layout.
 * @param {Element} element
 * @param {DOMRect} box
 * @param {{ ms?: number, delay?: number, fade?: boolean }} [options]
 */
export async function flyFrom(element, box, { fade = false, ...timing } = {}) {
  if (!motionAllowed()) return;
  const start = { transform: over(element, box), opacity: fade ? 0 : 1 };
  await animate(element, [start, { opacity: 1, offset: 0.2 }, { transform: "none" }], timing);
}

/**
 * Sends an element away, and removes it.
 * @param {Element} element
 * @param {DOMRect} box
 * @param {{ ms?: number, delay?: number }} [timing]
 */
export async function flyTo(element, box, timing = {}) {
  if (motionAllowed()) {
    const frames = [
      { opacity: 1, offset: 0.85 },
      { transform: over(element, box), opacity: 0 },
    ];
    await animate(element, frames, { ms: 480, ...timing, fill: "both" });
  }
  element.remove();
}

/** @param {Element} element */
export function pop(element) {
  return animate(element, [{ transform: "scale(1.6)" }, { transform: "none" }]);
}
