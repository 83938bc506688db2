/** Who plays: the names and the first dealer for the writer, and for anybody which player they are. */

import { t } from "../shared/i18n.js";
import { h } from "../shared/ui/dom.js";
import { openForm } from "../shared/ui/form-dialog.js";
import { dealerField, nameInput, ownSeatField } from "./fields.js";

/** @param {LocalPad} local */
export function openPlayers(local) {
  const names = [...local.pad.names];
  let dealer = local.pad.first_dealer;
  const inputs = names.map((name, seat) => {
    const input = nameInput(seat, name, (value) => {
      names[seat] = value.trim();
    });
    return h("div", { class: "field" }, input);
  });
  const dealing = dealerField(names, dealer, (seat) => {
    dealer = seat ?? 0;
  });
  openForm({
    title: t("Players"),
    name: "players",
    fields: [h("div", { class: "stack pad-names" }, inputs), dealing],
    yes: t("Save"),
    send: () => local.post("players", { names, first_dealer: dealer }),
  });
}

/** @param {LocalPad} local */
export function openOwnSeat(local) {
  let { seat } = local.pad;
  const choice = ownSeatField(local.pad.names, seat, (chosen) => {
    seat = chosen;
  });
  openForm({
    title: t("Keep it in my game book"),
    name: "own-seat",
    text: t("When the game is over it counts in your statistics, as the player that you choose."),
    fields: [choice],
    yes: t("Save"),
    send: () => local.post("hold", { seat }),
  });
}
