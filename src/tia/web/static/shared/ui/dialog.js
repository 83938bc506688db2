/** Modal dialogs. Each is made when it opens and removed when it closes. */

import { t } from "../i18n.js";
import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";

/** @typedef {{ element: HTMLDialogElement, close: () => void, closeFor: (next: () => unknown) => void, closed: Promise<void> }} Dialog */

let opened = 0;

/**
 * Escape, the cross and a click outside all close it. An element with `autofocus` gets the focus.
 * @param {object} parts
 * @param {string} parts.title
 * @param {Child | Child[]} parts.body several parts are stacked
 * @param {Child[]} [parts.actions] buttons that stay in sight below the body
 * @param {string} [parts.name] becomes `data-dialog`
 * @param {boolean} [parts.wide]
 * @returns {Dialog}
 */
export function openDialog({ title, body, actions = [], name, wide = false }) {
  const id = `dialog-title-${++opened}`;
  const element = h(
    "dialog",
    { class: `dialog paper ${wide ? "wide" : ""}`, "aria-labelledby": id, "data-dialog": name },
    h("div", { class: "dialog-head strip" }, h("h2", { id }, title), iconButton("close", t("Close"), close)),
    h(
      "div",
      { class: "dialog-body", tabindex: 0 },
      Array.isArray(body) ? h("div", { class: "stack" }, body) : body,
    ),
    actions.length > 0 && h("div", { class: "dialog-actions" }, actions),
  );
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => resolve(element.remove()));
  });
  // The second half of a double click belongs to whatever was there before the dialog opened.
  element.addEventListener("mousedown", (event) => event.target === element && event.detail < 2 && close());
  element.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  document.body.append(element);
  element.showModal();
  return { element, close, closeFor, closed };

  function close() {
    element.close();
    element.remove();
  }

  /** @param {() => unknown} next */
  function closeFor(next) {
    close();
    next();
  }
}

/**
 * Asks before something that cannot be undone.
 * @param {{ title: string, text: string, yes: string }} question
 * @returns {Promise<boolean>}
 */
export async function confirm({ title, text, yes }) {
  let agreed = false;
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const dialog = openDialog({
    title,
    name: "confirm",
    body: h("p", {}, text),
    actions: [
      button(t("Cancel"), () => dialog.close(), { autofocus: true }),
      button(yes, agree, { kind: "primary", "data-action": "confirm" }),
    ],
  });
  await dialog.closed;
  return agreed;
}
