/** What the two forms for a new table share: the fields on one sheet, and the summary and button on another. */

import { rulesForm } from "../../rules/form/form.js";
import { t } from "../../shared/i18n.js";
import { RequestError } from "../../shared/request.js";
import { openRules } from "../../shared/rules/dialog.js";
import { button } from "../../shared/ui/controls.js";
import { h } from "../../shared/ui/dom.js";
import { toast } from "../../shared/ui/notices.js";
import { openTable } from "../new-game.js";

/** @typedef {import("../../rules/form/form.js").RulesForm} RulesForm */
/** @typedef {import("../../rules/form/types.js").Summary} Summary */

const RETRY_MS = 2000;

/**
 * The rules form, as soon as the server can be reached.
 * @param {import("../../rules/form/form.js").Options} options
 * @returns {Promise<RulesForm>}
 */
export async function patientRulesForm(options) {
  try {
    return await rulesForm(options);
  } catch (error) {
    if (!(error instanceof RequestError && error.passing)) throw error;
    const notice = toast(error.message, { lasting: true });
    await new Promise((done) => setTimeout(done, RETRY_MS));
    notice.remove();
    return patientRulesForm(options);
  }
}

/**
 * @param {object} parts
 * @param {RulesForm} parts.rules
 * @param {import("../../shared/ui/dom.js").Child[]} parts.fields
 * @param {HTMLElement} parts.heading of the summary
 * @param {import("../../shared/ui/dom.js").Child[]} parts.label of the button
 * @param {(summary: Summary) => object | null} parts.table the rest of the new table, or `null` if a field is amiss
 */
export function showForm({ rules, fields, heading, label, table }) {
  let busy = false;
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const summary = await rules.choose();
    const wanted = summary && table(summary);
    busy = Boolean(wanted);
    if (!wanted) return;
    await openTable({ rules: summary.rules, ...wanted }).catch((error) => {
      busy = false;
      toast(error.message);
    });
  };
  // The back button may bring this page back as it was left.
  addEventListener("pageshow", () => {
    busy = false;
  });
  const allRules = () => rules.summary && openRules(rules.summary.rules, rules.summary.players);
  const form = h(
    "form",
    { novalidate: true, onsubmit: submit },
    h("div", { class: "paper panel stack new-table-fields" }, fields),
    h(
      "div",
      { class: "new-table-side" },
      h(
        "section",
        { class: "stack new-table-summary" },
        heading,
        rules.words,
        button(t("All the rules"), allRules, { kind: "quiet", icon: "book", "data-action": "rules" }),
      ),
      h(
        "div",
        { class: "launch" },
        rules.status,
        h("button", { class: "button accent", "data-action": "make-table" }, label),
      ),
    ),
  );
  document.querySelector("main")?.append(form);
}
