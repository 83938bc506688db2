/** One player's place at the table. */

import { pop } from "../board/motion.js";
import { nameOf } from "../board/words.js";
import { card } from "../cards/card.js";
import { sorted } from "../cards/order.js";
import { number, t, tn } from "../i18n.js";
import { levelName } from "../levels.js";
import { avatar } from "../score/avatar.js";
import { dealerMark } from "../score/marks.js";
import { fill, h, setAttributes } from "../ui/dom.js";
import { tally } from "./tally.js";

const MOST_BACKS = 5;

export class SeatPlate {
  /** Add-ons put what they like here. The board never clears it. */
  slot = h("div", { class: "seat-slot" });
  #portrait = h("div", { class: "seat-portrait" });
  #name = h("bdi", { class: "seat-name clipped" });
  #total = h("span", { class: "seat-total soft" });
  #tally = h("div", { class: "seat-tally" });
  #badge = h("span", { class: "seat-badge", hidden: true });
  #open = h("div", { class: "seat-cards" });
  #drawn = { portrait: "", tally: "" };

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    const plate = h("div", { class: "seat-plate" }, this.#portrait, this.#name, this.#total, this.#tally);
    const attributes = { class: "seat", role: "group", "data-seat": seat };
    this.element = h("div", attributes, plate, this.#badge, this.#open, this.slot);
  }

  /** Where this player's cards come from and go to. */
  box() {
    return this.#portrait.getBoundingClientRect();
  }

  /**
   * @param {Scene} scene
   * @param {{ near: boolean, animate: boolean }} how the near seat's cards are in the hand below
   */
  draw(scene, { near, animate }) {
    const { view } = scene;
    const name = nameOf(scene, this.seat);
    const total = view.totals[this.seat];
    const open = near ? undefined : scene.hands?.[this.seat];
    setAttributes(this.element, { "aria-label": name, title: scene.seats[this.seat].name });
    this.#name.textContent = name;
    fill(
      this.#total,
      h("span", { class: "brief", "aria-hidden": "true" }, number(total)),
      h("span", { class: "full" }, tn("{n} point", "{n} points", total)),
    );
    this.#drawPortrait(scene, near || open ? 0 : cardsHeld(view, this.seat));
    this.#drawTally(view, animate);
    fill(
      this.#open,
      sorted(open ?? []).map((code) => card(code, { plain: true })),
    );
  }

  /** @param {boolean} on */
  markTurn(on) {
    this.element.toggleAttribute("data-turn", on);
  }

  /** @param {{ away: boolean, covered: boolean, level?: string | null }} presence a bot has its level shown */
  markPresence({ away, covered, level }) {
    this.#badge.hidden = !(away || covered || level);
    this.#badge.textContent = level ? levelName(level) : covered ? t("Bot plays") : t("Away");
    this.element.dataset.presence = covered ? "covered" : away ? "away" : "here";
  }

  /**
   * @param {Scene} scene
   * @param {number} held
   */
  #drawPortrait(scene, held) {
    const { view } = scene;
    const name = nameOf(scene, this.seat);
    const forehead = view.shown?.[this.seat];
    const backs = forehead ? 0 : Math.min(held, MOST_BACKS);
    const deals = view.dealer === this.seat;
    const key = JSON.stringify([name, forehead, backs, deals]);
    if (key === this.#drawn.portrait) return;
    this.#drawn.portrait = key;
    fill(
      this.#portrait,
      Array.from({ length: backs }, (_, index) =>
        h("i", { class: "seat-back", "--fan": index - (backs - 1) / 2 }),
      ),
      avatar(name, this.seat),
      forehead && card(forehead, { class: "forehead", plain: true }),
      deals && dealerMark("dealer"),
    );
  }

  /**
   * @param {View} view
   * @param {boolean} animate
   */
  #drawTally(view, animate) {
    const [bid, tricks] = [view.bids[this.seat], view.tricks[this.seat]];
    const secret =
      view.rules.bidding === "at-once" && view.phase === "bid" && !view.to_move.includes(this.seat);
    const key = `${bid} ${tricks} ${bid === null && secret}`;
    if (key === this.#drawn.tally) return;
    this.#drawn.tally = key;
    const drawn = tally(bid, tricks, secret);
    fill(this.#tally, drawn);
    if (animate && (bid !== null || secret)) pop(drawn);
  }
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function cardsHeld(view, seat) {
  const inTrick = view.trick.some((play) => play.seat === seat);
  return view.hand_size - Math.floor(view.plays.length / view.players) - Number(inTrick);
}
