// What can be continued: all of it on the home page, and a page's own when that is opened bare.

import { drawIcon, sections } from "./catalog.js";
import { Refusal, get } from "./lib/api.js";
import { Notice, button } from "./lib/controls.js";
import { fill, h } from "./lib/dom.js";
import { language, t } from "./lib/language.js";
import { readAddress } from "./lib/page.js";
import { isSite } from "./lib/site.js";
import { stored } from "./lib/store.js";
import { dismiss, onWorkChange, sweep, unfinished } from "./lib/work.js";

/** @import { Entry } from "./catalog.js" */
/** @import { Page } from "./lib/page.js" */
/** @typedef {import("./lib/work.js").Unfinished & { entry: Entry, section: string }} Offer */

/** How many are shown at first on the home page, and on their own page. */
const [AT_HOME, ON_PAGE] = [6, 2];

/**
 * @param {Page} page The home page.
 * @returns {HTMLElement}
 */
export function continuing(page) {
  const [list, notice] = [h("div", { class: "stack offers" }), new Notice()];
  const title = h("h2", {}, t("Continue", "続きから"));
  const element = h("section", { class: "stack continuing" }, title, list, notice.element);
  let most = AT_HOME;

  /** @param {Offer} offer */
  function remove({ address, entry, about }) {
    const putBack = dismiss(address);
    const undo = button(t("Undo", "元に戻す"), () => (putBack(), notice.clear(), draw()));
    const words = t(
      `Removed ${entry.title}: ${about.en}`,
      `${entry.title}（${about.ja}）を削除しました`,
    );
    notice.say([h("span", {}, words), undo]);
    draw();
    undo.focus({ preventScroll: true });
  }

  function draw() {
    const all = offers();
    const cards = all.slice(0, most).map((offer) => card(offer, remove));
    const label = t(`Show all ${all.length}`, `${all.length}件すべて表示`);
    const more = button(label, () => ((most = Infinity), draw()), { kind: "quiet" });
    fill(list, h("ul", { class: "tiles" }, cards), all.length > most && more);
    list.hidden = !all.length;
    element.hidden = !all.length && !notice.element.hasChildNodes();
  }

  draw();
  void dropEndedGames(offers(), page);
  onWorkChange(page.signal, draw);
  // What is removed here keeps its photos for as long as that can be undone.
  void sweep();
  page.signal.addEventListener("abort", sweep);
  return element;
}

/**
 * @param {Page} page
 * @returns {HTMLElement | false} Links to the latest work on a page that was opened with none.
 */
export function earlierWork(page) {
  const own = () => offers().filter(({ entry }) => entry.id === page.id);
  // A game whose clock may be running is offered wherever another could be begun.
  const isGame = (/** @type {Offer} */ { address }) => readAddress(address).values.has("room");
  const earlier = own().filter((offer) => page.isBare || (isGame(offer) && !page.text("room")));
  if (!earlier.length) return false;
  const element = h("nav", { class: "row earlier screen-only" });
  const draw = () => {
    const left = own().filter(({ key }) => earlier.some((offer) => offer.key === key));
    const links = left.slice(0, ON_PAGE).map(({ address, about, changed }) => {
      const words = t(`Continue: ${about.en}`, `続きから：${about.ja}`);
      const when = h("small", { class: "muted" }, ago(changed));
      return h("a", { class: "button", href: address }, h("span", {}, words), when);
    });
    fill(element, links);
    element.hidden = !links.length;
  };
  element.ariaLabel = t("Unfinished work", "やりかけのもの");
  draw();
  void dropEndedGames(earlier, page);
  onWorkChange(page.signal, draw);
  return element;
}

/** @returns {Offer[]} Each address once. */
function offers() {
  const pages = sections().flatMap(({ id, entries }) =>
    entries.map((entry) => ({ section: id, entry })),
  );
  const seen = new Set();
  return unfinished().flatMap((work) => {
    const place = pages.find(({ entry }) => work.address.startsWith(`#/${entry.id}?`));
    return place && !seen.has(work.address) && seen.add(work.address) ? { ...work, ...place } : [];
  });
}

/**
 * @param {Offer} offer
 * @param {(offer: Offer) => void} remove
 * @returns {HTMLElement}
 */
function card(offer, remove) {
  const { key, address, about, changed, entry, section } = offer;
  const words = h(
    "div",
    {},
    h("h3", {}, entry.title),
    h("p", { class: "small" }, about[language()]),
    h("p", { class: "muted small" }, ago(changed)),
  );
  const label = t(`Remove ${entry.title}: ${about.en}`, `${entry.title}（${about.ja}）を削除`);
  return h(
    "li",
    { class: "panel offer", "data-section": section },
    h("a", { href: address, "data-key": key }, drawIcon(entry.icon), words),
    button("✕", () => remove(offer), { kind: "quiet", "aria-label": label, title: label }),
  );
}

/**
 * @param {Offer[]} all
 * @param {Page} page
 */
async function dropEndedGames(all, page) {
  for (const { address } of all) {
    const room = readAddress(address).values.get("room");
    if (room && (await hasEnded(room, page))) dismiss(address);
  }
}

/**
 * Whether a room's game is known to be over, or the room to be gone.
 * @param {string} room
 * @param {Page} page
 * @returns {Promise<boolean>}
 */
async function hasEnded(room, page) {
  // Asking a worker would load the games, set the room's clock going and take it from its tab.
  if (isSite) return (await stored(`room.${room}`)) === undefined;
  try {
    /** @type {{ status?: { over?: number[] } }} */
    const { status } = await get(`rooms/${encodeURIComponent(room)}`, {}, page);
    return Boolean(status?.over);
  } catch (error) {
    return error instanceof Refusal && error.code === "not_found";
  }
}

/**
 * @param {number} time
 * @returns {string}
 */
function ago(time) {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  const words = new Intl.RelativeTimeFormat(language(), { numeric: "auto" });
  if (minutes < 1) return t("just now", "たった今");
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return new Date(time).toLocaleDateString(t("en-GB", "ja"), { dateStyle: "medium" });
}
