/** Notes every card that this device is shown, and checks them against the shuffle when the game is over. */

import { t } from "../../shared/i18n.js";
import { h } from "../../shared/ui/dom.js";
import { noteOf } from "./salt.js";
import { Witness } from "./witness.js";

/** @param {import("../table.js").Table} table */
export function attachFairDeal(table) {
  if (table.latest.deal !== "fair" && !noteOf(table.id)) return;
  const witness = new Witness(table.id);
  witness.see(table.latest);
  table.on("state", (state) => witness.see(state));
  table.on("result", async ({ state, extras }) => {
    const element = h("section", { class: "fair-deal" });
    extras.append(element);
    await (await import("./verdict.js")).showVerdict(element, table.id, state, witness);
  });
  table.menu.push(() => ({
    label: t("A fair deal"),
    icon: "shield",
    action: "proof",
    async run() {
      const note = noteOf(table.id);
      const { openProof } = await import("./verdict.js");
      openProof(note?.commitment ?? witness.commitment, note?.doubtful ? undefined : note?.salt);
    },
  }));
}
