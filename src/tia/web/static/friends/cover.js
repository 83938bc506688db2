/** A bot covering for a person: asking for it, and taking the seat back. Both stand in place of the prompt. */

import { t } from "../shared/i18n.js";
import { button } from "../shared/ui/controls.js";
import { h } from "../shared/ui/dom.js";
import { announce } from "../shared/ui/notices.js";
import { redraw } from "../shared/ui/redraw.js";

/**
 * @param {import("../table/table.js").Table} table
 * @param {import("./presence.js").Presence} presence
 */
export function offerCover(table, presence) {
  const call = h("div", { class: "cover-call", hidden: true });
  table.board.call.append(call);
  /** @type {(line: string, action?: HTMLElement) => (HTMLElement | undefined)[]} */
  const saying = (line, action) => {
    announce(line);
    return [h("p", {}, line), action];
  };
  presence.watch(() => {
    const { status, seat, seats, paused, view } = table.latest;
    if (status !== "playing") return;
    const covered = seat !== null && Boolean(seats[seat].covered);
    const mayAsk = seat !== null && view.legal.length === 0;
    const slow = presence.coverable.find(
      (other) => mayAsk && view.to_move.includes(other) && !seats[other].covered,
    );
    call.hidden = !covered && !paused && slow === undefined;
    redraw(call, [covered, paused, slow], () => {
      if (covered) {
        const back = button(t("I am back"), () => table.post("return"), {
          kind: "accent",
          "data-action": "return",
        });
        return saying(t("A bot is playing for you."), back);
      }
      if (paused) return saying(t("The game waits until a player is back."));
      if (slow === undefined) return null;
      const ask = () => table.post("cover", { seat: slow });
      return saying(
        t("{name} has not moved for a while.", { name: seats[slow].name }),
        button(t("Let a bot play"), ask, { kind: "primary", "data-action": "cover" }),
      );
    });
  });
}
