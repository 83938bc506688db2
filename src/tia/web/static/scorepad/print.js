/** The script of a sheet for printing. */

import { suitMark } from "../shared/cards/suits.js";
import { setAttributes } from "../shared/ui/dom.js";

for (const cell of document.querySelectorAll("[data-suit]"))
  cell.prepend(suitMark(cell.getAttribute("data-suit") ?? ""));
for (const table of document.querySelectorAll("table"))
  setAttributes(table, { "--rounds": table.tBodies[0].rows.length });
document.querySelector("[data-action=print]")?.addEventListener("click", () => print());
