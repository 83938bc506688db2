/** The script of /book: moving the book to another device, and deleting it. */

import { goTo } from "../shared/address.js";
import { t } from "../shared/i18n.js";
import { offers } from "../shared/offer.js";
import { request } from "../shared/request.js";
import { forgetAll } from "../shared/storage.js";
import { linkButton } from "../shared/ui/controls.js";
import { h } from "../shared/ui/dom.js";
import { openForm } from "../shared/ui/form-dialog.js";
import { askToAdopt, showDevices } from "./devices.js";
import { offerIntake } from "./intake.js";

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
      linkButton(t("Download everything first"), "/page/book/download", { icon: "download", download: true }),
    ],
    yes: t("Delete everything"),
    async send() {
      await request("/page/book/delete", {});
      forgetAll();
      goTo("/book");
    },
  });
}

document.querySelector("[data-action=book-link]")?.addEventListener("click", showDevices);
document.querySelector("[data-action=delete-book]")?.addEventListener("click", askToDelete);
addEventListener("hashchange", askToAdopt);
askToAdopt();
offerIntake();
