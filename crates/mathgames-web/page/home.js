// The front page.

import { drawIcon, sections } from "./catalog.js";
import { h } from "./lib/dom.js";
import { t } from "./lib/language.js";
import { isSite } from "./lib/site.js";
import { continuing } from "./unfinished.js";

/** @import { Entry } from "./catalog.js" */
/** @import { Page } from "./lib/page.js" */

/**
 * @param {Page} page
 * @returns {HTMLElement}
 */
export function home(page) {
  const title = t("Games with mathematics inside", "数学が入っているゲーム");
  const lead = t(
    "Play with friends or bots, settle a dispute at a real table, or print a deck of your own.",
    "友だちやボットと遊ぶ。卓上の判定を任せる。自分だけのカードを印刷する。",
  );
  const parts = sections().map(({ id, title, entries }) =>
    h(
      "section",
      { class: "stack", "data-section": id },
      h("h2", {}, title),
      h("div", { class: "tiles" }, entries.map(tile)),
    ),
  );
  const credits = t(
    "Card pictures: Twemoji (CC BY 4.0). Font: M PLUS Rounded 1c (OFL). Words: IPADIC, SudachiDict and SCOWL. The games' names belong to their owners.",
    "カードの絵：Twemoji（CC BY 4.0）。書体：M PLUS Rounded 1c（OFL）。単語：IPADIC、SudachiDict、SCOWL。各ゲームの名称は権利者に帰属します。",
  );
  const hero = h(
    "div",
    { class: "hero" },
    h("h1", { tabindex: -1 }, title),
    h("p", {}, lead),
    isSite && guides(),
  );
  return h(
    "div",
    { class: "stack home" },
    hero,
    continuing(page),
    parts,
    h("p", { class: "muted small" }, credits),
  );
}

/** @returns {HTMLElement} Links into the manual, which only the static site has. */
function guides() {
  const links = Object.entries({
    class: t("For a class", "授業で使う"),
    "games-night": t("For a games night", "ゲーム会で使う"),
    research: t("For research and programs", "研究やプログラムで使う"),
  }).map(([name, title]) =>
    h("a", { href: `manual/docs/guides/${name}${t("", ".ja")}.html` }, title),
  );
  return h("nav", { class: "row guides", "aria-label": t("Guides", "ガイド") }, links);
}

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function tile({ id, title, blurb, icon }) {
  const words = h("div", {}, h("h3", {}, title), h("p", { class: "muted small" }, blurb));
  return h("a", { class: "panel tile", href: `#/${id}` }, drawIcon(icon), words);
}
