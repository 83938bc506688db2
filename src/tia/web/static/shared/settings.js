/** The player's settings. Language and pace are cookies, since the server needs them too. */

import { dropFromQuery, setCookie } from "./address.js";
import { language } from "./i18n.js";
import { recall, remember } from "./storage.js";

/** @typedef {"slow" | "normal" | "fast" | "instant"} Pace */

const root = document.documentElement;

const defaults = {
  fourColours: false,
  /** Which letters the ace and the courts carry: Á K D G for "is", and A K Q J for anything else. */
  letters: language,
  sound: true,
  chime: false,
  vibrate: false,
  autoplay: false,
};

/** @type {typeof defaults} */
export const settings = { ...defaults, ...recall("settings") };

/** @param {Partial<typeof defaults>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  // Only what was chosen is stored, so that the letters follow the language until then.
  remember("settings", { ...recall("settings"), ...changes });
  styleCards();
}

export function pace() {
  return /** @type {Pace} */ (root.dataset.pace);
}

/** @param {Pace} chosen */
export function changePace(chosen) {
  root.dataset.pace = chosen;
  setCookie("tia_pace", chosen);
  // Otherwise a reload would bring back the pace in the address.
  dropFromQuery("pace");
}

function styleCards() {
  root.dataset.fourColours = String(settings.fourColours);
  root.dataset.letters = settings.letters;
}

styleCards();
