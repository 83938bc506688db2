/** The replay's menu, its choice of seat, and the link to a moment. */

import { urlOf } from "../shared/address.js";
import { reviewPath, seatName } from "../shared/coach/past-game.js";
import { t } from "../shared/i18n.js";
import { request } from "../shared/request.js";
import { openRules } from "../shared/rules/dialog.js";
import { avatar } from "../shared/score/avatar.js";
import { openSettings } from "../shared/settings-dialog.js";
import { button, linkButton } from "../shared/ui/controls.js";
import { openDialog } from "../shared/ui/dialog.js";
import { h, icon } from "../shared/ui/dom.js";
import { linkPanel } from "../shared/ui/link-panel.js";

/** @typedef {import("./replay.js").Replay} Replay */

/** @param {Replay} replay */
export function openMenu(replay) {
  const { game, seat } = replay;
  /** @type {(label: string, name: string, run: () => unknown) => HTMLElement} */
  const item = (label, name, run) => button(label, () => after(dialog, run), { kind: "quiet", icon: name });
  const body = h(
    "div",
    { class: "menu" },
    linkButton(t("Review the game"), reviewPath(game, seat), { kind: "quiet", icon: "chart" }),
    replay.canRetry && item(t("Try it again from here"), "undo", () => replay.retry()),
    item(t("Rules"), "book", () => openRules(game.rules, game.names.length)),
    item(t("Settings"), "settings", openSettings),
    linkButton(t("Home page"), "/", { kind: "quiet", icon: "home" }),
  );
  const dialog = openDialog({ title: t("Menu"), name: "menu", body });
}

/** @param {Replay} replay */
export function openSeats(replay) {
  const seats = [...replay.game.names.keys()].map((seat) => {
    const name = seatName(replay.game, seat);
    const chosen = seat === replay.seat;
    const attributes = {
      type: "button",
      class: "button quiet",
      "data-from-seat": seat,
      "aria-pressed": String(chosen),
      autofocus: chosen,
      onclick: () => after(dialog, () => replay.sitAt(seat)),
    };
    return h("button", attributes, avatar(name, seat), h("bdi", {}, name), chosen && icon("check"));
  });
  const body = h("div", { class: "menu" }, seats);
  const dialog = openDialog({ title: t("Watch from a seat"), name: "seats", body });
}

/** @param {Replay} replay */
export function openLink(replay) {
  const here = new URL(urlOf(replay.path));
  const note = h("p", { class: "soft" });
  const panel = linkPanel(async () => {
    const shared = await request(`/page/replays/${replay.game.id}/link${here.search}`);
    note.textContent = shared.url
      ? t("The link opens the whole game, with every hand.")
      : t("Tía is not being shared, so the link works only on this computer.");
    return shared.url ? shared : { url: here.href, qr: null };
  });
  openDialog({
    title: t("Link to this moment"),
    name: "link",
    body: h("div", { class: "stack" }, panel, note),
  });
}

/**
 * @param {import("../shared/ui/dialog.js").Dialog} dialog
 * @param {() => unknown} run
 */
function after(dialog, run) {
  dialog.close();
  run();
}
