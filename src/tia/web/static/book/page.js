/** The script of /book: moving the book to another device, and deleting it. */

import { goTo, showPath, urlOf } from "../shared/address.js";
import { t } from "../shared/i18n.js";
import { offers } from "../shared/offer.js";
import { request } from "../shared/request.js";
import { forgetAll } from "../shared/storage.js";
import { labelled, toggle } from "../shared/ui/controls.js";
import { fill, h, pageData } from "../shared/ui/dom.js";
import { openForm } from "../shared/ui/form-dialog.js";
import { openLink } from "../shared/ui/link-dialog.js";
import { offerIntake } from "./intake.js";

function showLink() {
  const text = t(
    "Open this link on your other device, or keep it as a spare key. Show it to nobody: whoever has it can play as you, and read or delete your games.",
  );
  const local = h("div", { class: "stack" });
  const load = async () => {
    const link = await request("/page/book/link", {});
    fill(local, !link.url && localLink(urlOf(link.path)));
    return link;
  };
  openLink({ title: t("Use it on another device"), name: "book-link", text }, load, local);
}

/**
 * Another browser on the server's own computer needs no sharing.
 * @param {string} url
 */
function localLink(url) {
  /** @type {HTMLInputElement} */
  const field = h("input", { readonly: true, value: url, "data-link": true, onfocus: () => field.select() });
  return labelled(t("For another browser on this computer"), field);
}

function askToAdopt() {
  const key = location.hash.match(/^#key=(.*)/)?.[1];
  if (key === undefined) return;
  showPath("/book");
  let merge = true;
  const merging = toggle(t("Add the games that this browser has now"), merge, (on) => {
    merge = on;
  });
  openForm({
    title: t("Open your game book here?"),
    name: "adopt",
    text: t(
      "This browser will share the game book of the device that made the link. Go on only if that device is your own.",
    ),
    fields: pageData().has_games && [
      merging,
      h("p", { class: "soft" }, t("Games that are not added can no longer be reached from here.")),
    ],
    yes: t("Open it here"),
    async send() {
      await request("/page/book/adopt", { key, merge });
      location.reload();
    },
  });
}

function askToDelete() {
  openForm({
    title: t("Delete everything?"),
    name: "delete",
    text: !offers("friends")
      ? t(
          "Your games, scorepads, statistics and streak are deleted from this browser. This cannot be undone.",
        )
      : t(
          "Your games, scorepads, reviews, statistics and streak are deleted from the server, for all your devices. This cannot be undone.",
        ),
    fields: [
      offers("friends") &&
        h(
          "p",
          { class: "soft" },
          t("Other people keep the games that they played with you, and the name that you had in them."),
        ),
    ],
    yes: t("Delete everything"),
    async send() {
      await request("/page/book/delete", {});
      forgetAll();
      goTo("/book");
    },
  });
}

document.querySelector("[data-action=book-link]")?.addEventListener("click", showLink);
document.querySelector("[data-action=delete-book]")?.addEventListener("click", askToDelete);
addEventListener("hashchange", askToAdopt);
askToAdopt();
offerIntake();
