/** Sitting down at a table that is waiting. */

import { t } from "../../shared/i18n.js";
import { randomHex, request } from "../../shared/request.js";
import { h } from "../../shared/ui/dom.js";
import { NameField } from "../../shared/ui/name-field.js";
import { withSalt } from "../../table/fair/salt.js";

/** @param {import("../../table/table.js").Table} table */
export function joinForm(table) {
  const name = new NameField();
  const id = randomHex();
  let busy = false;
  /** @param {SubmitEvent} event */
  const sitDown = async (event) => {
    event.preventDefault();
    if (busy || !name.choose()) return;
    busy = true;
    await withSalt(table.id, table.latest.commitment, (salt) =>
      request(`/api/tables/${table.id}/seats`, { id, name: name.value, salt }),
    ).catch((error) => name.refuse(error.message));
    busy = false;
  };
  return h(
    "form",
    { class: "stack joining", novalidate: true, onsubmit: sitDown },
    name.element,
    h("button", { class: "button accent", "data-action": "join" }, t("Sit down")),
  );
}
