/** The script of /review: sending a record, and deleting one. */

import { language, t } from "../i18n.js";
import { request } from "../request.js";
import { confirm } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";

/** The server cuts a longer upload short, and a browser may report that as a lost connection. */
const LARGEST = 2 * 1024 * 1024;

const input = /** @type {HTMLInputElement} */ (document.querySelector("input[type=file]"));
const problem = /** @type {HTMLElement} */ (document.querySelector("[data-upload=problem]"));

input.addEventListener("change", () => send(input.files?.[0]));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  send(event.dataTransfer?.files[0]);
});

for (const each of document.querySelectorAll("[data-delete]")) {
  each.addEventListener("click", () => remove(String(each.getAttribute("data-delete"))));
}

/** @param {File | undefined} file */
async function send(file) {
  if (!file) return;
  problem.textContent = "";
  const cause = file.size > LARGEST ? t("The file is larger than the limit of 2 MiB.") : await refusal(file);
  // So that the same file, once mended, can be chosen again.
  input.value = "";
  if (cause) problem.textContent = `${file.name}: ${cause}`;
}

/**
 * Goes on to the review, or gives the reason why not.
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
async function refusal(file) {
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) return t("The file could not be read.");
  try {
    const sent = { method: "POST", headers: { "Accept-Language": language }, body };
    const answer = await (await fetch("/page/replays/upload", sent)).json();
    if (answer.error) return answer.error.message;
    location.assign(`/review/${answer.game}`);
  } catch {
    return t("The server cannot be reached.");
  }
}

/** @param {string} upload */
async function remove(upload) {
  const text = t("Its reviews are deleted too, and links to it stop working.");
  if (!(await confirm({ title: t("Delete this record?"), text, yes: t("Delete") }))) return;
  await request(`/page/replays/${upload}`, undefined, "DELETE").then(
    () => location.reload(),
    (error) => toast(error.message),
  );
}
