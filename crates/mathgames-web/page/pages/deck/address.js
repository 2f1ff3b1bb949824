// A deck as the values of an address, and as a line on the home page.

import { counted } from "../../lib/language.js";

/** @import { PictureCatalogue as Catalogue } from "../../api.js" */
/** @import { Page } from "../../lib/page.js" */

/**
 * What the user has said of a picture or word: the `caption` that stands for it on half of its cards,
 * its `rank` (the highest are left out first), and that it `stays` even if it is a copy.
 * @typedef {{ caption?: string, rank?: number, stays?: boolean }} Notes
 */

/** The built-in pictures of the deck that the page opens on. */
const SAMPLE = 31;

/**
 * @param {Page} page
 * @returns {boolean} Whether this is the opening deck, which gives way to the user's own.
 */
export function isSample(page) {
  return !page.text("builtin") && !page.text("words") && !page.text("photos");
}

/**
 * What the address names. `captions` and `notes` count the photos, then the words, then the rest.
 * @param {Page} page
 * @param {Catalogue} catalogue
 */
export function readAddress(page, { builtin: all, limits }) {
  const count = page.integer("builtin", isSample(page) ? SAMPLE : -1);
  const photos = page.text("photos").split(",", limits.symbols).filter(Boolean);
  const words = page.text("words").split("\n").filter(Boolean);
  const builtin = count < 0 ? page.text("builtin").split(",") : all.slice(0, count);
  const [captions, ranks, kept] = [
    page.text("captions").split("\n"),
    ...["ranks", "kept"].map((name) => page.text(name).split(",")),
  ];
  /** @type {(at: number) => Notes} */
  const notes = (at) => ({
    caption: captions[at],
    rank: Number(ranks[at]) || 0,
    stays: kept[at] === "1",
  });
  return { photos, words, builtin, captions, notes };
}

/**
 * @param {(Notes & { kind: string, id: string, name: string, attachment?: string })[]} entries In that order.
 * @param {string[]} all The built-in pictures.
 * @returns {Record<string, string | number>}
 */
export function addressOf(entries, all) {
  const of = (/** @type {string} */ kind) => entries.filter((entry) => entry.kind === kind);
  const ids = of("builtin").map(({ id }) => id);
  const words = of("word").map(({ name }) => name);
  const photos = of("photo").map(({ attachment }) => attachment);
  /** @type {(note: (entry: Notes) => unknown, mark: string) => string} */
  const column = (note, mark) => {
    const cells = entries.map((entry) => String(note(entry) || ""));
    return cells.slice(0, cells.findLastIndex(Boolean) + 1).join(mark);
  };
  return {
    captions: column(({ caption }) => caption, "\n"),
    ranks: column(({ rank }) => rank, ","),
    kept: column(({ stays }) => stays && 1, ","),
    builtin: ids.every((id, index) => id === all[index]) ? ids.length : ids.join(),
    words: words.join("\n"),
    photos: photos.join(),
  };
}

/**
 * A deck in a few words.
 * @param {number} photos
 * @param {string[]} words
 * @param {number} builtin
 * @returns {[en: string, ja: string]}
 */
export function describe(photos, words, builtin) {
  const [first] = words;
  const parts = [
    photos && [counted(photos, "photo"), `写真${photos}枚`],
    first && [`${counted(words.length, "word")} (${first}…)`, `言葉${words.length}個（${first}…）`],
    builtin && [counted(builtin, "picture"), `絵${builtin}個`],
  ].filter((part) => Array.isArray(part));
  return [parts.map(([en]) => en).join(", "), parts.map(([, ja]) => ja).join("、")];
}
