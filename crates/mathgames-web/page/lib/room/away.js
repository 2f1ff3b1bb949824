// A game on the home page's list, from its first sight to its end.

import { get } from "../api.js";
import { isSite } from "../site.js";
import { dismiss, unfinished } from "../work.js";

/** @import { Page } from "../page.js" */
/** @import { Snapshot } from "./connection.js" */
/** @typedef {Snapshot<unknown, unknown, unknown>} Seen */

/** @type {Set<string>} The rooms whose end is awaited. */
const watched = new Set();

/**
 * @param {Page} page
 * @param {Seen} snapshot Of a room in which this browser has a seat.
 */
export function keepGame(page, snapshot) {
  const { status, players } = snapshot;
  if (status?.over) return page.finish();
  if (!status) return page.keep("Waiting for players", "参加者を待っています");
  if (isSite) void watch(snapshot);
  if (players.length === 1) return page.keep("Under way", "プレイ中");
  const names = players.map((player) => player?.name ?? "");
  const japanese = names.map((name, at) =>
    players[at]?.bot ? name.replace("Bot ", "ボット") : name,
  );
  page.keep(names.join(", "), japanese.join("、"));
}

/**
 * Bots and clocks may end a game while its player is on another page. The home page can ask a
 * server about that, but on the site only the tab that runs the game can tell.
 * @param {Seen} snapshot
 */
async function watch({ room, version, bookmark, status }) {
  if (watched.has(room)) return;
  watched.add(room);
  try {
    while (!status?.over) {
      /** @type {Seen} */
      const next = await get(`rooms/${room}`, { after: version, from: bookmark });
      ({ version, bookmark, status } = next);
    }
    for (const { address } of unfinished()) if (address.includes(`room=${room}`)) dismiss(address);
  } catch {
    // Another tab has taken the game, and watches it now.
  }
  watched.delete(room);
}
