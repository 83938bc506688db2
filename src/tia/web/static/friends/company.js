/** All that a table needs once there may be other people at it. */

import { t } from "../shared/i18n.js";
import { loadStyle } from "../shared/ui/dom.js";
import { offerCover } from "./cover.js";
import { leave } from "./leaving.js";
import { tellSeatNews } from "./news.js";
import { openPlayers } from "./players.js";
import { Presence } from "./presence.js";
import { Reactions } from "./reactions.js";
import { offerRematch } from "./rematch.js";

/** @param {import("../table/table.js").Table} table */
export async function attach(table) {
  await loadStyle("friends/company.css");
  const presence = new Presence(table);
  const reactions = new Reactions(table);
  tellSeatNews(table);
  offerCover(table, presence);
  offerRematch(table);
  table.menu.unshift(
    ({ status }) =>
      status === "playing" && {
        label: t("Who is here"),
        icon: "people",
        action: "players",
        run: () => openPlayers(table, presence),
      },
  );
  table.menu.push(
    ({ seat, status }) =>
      seat !== null &&
      status !== "over" && {
        label: t("Leave the table"),
        icon: "leave",
        action: "leave",
        run: () => leave(table),
      },
  );
  if (table.latest.status !== "waiting") return;
  const [{ WaitingRoom }] = await Promise.all([
    import("./waiting/room.js"),
    ...["rules/form/all.css", "shared/ui/link-panel.css", "friends/waiting/all.css"].map(loadStyle),
  ]);
  new WaitingRoom(table, presence, reactions).draw();
}
