/** The rules being chosen, and what this browser remembers of them. */

import { recall, remember } from "../../shared/storage.js";
import { largestOf } from "./deal.js";

export const OURS = "ours";

export class Draft {
  /**
   * A preset's name, or `OURS`.
   * @type {string}
   */
  source = "tia";
  /** Lies on top of the options, so that a short game now and then never becomes a family's rule. */
  short = false;
  /** @type {Rules} */
  #options = {};
  #sources;

  /**
   * @param {Record<string, Rules>} presets
   * @param {Rules | null} ours
   * @param {Rules} [given] rules to start from, in place of the last ones chosen
   */
  constructor(presets, ours, given) {
    /** @type {Record<string, Rules>} */
    const sources = { ...(ours && { [OURS]: ours }), ...presets };
    this.#sources = sources;
    const last = recall("rules-chosen");
    this.startFrom(Object.hasOwn(sources, String(last?.source)) ? last.source : "tia");
    this.short = last?.short === true;
    if (!given) return;
    for (const source of [...Object.keys(sources).filter((name) => name === OURS), given.preset]) {
      this.startFrom(source);
      this.change(given);
      if (this.changes === 0) break;
    }
  }

  /** The presets' names, after `OURS` if there are any. */
  get sources() {
    return Object.keys(this.#sources);
  }

  /** @returns {Rules} */
  get rules() {
    const hand_sizes = { shape: "short", largest: largestOf(this.#options.hand_sizes) };
    return this.short ? { ...this.#options, hand_sizes } : this.#options;
  }

  /** How many options differ from the source. */
  get changes() {
    const source = this.#sources[this.source];
    const differs = (/** @type {string} */ name) =>
      JSON.stringify(source[name]) !== JSON.stringify(this.#options[name]);
    return Object.keys(source).filter(differs).length;
  }

  /** @param {string} source */
  startFrom(source) {
    this.source = source;
    this.#options = this.#sources[source];
  }

  /** @param {Rules} options */
  change(options) {
    const [before, sizes] = [this.#options.hand_sizes, options.hand_sizes];
    this.#options = { ...this.#options, ...options };
    if (!sizes) return;
    this.short = sizes.shape === "short";
    if (!this.short) return;
    const { shape = "down-up" } = before;
    this.#options.hand_sizes =
      largestOf(before) === sizes.largest ? before : { shape, largest: sizes.largest };
  }

  /** @param {boolean} asOurs whether any changes become "our rules" */
  remember(asOurs) {
    const kept = asOurs && this.changes > 0 && remember("our-rules", this.#options);
    remember("rules-chosen", { source: kept ? OURS : this.source, short: this.short });
  }
}
