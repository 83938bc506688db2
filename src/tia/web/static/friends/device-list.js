/** One's own private link to a seat, and the devices that share the seat. */

import { t } from "../shared/i18n.js";
import { button, iconButton } from "../shared/ui/controls.js";
import { confirm, openDialog } from "../shared/ui/dialog.js";
import { h, icon, loadStyle } from "../shared/ui/dom.js";
import { linkPanel } from "../shared/ui/link-panel.js";
import { problemLine } from "../shared/ui/notices.js";
import { redraw, widget } from "../shared/ui/redraw.js";
import { Presence } from "./presence.js";

/** @typedef {{ id: string, own: boolean, way: "first" | "link" | "code", at: number | null }} SeatDevice */

/** @type {Presence | undefined} */
let presence;

/** @param {Table} table */
export function openPrivateLink(table) {
  const body = h("div", { class: "stack" });
  /** @type {SeatDevice[]} */
  let devices = [];
  let [links, version, problem, said] = [0, 0, "", ""];

  /** @type {(action: string, sent?: object) => Promise<boolean>} */
  const ask = async (action, sent) => {
    try {
      ({ devices } = await table.ask(action, sent));
      problem = "";
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
    }
    return !problem;
  };
  /** @type {(title: string, yes: string, action: string, sent: object) => Promise<void>} */
  const withdraw = async (title, yes, action, sent) => {
    const text = t("Every earlier link and code for your seat stops working, and you get a new link.");
    if (!(await confirm({ title, text, yes }))) return;
    const done = await ask(action, sent);
    links += Number(done);
    said = done ? t("The earlier links no longer work.") : "";
    draw();
  };
  /** @param {SeatDevice} device */
  const removing = ({ id }) =>
    withdraw(t("Remove that device?"), t("Remove the device"), "remove-device", { device: id });
  const renew = () => withdraw(t("Renew the private link?"), t("Renew the link"), "renew", {});

  const draw = () => {
    const lent = devices.some(({ own, way }) => own && way === "code");
    const text = t(
      "Scan this with your other device, or open the link there. Keep it to yourself: whoever has it can see your cards and play them.",
    );
    redraw(
      body,
      !lent && h("p", {}, text),
      widget(`link ${links}`, () => linkPanel(() => table.ask("link", {}))),
      h("h3", { tabindex: -1, "data-takes-focus": true }, t("Devices that have your seat")),
      h(
        "ul",
        { class: "who-is-here" },
        devices.map((device) => row(device, lent ? null : () => removing(device))),
      ),
      h("p", { class: "soft" }, t("Devices that share a game book count as one here.")),
      h("p", { role: "status" }, said),
      problem && problemLine(problem),
      !lent && button(t("Renew the link"), renew, { icon: "link", "data-action": "renew-link" }),
    );
  };
  const refresh = async () => {
    if (version === table.latest.version && !problem) return;
    version = table.latest.version;
    await Promise.all([ask("devices"), loadStyle("friends/company.css")]);
    draw();
  };
  const dialog = openDialog({ title: t("Play on another device"), name: "private-link", body });
  draw();
  refresh();
  presence ??= new Presence(table);
  dialog.closed.then(presence.watch(refresh));
}

/**
 * @param {SeatDevice} device
 * @param {(() => unknown) | null} remove
 */
function row({ id, own, way, at }, remove) {
  const ways = {
    first: t("Sat down here first"),
    link: t("By a private link"),
    code: t("By the host's code, for this game"),
  };
  const how = [ways[way], at && new Date(at * 1000).toTimeString().slice(0, 5)].filter(Boolean).join(" · ");
  return h(
    "li",
    { id: `device-${id}`, "data-device": way },
    icon(own ? "check" : "link"),
    h(
      "span",
      {},
      h("b", {}, own ? t("This device") : t("Another device")),
      h("small", { class: "soft" }, how),
    ),
    !own &&
      remove &&
      iconButton("trash", `${t("Remove the device")}: ${how}`, remove, { "data-action": "remove-device" }),
  );
}
