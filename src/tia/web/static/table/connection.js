/** The line to a table: every state in order, across dropped sockets and restarted servers. */

import { openSocket } from "../shared/address.js";
import { RequestError, request } from "../shared/request.js";

/** The server sends something at least every five seconds. */
const SILENCE_MS = 12000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number | undefined} */
  #timer;
  #failures = 0;
  /** Failed sockets in a row while plain requests worked. */
  #refusals = 0;
  #wanted = false;
  #path;
  #listeners;

  /**
   * @param {string} table
   * @param {object} listeners
   * @param {(state: State) => void} listeners.state
   * @param {(news: GameEvent) => void} listeners.news presence and reactions
   * @param {(online: boolean) => void} listeners.online
   * @param {() => void} listeners.gone the table no longer exists
   */
  constructor(table, listeners) {
    this.#path = `/api/tables/${table}`;
    this.#listeners = listeners;
    /** The last version received. */
    this.after = 0;
    const retryNow = () => this.#wanted && !this.#socket && !document.hidden && this.open();
    addEventListener("online", retryNow);
    addEventListener("offline", () => this.#socket && this.#lost());
    document.addEventListener("visibilitychange", retryNow);
  }

  open() {
    this.close();
    this.#wanted = true;
    this.#socket = openSocket(`${this.#path}/events?extras=1&after=${this.after}`);
    this.#socket.onmessage = (message) => this.#hear(JSON.parse(message.data));
    this.#socket.onclose = () => this.#lost();
    this.#expectWord();
  }

  close() {
    this.#wanted = false;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #expectWord() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), SILENCE_MS);
  }

  /** @param {any} message */
  #hear(message) {
    this.#failures = this.#refusals = 0;
    this.#expectWord();
    this.#listeners.online(true);
    if (!("version" in message)) return this.#listeners.news(message);
    this.after = message.version;
    this.#listeners.state(message);
  }

  async #lost() {
    this.close();
    this.#wanted = true;
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // Pages that lost the same server should not all come back in the same instant.
    this.#timer = setTimeout(() => this.open(), wait * (0.75 + Math.random() / 2));
    if (this.#failures > 1) await this.#askWhy();
  }

  /** A socket never says why it failed. If only sockets are blocked, asking also keeps the game going. */
  async #askWhy() {
    try {
      const state = await request(this.#path);
      if (this.#failures === 0 || ++this.#refusals < 3) return;
      this.#listeners.online(true);
      if (state.version <= this.after) return;
      this.after = state.version;
      this.#listeners.state({ ...state, skipped: true });
    } catch (error) {
      this.#refusals = 0;
      if (error instanceof RequestError && error.status === 404) this.#listeners.gone();
      else if (this.#failures > 0) this.#listeners.online(false);
    }
  }
}
