/** What will be played: the rules in words, the timer, and whether strangers may come. The host can change them. */

import { selectField } from "../../rules/form/fields.js";
import { summarise, summaryParts } from "../../rules/form/summary.js";
import { t, tn } from "../../shared/i18n.js";
import { openRules } from "../../shared/rules/dialog.js";
import { button, toggle } from "../../shared/ui/controls.js";
import { fill, h } from "../../shared/ui/dom.js";
import { toast } from "../../shared/ui/notices.js";
import { redraw } from "../../shared/ui/redraw.js";
import { headCount, isHost, rearrange } from "./seating.js";

/** @typedef {import("../../shared/types.js").State} State */

const TIMERS = [15, 30, 45, 60, 120, 300];

export class Terms {
  #heading = h("h2", {}, t("Rules"));
  #words = h("div", { class: "rules-summary" });
  #buttons = h("div", { class: "row terms-buttons" });
  #settings = h("div", { class: "stack terms-settings" });
  element = h(
    "section",
    { class: "stack waiting-rules" },
    this.#heading,
    this.#words,
    this.#buttons,
    this.#settings,
  );
  #asked = "";
  #mostPlayers = 0;
  #table;

  /** @param {import("../../table/table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {State} state */
  draw(state) {
    const hosting = isHost(state);
    const roomy = state.seats.length < this.#mostPlayers;
    this.#describe(state);
    redraw(this.#buttons, [hosting, roomy], () => this.#ruleButtons(hosting, roomy));
    redraw(this.#settings, hosting || [state.timer, state.public], () =>
      hosting ? this.#controls() : settingLines(state),
    );
    if (hosting) this.#setControls(state);
  }

  /** @param {State} state */
  async #describe(state) {
    const question = JSON.stringify([state.rules, headCount(state)]);
    if (question === this.#asked) return;
    this.#asked = question;
    const summary = await summarise(state.rules, headCount(state)).catch(() => null);
    if (question !== this.#asked) return;
    if (!summary) {
      // The next heartbeat asks again.
      this.#asked = "";
      return;
    }
    this.#mostPlayers = summary.most_players;
    fill(
      this.#heading,
      summary.name,
      " ",
      h("small", {}, t("if {players} play", { players: summary.players })),
    );
    fill(this.#words, summaryParts(summary));
    if (this.#table.latest.status === "waiting") this.draw(this.#table.latest);
  }

  /**
   * @param {boolean} hosting
   * @param {boolean} roomy whether the rules allow another seat
   */
  #ruleButtons(hosting, roomy) {
    const table = this.#table;
    const read = () => openRules(table.latest.rules, headCount(table.latest));
    const change = () =>
      import("./changing-rules.js")
        .then(({ changeRules }) => changeRules(table))
        .catch((error) => toast(error.message));
    const addSeat = () => rearrange(table, table.latest, (order) => order.push("open"));
    return [
      button(t("All the rules"), read, { icon: "book", "data-action": "rules" }),
      hosting && button(t("Change"), change, { icon: "pencil", "data-action": "change-rules" }),
      hosting && roomy && button(t("Add a seat"), addSeat, { icon: "plus", "data-action": "add-seat" }),
    ];
  }

  #controls() {
    /** @param {object} settings */
    const save = async (settings) => {
      if (!(await this.#table.post("settings", settings))) this.#setControls(this.#table.latest, true);
    };
    const seconds = [...new Set([...TIMERS, this.#table.latest.timer ?? TIMERS[0]])].sort((a, b) => a - b);
    /** @type {[string, string][]} */
    const timers = seconds.map((each) => [String(each), tn("{n} second", "{n} seconds", each)]);
    return [
      selectField(
        "timer",
        t("Time for each move, before a bot takes over"),
        [["", t("No limit")], ...timers],
        "",
        (timer) => save({ timer: Number(timer) || null }),
      ),
      toggle(t("Public: anybody on this server can find the table"), false, (on) => save({ public: on })),
    ];
  }

  /**
   * @param {State} state
   * @param {boolean} [refused] whether to overrule what the host has just chosen
   */
  #setControls({ timer, public: listed }, refused = false) {
    const [select, input] = [this.#settings.querySelector("select"), this.#settings.querySelector("input")];
    const settings = `${timer} ${listed}`;
    if (!select || !input || (select.dataset.settings === settings && !refused)) return;
    select.dataset.settings = settings;
    select.value = String(timer ?? "");
    select.options[0].disabled = input.checked = listed;
  }
}

/** @param {State} state */
function settingLines({ timer, public: listed }) {
  const time = timer
    ? tn(
        "{n} second for each move, and then a bot takes over.",
        "{n} seconds for each move, and then a bot takes over.",
        timer,
      )
    : t("There is no time limit.");
  return h("p", { class: "soft" }, time, " ", listed && t("The table is public."));
}
