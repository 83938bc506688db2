/** The bid buttons. */

import { t } from "../i18n.js";
import { fill, h, setAttributes } from "../ui/dom.js";
import { Choices } from "./choices.js";

const MOST_IN_A_NARROW_ROW = 7;

export class Bids extends Choices {
  element = h("div", { class: "bids", role: "group", "aria-label": t("Your bid"), hidden: true });
  /** Confirms the bid that is picked. The board places it, and listens to it. */
  confirm = h("button", {
    type: "button",
    class: "button accent",
    "data-action": "confirm-bid",
    hidden: true,
  });
  /** @type {number | undefined} */
  #typedLast;

  /** @param {number | null} highest `null` when no bid is wanted */
  draw(highest) {
    const count = highest === null ? 0 : highest + 1;
    if (count === this.buttons.size) return;
    const bids = Array.from({ length: count }, (_, bid) => bid);
    this.buttons = new Map(
      bids.map((bid) => [bid, this.makeButton(bid, { class: "bid key", "data-bid": bid }, bid)]),
    );
    const columns = Math.ceil(count / Math.ceil(count / MOST_IN_A_NARROW_ROW)) || 1;
    setAttributes(this.element, { hidden: count === 0, "--columns": columns });
    fill(this.element, [...this.buttons.values()]);
    this.#typedLast = undefined;
    this.pick(null);
  }

  /** @param {Move | null} bid */
  pick(bid) {
    super.pick(bid);
    this.confirm.hidden = bid === null;
    this.confirm.textContent = t("verb|Bid {bid}", { bid: bid ?? "" });
  }

  /**
   * The bid meant by a typed digit: 1 and then 0 is ten, where ten can be bid.
   * @param {string} digit
   */
  typed(digit) {
    const joined = this.#typedLast === 1 ? 10 + Number(digit) : -1;
    this.#typedLast = [joined, Number(digit)].find((bid) => this.buttons.has(bid));
    return this.#typedLast;
  }
}
