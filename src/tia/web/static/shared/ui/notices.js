/** Passing messages: toasts for the eye, and a live region for screen readers. */

import { h } from "./dom.js";

const TOAST_MS = 5000;
const LINES_KEPT = 12;

/**
 * Shows a message at the top of the page.
 * @param {string} text
 * @param {{ lasting?: boolean }} [options] a lasting toast stays until the caller removes it
 */
export function toast(text, { lasting = false } = {}) {
  const element = h("p", { class: "toast paper" }, text);
  document.getElementById("toasts")?.append(element);
  if (!lasting) setTimeout(() => element.remove(), TOAST_MS);
  return element;
}

/**
 * Speaks a line. Lines are added rather than replaced, so that a quick one does not cut off the last.
 * @param {string} text
 */
export function announce(text) {
  const log = document.getElementById("announcements");
  if (!log) return;
  log.append(h("p", {}, text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {Error} error */
export function showError(error) {
  toast(error.message);
}

/** @param {Child} [text] */
export function problemLine(text) {
  return h("p", { class: "problem", role: "alert" }, text);
}
