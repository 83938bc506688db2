/** Stands in for a WebSocket, which no service worker can answer. It has what the pages use of one. */

import { NAME } from "./site.js";

const channel = new BroadcastChannel(NAME);
/** @type {Map<string, Socket>} */
const open = new Map();

channel.onmessage = ({ data }) => {
  if (data.anew) for (const socket of open.values()) socket.drop();
  else if (data.text) open.get(data.socket)?.onmessage?.({ data: data.text });
  else if (data.closed) open.get(data.socket)?.drop();
};

export class Socket {
  #id = crypto.randomUUID();
  /** @type {((message: { data: string }) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;

  /** @param {string} url */
  constructor(url) {
    open.set(this.#id, this);
    channel.postMessage({ id: this.#id, socket: this.#id, url });
  }

  /** For a page that is going. */
  static closeAll() {
    for (const socket of open.values()) socket.close();
  }

  close() {
    if (open.delete(this.#id)) channel.postMessage({ id: this.#id, hangUp: true });
  }

  drop() {
    this.close();
    this.onclose?.();
  }
}
