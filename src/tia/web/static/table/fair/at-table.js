/** Notes every card that this device is shown, and checks them against the shuffle when the game is over. */

import { t } from "../../shared/i18n.js";
import { onDemand } from "../../shared/on-demand.js";
import { h } from "../../shared/ui/dom.js";
import { noteOf } from "./salt.js";
import { SeenCards } from "./seen-cards.js";

/** @param {Table} table */
export function attachFairDeal(table) {
  if (table.latest.deal !== "fair" && !noteOf(table.id)) return;
  const seen = new SeenCards(table.id);
  seen.note(table.latest);
  table.on("state", (state) => seen.note(state));
  table.on("result", async ({ state, badges }) => {
    const element = h("div", { class: "fair-deal" });
    badges.append(element);
    await (await import("./verdict.js")).showVerdict(element, table.id, state, seen);
  });
  table.menu.push(() => ({
    label: t("A fair deal"),
    icon: "shield",
    action: "proof",
    run() {
      const note = noteOf(table.id);
      const salt = note?.doubtful ? undefined : note?.salt;
      onDemand(import("./proof.js"), ({ openProof }) =>
        openProof(table.id, note?.commitment ?? seen.commitment, salt, table.latest.status === "over"),
      );
    },
  }));
}
