import { linkPanel } from "../friends/link-panel.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/**
 * A link and its QR code, with a few words on what they are for.
 * @param {{ title: string, name: string, text: string }} words
 * @param {() => Promise<import("../friends/link-panel.js").Link>} load
 * @param {import("../ui/dom.js").Child} [more]
 */
export function openLink({ title, name, text }, load, more) {
  return openDialog({
    title,
    name,
    body: h("div", { class: "stack" }, h("p", {}, text), linkPanel(load), more),
  });
}
