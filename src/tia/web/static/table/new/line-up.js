/** How many play, and how good each bot is. */

import { fold, levelChoices, range } from "../../rules/form/fields.js";
import { t } from "../../shared/i18n.js";
import { LEVELS } from "../../shared/levels.js";
import { recall, remember } from "../../shared/storage.js";
import { choices } from "../../shared/ui/controls.js";
import { h } from "../../shared/ui/dom.js";

const COUNTS = range(3, 7);

export class LineUp {
  /** The number asked for, which comes back once the rules allow it again. */
  players;
  /** @type {string[]} a level for each bot that there could be, clockwise from the player's left */
  #levels;
  #seated;
  #rows;
  #limit = h("p", { class: "soft hint", hidden: true });

  /** @param {(players: number) => unknown} recount */
  constructor(recount) {
    const last = recall("line-up");
    const usual = LEVELS.find((level) => level === recall("level")) ?? "medium";
    this.players = this.#seated = COUNTS.find((count) => count === last?.players) ?? 4;
    this.#levels = range(0, 5).map((bot) => LEVELS.find((level) => level === last?.levels?.[bot]) ?? usual);
    const counts = choices(
      t("Players"),
      COUNTS.map((count) => [String(count), String(count)]),
      String(this.players),
      (count) => {
        this.players = Number(count);
        recount(this.players);
      },
    );
    this.count = h("div", { class: "stack player-count", "data-field": "players" }, counts, this.#limit);
    this.level = levelChoices(t("The bots' level"), "", (level) => {
      this.#levels.fill(level);
      this.#draw();
    });
    this.level.dataset.field = "level";
    this.#rows = this.#levels.map((_, bot) =>
      levelChoices(t("Bot {number}", { number: bot + 1 }), "", (level) => {
        this.#levels[bot] = level;
        this.#draw();
      }),
    );
    const order = h("p", { class: "soft hint" }, t("The bots sit clockwise from your left."));
    this.details = fold("levels", [t("A level for each bot")], order, this.#rows);
    this.#draw();
  }

  /** @param {import("../../rules/form/types.js").Summary} summary */
  fit({ players, most_players, limit }) {
    this.#seated = players;
    mark(this.count, String(players));
    for (const input of this.count.querySelectorAll("input"))
      input.disabled = Number(input.value) > most_players;
    this.#limit.textContent = limit;
    this.#limit.hidden = !limit;
    this.#draw();
  }

  /** The seats of the new table. The choice is remembered. */
  choose() {
    remember("line-up", { players: this.#seated, levels: this.#levels });
    return ["me", ...this.#levels.slice(0, this.#seated - 1)];
  }

  #draw() {
    const [first, ...others] = this.#levels.slice(0, this.#seated - 1);
    mark(this.level, others.every((level) => level === first) ? first : null);
    this.#rows.forEach((row, bot) => {
      mark(row, this.#levels[bot]);
      row.hidden = bot >= this.#seated - 1;
    });
  }
}

/**
 * @param {HTMLElement} group
 * @param {string | null} value
 */
function mark(group, value) {
  for (const input of group.querySelectorAll("input")) input.checked = input.value === value;
}
