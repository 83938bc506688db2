/** Sitting down at a table that is waiting. */

import { expectedNames } from "../../group/at-game.js";
import { appBrowserNotice } from "../../shared/app-browser.js";
import { t } from "../../shared/i18n.js";
import { randomHex, request } from "../../shared/request.js";
import { scriptedForm } from "../../shared/ui/controls.js";
import { h } from "../../shared/ui/dom.js";
import { NameField } from "../../shared/ui/name-field.js";
import { oneAtATime } from "../../shared/waiting.js";
import { withSalt } from "../../table/fair/salt.js";

/** @param {Table} table */
export function joinForm(table) {
  const name = new NameField();
  const id = randomHex();
  const sitDown = oneAtATime(async () => {
    if (!name.choose()) return;
    await withSalt(table.id, table.latest.commitment, (salt) =>
      request(`/api/tables/${table.id}/seats`, { id, name: name.value, salt }),
    ).catch((error) => name.refuse(error.message));
  });
  const form = scriptedForm(
    sitDown,
    { class: "stack joining" },
    appBrowserNotice(),
    name.element,
    h("button", { class: "button accent large", "data-action": "join" }, t("Sit down")),
  );
  const sitAs = (/** @type {string} */ chosen) => {
    name.value = chosen;
    sitDown();
  };
  expectedNames(table, sitAs).then((names) => names && name.element.before(names));
  return form;
}
