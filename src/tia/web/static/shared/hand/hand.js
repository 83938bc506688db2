/** The viewer's own cards. */

import { flyFrom } from "../board/motion.js";
import { DEAL_MS } from "../board/pack.js";
import { card } from "../cards/card.js";
import { sorted } from "../cards/order.js";
import { t } from "../i18n.js";
import { fill, h, setAttributes } from "../ui/dom.js";
import { Choices } from "./choices.js";

const MOST_IN_ONE_ROW = 12;

export class Hand extends Choices {
  element = h("div", { class: "hand", role: "group", "aria-label": t("Your cards") });
  #drawn = "";

  /**
   * Where a card is now, so that it can fly from there.
   * @param {Move} code
   */
  box(code) {
    return this.buttons.get(code)?.firstElementChild?.getBoundingClientRect();
  }

  /**
   * @param {string[]} cards
   * @param {{ backs: number, animate: boolean, pack?: DOMRect }} how `pack` is given for a new deal
   */
  async draw(cards, { backs, animate, pack }) {
    const key = `${[...cards].sort()} ${backs}`;
    if (key === this.#drawn) return;
    this.#drawn = key;
    const old = this.buttons;
    // The suits stay where they were as the hand empties.
    const shrinking = !pack && cards.every((code) => old.has(code));
    const order = shrinking
      ? [...old.keys()].map(String).filter((code) => cards.includes(code))
      : sorted(cards);
    const origins = order.map((code) => (animate ? (pack ?? this.box(code)) : undefined));
    const focused = document.activeElement;
    this.buttons = new Map(order.map((code) => [code, old.get(code) ?? this.#button(code)]));
    const places = [...this.buttons.values(), ...Array.from({ length: backs }, faceDown)];
    this.#arrange(places);
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus();
    const flights = origins.map((from, index) => {
      const timing = pack ? { delay: (index * DEAL_MS) / places.length, fade: true } : {};
      return from && flyFrom(places[index].children[0], from, timing);
    });
    await Promise.all(flights);
  }

  /** @param {HTMLElement[]} places */
  #arrange(places) {
    const split = places.length > MOST_IN_ONE_ROW ? Math.ceil(places.length / 2) : places.length;
    const rows = [places.slice(0, split), places.slice(split)].filter((row) => row.length > 0);
    places.forEach((place, index) => void setAttributes(place, { "--fan": index - (places.length - 1) / 2 }));
    setAttributes(this.element, { "--held": Math.max(places.length, 8) });
    fill(
      this.element,
      rows.map((row) => h("div", { class: "hand-row" }, row)),
    );
  }

  /** @param {string} code */
  #button(code) {
    const attributes = { class: "held", "data-card": code };
    return this.makeButton(code, attributes, h("span", { class: "held-card" }, card(code)));
  }
}

function faceDown() {
  return h("span", { class: "held" }, h("span", { class: "held-card" }, card(null)));
}
