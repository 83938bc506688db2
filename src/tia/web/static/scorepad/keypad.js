/** The numbers that a bid or a count of tricks is chosen from, with one tap. */

import { t, tn } from "../shared/i18n.js";
import { h } from "../shared/ui/dom.js";
import { isForPage } from "../shared/ui/keys.js";
import { barredBid, leftFor } from "./lines.js";

const MOST_IN_A_ROW = 6;
/** Quicker than this, a second click is a slip. Any slower, it is the next player's number. */
const SLIP_MS = 250;

let pressedAt = -Infinity;

/**
 * Whether a click on the keys, or on the button that takes their place, is the second half of a double click.
 * @param {MouseEvent} event
 */
export function isSlip({ detail, timeStamp }) {
  const slip = detail > 1 && timeStamp - pressedAt < SLIP_MS;
  pressedAt = timeStamp;
  return slip;
}

/**
 * @param {Plan} plan
 * @param {Line} line
 * @param {Cell} cell
 * @param {{ choose: (value: number) => unknown, refuse: (why: string) => unknown }} actions
 */
export function keypad(plan, line, cell, { choose, refuse }) {
  const [barred, left] = [barredBid(plan, line, cell), leftFor(plan, line, cell)];
  const tricks = cell.column === "tricks";
  /** @param {number} value */
  const refusal = (value) => {
    if (value === barred) return hookWords(barred, plan.size);
    if (tricks && value > left) return tn("Only {n} trick is left.", "Only {n} tricks are left.", left);
    return null;
  };
  const keys = Array.from({ length: plan.size + 1 }, (_, value) => {
    const why = refusal(value);
    return h(
      "button",
      {
        type: "button",
        class: "pad-key key",
        "data-key": value,
        "data-takes-focus": true,
        "data-refused": why !== null,
        "data-barred": value === barred,
        "data-makes": tricks && value === line.bids[cell.seat],
        "aria-disabled": String(why !== null),
        title: why,
        onclick: (event) => isSlip(event) || (why ? refuse(why) : choose(value)),
      },
      value,
    );
  });
  const columns = Math.ceil(keys.length / Math.ceil(keys.length / MOST_IN_A_ROW));
  const named = { role: "group", "aria-labelledby": "pad-question" };
  return h("div", { class: "pad-keys", "data-column": cell.column, "--columns": columns, ...named }, keys);
}

/**
 * @param {number} bid
 * @param {number} total
 */
export function hookWords(bid, total) {
  return t("Not {bid}: the bids may not add up to {total}.", { bid, total });
}

/**
 * Digits and arrows move the focus among the keys, and Enter chooses, as at the table. 1 and then 0 is ten.
 * @param {HTMLElement} within
 */
export function steerByKeyboard(within) {
  let typed = "";
  /** @param {string | number} value */
  const key = (value) => within.querySelector(`[data-key="${value}"]`);
  addEventListener("keydown", (event) => {
    if (!isForPage(event)) return;
    const at = document.activeElement?.getAttribute("data-key");
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const digit = /^\d$/.test(event.key);
    typed = digit ? (at === typed && key(typed + event.key) ? typed : "") + event.key : "";
    const wanted = digit ? key(typed) : at && step && key(Number(at) + step);
    if (wanted instanceof HTMLElement) {
      event.preventDefault();
      wanted.focus();
    }
  });
}
