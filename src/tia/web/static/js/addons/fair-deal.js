/** Notes every card that this device is shown, and checks them against the shuffle when the game is over. */

import { noteOf } from "../fair/salt.js";
import { Witness } from "../fair/witness.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";

/** @param {import("../table/table.js").Table} table */
export default function (table) {
  if (table.latest.deal !== "fair" && !noteOf(table.id)) return;
  const witness = new Witness(table.id);
  witness.see(table.latest);
  table.on("state", (state) => witness.see(state));
  table.on("result", async ({ state, extras }) => {
    const element = h("section", { class: "fair-deal" });
    extras.append(element);
    await (await import("../fair/verdict.js")).showVerdict(element, table.id, state, witness);
  });
  table.menu.push(() => ({
    label: t("A fair deal"),
    icon: "shield",
    action: "proof",
    async run() {
      const note = noteOf(table.id);
      const { openProof } = await import("../fair/verdict.js");
      openProof(note?.commitment ?? witness.commitment, note?.doubtful ? undefined : note?.salt);
    },
  }));
}
