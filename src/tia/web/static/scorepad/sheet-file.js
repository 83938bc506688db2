/** A score sheet from a file: what the server read in it, before it becomes a scorepad. */

import { t } from "../shared/i18n.js";
import { messageOf, upload } from "../shared/request.js";
import { standings } from "../shared/score/standings.js";
import { button, labelled, toggle } from "../shared/ui/controls.js";
import { openDialog } from "../shared/ui/dialog.js";
import { h } from "../shared/ui/dom.js";
import { openForm } from "../shared/ui/form-dialog.js";
import { problemLine } from "../shared/ui/notices.js";
import { endingLine } from "../table/ending.js";
import { dealerField, ownSeatField } from "./fields.js";
import { openPad } from "./local-pad.js";

/** @typedef {{ names: string[], played: unknown[], rounds: number, totals: number[], warnings: string[] }} Sheet */

/**
 * @param {File} file
 * @param {unknown} rules what it is scored by
 * @param {string} [ownName]
 */
export async function openSheetFile(file, rules, ownName) {
  try {
    const query = new URLSearchParams({ rules: JSON.stringify(rules) });
    offer(await upload(`/page/sheets/upload?${query}`, file), file.name, rules, ownName);
  } catch (error) {
    const dialog = openDialog({
      title: t("The sheet cannot be read"),
      name: "bad-sheet",
      body: [h("p", { class: "soft pad-dealt" }, file.name), problemLine(messageOf(error))],
      actions: [button(t("Close"), () => dialog.close(), { kind: "primary" })],
    });
  }
}

/**
 * @param {Sheet} sheet
 * @param {string} fileName
 * @param {unknown} rules
 * @param {string} [ownName]
 */
function offer({ names, played, rounds, totals, warnings }, fileName, rules, ownName) {
  const own = names.indexOf(ownName ?? "");
  /** @type {Record<string, number | null>} */
  const seats = { seat: own < 0 ? null : own, first_dealer: names.length - 1 };
  /** @type {(role: string) => (seat: number | null) => void} */
  const choose = (role) => (seat) => {
    seats[role] = seat;
  };
  const day = h("input", { type: "date", name: "day", min: "1900-01-01" });
  day.valueAsDate = new Date();
  const unfinished = played.length < rounds;
  const extent = unfinished
    ? t("Rounds played: {played} of {rounds}. The game can go on from there.", {
        played: played.length,
        rounds,
      })
    : endingLine(rounds);
  let ended = false;
  const ending = toggle(t("The game ended there"), ended, (on) => {
    ended = on;
  });
  openForm({
    title: t("Score sheet"),
    name: "read-sheet",
    fields: [
      h("p", { class: "soft pad-dealt" }, h("bdi", {}, fileName), h("br"), extent),
      played.length > 0 && standings(names, totals),
      played.length > 0 && unfinished && ending,
      warnings.length > 0 &&
        h(
          "ul",
          { class: "pad-warnings inset" },
          warnings.map((warning) => h("li", {}, warning)),
        ),
      h(
        "div",
        { class: "pad-roles" },
        ownSeatField(names, seats.seat, choose("seat")),
        dealerField(names, seats.first_dealer, choose("first_dealer")),
      ),
      labelled(t("Date"), day, "pad-inline"),
    ],
    yes: t("Save"),
    send: () => openPad({ names, rules, played, ended_early: ended, day: day.value || null, ...seats }),
  });
}
