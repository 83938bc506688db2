/** Choosing the rules: a preset, a short game, the house rules folded away, and a live summary. */

import { t, tn } from "../../shared/i18n.js";
import { RequestError, request } from "../../shared/request.js";
import { button, toggle } from "../../shared/ui/controls.js";
import { fill, h, loadStyle } from "../../shared/ui/dom.js";
import { biddingFields } from "./bidding.js";
import { dealFields } from "./deal.js";
import { Draft, OURS, ourRules } from "./draft.js";
import { fold, selectField } from "./fields.js";
import { scoringFields } from "./scoring.js";
import { summarise, summaryParts } from "./summary.js";
import { trumpFields } from "./trump.js";

/** @typedef {import("./types.js").Rules} Rules */
/** @typedef {import("./types.js").Summary} Summary */

/**
 * @typedef {object} Options
 * @property {number} players
 * @property {boolean} [flexible] whether rules for fewer players will do, rather than being a problem
 * @property {Rules} [rules] to start from, in place of the last ones chosen in this browser
 * @property {(form: RulesForm) => unknown} [onchange] hears each new summary or problem
 */

/**
 * @param {Options} options
 * @throws {RequestError}
 */
export async function rulesForm(options) {
  const [offer, ours] = await Promise.all([
    request("/page/house-rules"),
    ourRules(),
    loadStyle("rules/form/all.css"),
  ]);
  return new RulesForm(offer, new Draft(offer.presets, ours, options.rules), options);
}

/** A page may use `element` whole, or lay out its parts. */
export class RulesForm {
  /** @type {Summary | null} */
  summary = null;
  /** Why these rules cannot be played, if they cannot. */
  problem = "";
  words = h("div", { class: "rules-summary", "aria-live": "polite" });
  /** Shows the problem, or why there are fewer players than were asked for. */
  status = h("p", { class: "rules-status", role: "status" });

  #fields = h("div", { class: "stack house-rules" });
  #changes = h("span", { class: "badge" });
  #keeping = h("div", { class: "stack rules-keeping" });
  #score = h("p", { class: "hint" });
  #short = toggle(t("A short game"), false, (on) => {
    this.#draft.short = on;
    this.#drawFields();
  });
  #keeps = true;
  #asking = Promise.resolve();
  #offer;
  #draft;
  #options;

  /**
   * @param {import("./types.js").Offer} offer
   * @param {Draft} draft
   * @param {Options} options
   */
  constructor(offer, draft, options) {
    this.#offer = offer;
    this.#draft = draft;
    this.#options = { ...options };
    const labels = { ...offer.names, tia: t("Tía, the standard game"), [OURS]: t("Our rules") };
    /** @type {[string, string][]} */
    const sources = draft.sources.map((name) => [name, Reflect.get(labels, name)]);
    const preset = selectField("preset", t("Rules"), sources, draft.source, (name) => this.#startFrom(name));
    this.preset = h("div", { class: "rules-preset" }, preset, this.#short);
    this.details = fold("house-rules", [t("House rules"), this.#changes], this.#fields, this.#keeping);
    this.element = h("div", { class: "stack" }, this.preset, this.details, this.words, this.status);
    this.#resetKeeping();
    this.#drawFields();
  }

  /** @param {number} players */
  setPlayers(players) {
    this.#options.players = players;
    this.#review();
  }

  /**
   * Call it when the game is to be made: it remembers the choice. `null` means that `problem` is in the way.
   * @returns {Promise<Summary | null>}
   */
  async choose() {
    if (this.problem) this.#review();
    for (let awaited; awaited !== this.#asking; await awaited) awaited = this.#asking;
    if (!this.problem) {
      this.#draft.remember(this.#keeps);
      return this.summary;
    }
    const refused = this.#refusedField();
    if (refused) this.details.open = true;
    refused?.focus();
    return null;
  }

  /** @param {string} source */
  #startFrom(source) {
    this.#draft.startFrom(source);
    this.#resetKeeping();
    this.#drawFields();
  }

  /** Trying something out on a preset must not overwrite a family's rules unasked. */
  #resetKeeping() {
    const { source, sources } = this.#draft;
    const replaces = source !== OURS && sources.includes(OURS);
    this.#keeps = !replaces;
    const undo = () => {
      this.#startFrom(source);
      this.details.querySelector("summary")?.focus();
    };
    fill(
      this.#keeping,
      toggle(replaces ? t("Make these our rules instead") : t("Remember as our rules"), this.#keeps, (on) => {
        this.#keeps = on;
      }),
      button(t("Undo the changes"), undo, { icon: "undo", "data-action": "undo-changes" }),
    );
  }

  #drawFields() {
    const [{ rules }, offer] = [this.#draft, this.#offer];
    /** @type {import("./types.js").Change} */
    const change = (options) => {
      this.#draft.change(options);
      this.#review();
    };
    /** @type {(heading: string, fields: HTMLElement[]) => HTMLElement} */
    const topic = (heading, fields) =>
      h("fieldset", { class: "rules-topic" }, h("legend", {}, heading), h("div", { class: "stack" }, fields));
    fill(
      this.#fields,
      topic(
        t("The deal"),
        dealFields(rules, change, offer, () => this.summary?.sizes ?? [1]),
      ),
      topic(t("Trump"), trumpFields(rules, change, offer)),
      topic(t("Bidding and the lead"), biddingFields(rules, change, offer)),
      topic(t("Scoring"), [...scoringFields(rules, change, offer), this.#score]),
    );
    this.#review();
  }

  #refusedField() {
    return [...this.#fields.querySelectorAll("input")].find((input) => input.validity.customError);
  }

  #review() {
    const { changes, short, rules } = this.#draft;
    this.#changes.textContent = tn("{n} change", "{n} changes", changes);
    this.#changes.hidden = this.#keeping.hidden = changes === 0;
    for (const input of this.#short.querySelectorAll("input")) input.checked = short;
    const refusal = this.#refusedField()?.validationMessage;
    const answer = refusal
      ? Promise.resolve(refusal)
      : summarise(rules, this.#options.players).catch(messageOf);
    // Answers can overtake each other, and only the last question's counts.
    const asking = answer.then((found) => {
      if (this.#asking === asking) this.#show(found);
    });
    this.#asking = asking;
  }

  /** @param {Summary | string} found */
  #show(found) {
    const { players, flexible, onchange } = this.#options;
    const note = typeof found === "string" ? found : found.players < players ? (found.limit ?? "") : "";
    this.problem = typeof found === "string" || !flexible ? note : "";
    if (note !== this.status.textContent) this.status.textContent = note;
    this.status.classList.toggle("problem", Boolean(this.problem));
    this.words.toggleAttribute("data-stale", Boolean(this.problem));
    if (typeof found !== "string") {
      this.summary = found;
      fill(this.words, summaryParts(found));
      this.#score.textContent = found.score.join(" ");
    }
    onchange?.(this);
  }
}

/** @param {unknown} error */
function messageOf(error) {
  if (error instanceof RequestError) return error.message;
  throw error;
}
