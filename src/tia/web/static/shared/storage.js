/** What this browser remembers. Storage may be blocked, full or hold anything, and the game goes on. */

import { base } from "./address.js";

/** Several sites may share an origin, and so its storage. */
const PREFIX = base ? `${base}:tia.` : "tia.";

/** @param {() => unknown} use */
function ifAllowed(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @returns {any} `null` when nothing readable is stored
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key */
export function forget(key) {
  ifAllowed(() => localStorage.removeItem(PREFIX + key));
}

export function forgetAll() {
  ifAllowed(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  });
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it was stored
 */
export function remember(key, value) {
  return ifAllowed(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));
}
