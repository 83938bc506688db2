/** The players of a new scorepad, who deals first and which of them is the reader. It remembers the last party. */

import { t } from "../shared/i18n.js";
import { avatar } from "../shared/score/avatar.js";
import { recall, remember } from "../shared/storage.js";
import { button, iconButton } from "../shared/ui/controls.js";
import { fill, h } from "../shared/ui/dom.js";
import { dealerField, nameInput, ownSeatField, playerLabel } from "./fields.js";

const [FEWEST, USUAL, MOST] = [3, 4, 7];

export class Party {
  /** @type {number | null} */
  dealer = null;
  /** @type {number | null} */
  seat = 0;
  /** @type {string[]} */
  names = Array(USUAL).fill("");
  #rows = h("div", { class: "stack pad-names" });
  #roles = h("div", { class: "pad-roles" });
  #problem = h("p", { class: "problem", role: "alert" });
  element = h(
    "div",
    { class: "stack" },
    h("fieldset", { class: "field" }, h("legend", {}, t("Players, clockwise")), this.#rows, this.#problem),
    this.#roles,
  );
  #resize;

  /** @param {(players: number) => unknown} resize */
  constructor(resize) {
    this.#resize = resize;
    const last = recall("party");
    if (Array.isArray(last?.names) && last.names.length >= FEWEST) {
      this.names = last.names.slice(0, MOST).map(String);
      this.seat = Number.isInteger(last.seat) && last.seat in this.names ? last.seat : null;
    } else this.names[0] = String(recall("name") ?? "");
    this.#draw();
  }

  /** Drops the rows that were left empty. False if too few names are left, which the form then says. */
  choose() {
    const empty = this.names.indexOf("");
    if (this.names.filter(Boolean).length < FEWEST) {
      this.refuse(t("Write the names of at least three players."));
      this.#input(empty)?.focus();
      return false;
    }
    while (this.names.includes("")) this.#remove(this.names.indexOf(""));
    this.remember();
    return true;
  }

  remember() {
    remember("party", { names: this.names, seat: this.seat });
  }

  /** @param {string} problem */
  refuse(problem) {
    fill(this.#problem, problem);
    if (problem) this.#problem.scrollIntoView({ block: "center" });
  }

  /** @param {number} seat */
  #input(seat) {
    return this.#rows.querySelectorAll("input")[seat];
  }

  #add() {
    this.names.push("");
    this.#draw();
    this.#resize(this.names.length);
    this.#input(this.names.length - 1).focus();
  }

  /** @param {number} gone */
  #remove(gone) {
    /** @param {number | null} seat */
    const shifted = (seat) => (seat === null || seat === gone ? null : seat - Number(seat > gone));
    [this.dealer, this.seat] = [shifted(this.dealer), shifted(this.seat)];
    this.names.splice(gone, 1);
    this.#draw();
    this.#resize(this.names.length);
  }

  #draw() {
    const add = button(t("Add a player"), () => this.#add(), {
      kind: "quiet",
      icon: "plus",
      "data-action": "add-player",
    });
    fill(
      this.#rows,
      this.names.map((_, seat) => this.#row(seat)),
      this.names.length < MOST && add,
    );
    this.#drawRoles();
  }

  /** @param {number} seat */
  #row(seat) {
    const token = () => avatar(this.names[seat] || String(seat + 1), seat);
    const input = nameInput(seat, this.names[seat], (name) => {
      this.names[seat] = name;
      row.firstElementChild?.replaceWith(token());
      this.refuse("");
      this.#drawRoles();
    });
    // A phone's return key must not start the game with half of the names.
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || seat === this.names.length - 1) return;
      event.preventDefault();
      this.#input(seat + 1).focus();
    });
    const remove = () => {
      this.#remove(seat);
      this.#rows.querySelector("button")?.focus();
    };
    const label = t("Remove: {name}", { name: playerLabel(seat) });
    const row = h(
      "div",
      { class: "pad-name" },
      token(),
      input,
      this.names.length > FEWEST && iconButton("close", label, remove, { "data-action": "remove-player" }),
    );
    return row;
  }

  #drawRoles() {
    const chooseDealer = (/** @type {number | null} */ seat) => {
      this.dealer = seat;
    };
    const chooseSeat = (/** @type {number | null} */ seat) => {
      this.seat = seat;
    };
    fill(
      this.#roles,
      ownSeatField(this.names, this.seat, chooseSeat),
      dealerField(this.names, this.dealer, chooseDealer, true),
    );
  }
}
