/**
 * This device's copy of a scorepad. A change is kept here first and sent until the server has it. With
 * nothing to send, the copy asks for other devices' changes.
 */

import { goTo } from "../shared/address.js";
import { RequestError, randomHex, request } from "../shared/request.js";
import { recall, remember } from "../shared/storage.js";
import { isOver, merged } from "./lines.js";

/** @typedef {{ lines: Line[], ended_early: boolean, serial: number, changed: number[] }} Draft */

const ASKING_MS = 1000;
const ASKING_WHEN_OVER_MS = 5000;

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

let attempt = randomHex();

/**
 * Makes a scorepad that this device writes on, and goes to it. Trying again after a lost answer finds the same one.
 * @param {Record<string, unknown>} body that of POST /page/pads
 */
export async function openPad(body) {
  const { id } = await request("/page/pads", { ...body, id: attempt + JSON.stringify(body) });
  attempt = randomHex();
  const kept = remember(`pad.${id}`, { pen: 1 });
  goTo(`/pad/${id}${kept ? "" : "#pen="}`);
}

export class LocalPad {
  /**
   * Why the last exchange with the server failed, if it did.
   * @type {RequestError | null}
   */
  trouble = null;
  /** False when the browser's storage is blocked or full, so that closing the page would lose the draft. */
  stored = true;
  /** @type {{ pen?: number, draft?: Draft }} */
  #own = {};
  #served;
  #onchange;
  #wake = () => {};

  /**
   * @param {Pad} pad
   * @param {() => unknown} onchange
   */
  constructor(pad, onchange) {
    this.#served = pad;
    this.#onchange = onchange;
    this.#load();
  }

  /** @returns {Pad} */
  get pad() {
    const { draft } = this.#own;
    if (!(draft && this.writing)) return this.#served;
    return { ...this.#served, lines: draft.lines, ended_early: draft.ended_early };
  }

  get writing() {
    return this.#served.keeper && this.#own.pen === this.#served.pen;
  }

  get unsent() {
    return this.writing && Boolean(this.#own.draft);
  }

  /** The rounds whose entries this device had not sent when another took over. */
  get stranded() {
    const [{ draft }, { lines }] = [this.#own, this.#served];
    if (!draft || this.writing) return [];
    return merged(draft.lines, draft.changed, lines).flatMap((line, round) =>
      same(line, lines[round]) ? [] : round,
    );
  }

  async run() {
    // Another tab of this browser may have written, perhaps while this one was frozen.
    const lookAgain = () => {
      this.#load();
      this.#onchange();
      this.#wake();
    };
    for (const name of ["storage", "online", "pageshow", "visibilitychange"])
      addEventListener(name, lookAgain);
    while (this.trouble?.status !== 404) {
      if (this.unsent || !document.hidden) await this.#exchange();
      if (this.unsent && !this.trouble) continue;
      await new Promise((done) => {
        this.#wake = () => done(null);
        setTimeout(done, isOver(this.pad) && !this.unsent ? ASKING_WHEN_OVER_MS : ASKING_MS);
      });
    }
  }

  /**
   * @param {Line[]} lines
   * @param {boolean} [endedEarly]
   */
  write(lines, endedEarly = this.pad.ended_early) {
    if (!this.writing) return;
    const [{ draft }, before] = [this.#own, this.pad.lines];
    const changed = [...lines.keys()].filter(
      (at) => draft?.changed.includes(at) || !same(lines[at], before[at]),
    );
    const serial = Math.max(this.#served.serial, draft?.serial ?? 0) + 1;
    this.#keep({ ...this.#own, draft: { lines, ended_early: endedEarly, serial, changed } });
    this.#onchange();
    this.#wake();
  }

  /**
   * Becomes the writer, and adds any entries that were stranded here.
   * @param {string} [key] from the link that hands the pad over
   */
  async takePen(key = "") {
    const pad = await request(`/page/pads/${this.#served.id}/pen`, { key });
    const { draft } = this.#own;
    this.#own = { pen: pad.pen };
    this.#accept(pad);
    if (draft) this.write(merged(draft.lines, draft.changed, pad.lines));
    else this.#keep(this.#own);
    this.#onchange();
  }

  dropStranded() {
    this.#keep({ pen: this.#own.pen });
    this.#onchange();
  }

  /**
   * A change that needs the server, such as to the names.
   * @param {string} action
   * @param {object} body
   */
  async post(action, body) {
    this.#accept(await request(`/page/pads/${this.#served.id}/${action}`, { pen: this.#own.pen, ...body }));
    this.#onchange();
  }

  async #exchange() {
    const { id, version } = this.#served;
    const { pen, draft } = this.#own;
    try {
      const answer = await (this.unsent
        ? request(`/page/pads/${id}/lines`, { pen, ...draft }).catch((error) => this.#overruled(error))
        : request(`/page/pads/${id}?seen=${version}`));
      // If nothing else has answered meanwhile the server is right, even with an older version from a backup.
      if (answer) this.#accept(answer, version === this.#served.version);
      this.trouble = null;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.trouble = error;
    }
    this.#onchange();
  }

  /** @param {RequestError} error */
  async #overruled(error) {
    if (error.code !== "stale" && error.code !== "not-allowed") throw error;
    /** @type {Pad} */
    const pad = await request(`/page/pads/${this.#served.id}`);
    if (pad.keeper && pad.pen === this.#own.pen) throw error;
    return pad;
  }

  /**
   * @param {Pad} pad
   * @param {boolean} [latest]
   */
  #accept(pad, latest = false) {
    if (latest || pad.version >= this.#served.version) this.#served = pad;
    if (this.#own.pen) remember("pad-served", this.#served);
    if (!this.#own.draft) return;
    this.#load();
    const { pen, draft } = this.#own;
    const settled = this.writing ? (draft?.serial ?? 0) <= this.#served.serial : this.stranded.length === 0;
    if (settled) this.#keep({ pen });
  }

  /** @param {{ pen?: number, draft?: Draft }} own */
  #keep(own) {
    this.#own = own;
    this.stored = remember(`pad.${this.#served.id}`, own);
  }

  /** The page itself may be an old one from the browser's cache. */
  #load() {
    if (!this.stored) return;
    const { id, version, lines } = this.#served;
    const [own, served] = [recall(`pad.${id}`), recall("pad-served")];
    if (served?.id === id && served.version > version) this.#served = served;
    if (own) this.#own = own.draft?.lines?.length === lines.length ? own : { pen: own.pen };
  }
}
