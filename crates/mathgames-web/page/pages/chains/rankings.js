// Chains to try: those of the two-digit primes, and the longest that a search finds.

import { get, latestOnly } from "../../lib/api.js";
import { Notice, choice, panel } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";
import { grouped } from "../explore/parts.js";
import { digits } from "./pyramid.js";

/** @import { Chain, ChainRecords as Records } from "../../api.js" */
/** @import { Page } from "../../lib/page.js" */

/** The size of the first search. */
const DIGITS = 4;

/**
 * @param {Chain[]} chains
 * @param {(chain: Chain) => unknown} open
 * @returns {HTMLElement}
 */
function list(chains, open) {
  const items = chains.map((chain) => {
    const { terms, length } = chain;
    const label = t(
      `${terms[0]}, ${terms[1]}, …: ${counted(length, "prime")}`,
      `${terms[0]}、${terms[1]}、…：素数 ${length} 個`,
    );
    const links = chain.primes.map(() => h("i"));
    return h(
      "button",
      { type: "button", class: "button", "aria-label": label, on: { click: () => open(chain) } },
      h("span", { class: "start" }, digits(chain, 0)),
      h("span", { class: "links" }, links),
      h("span", { class: "muted small" }, length),
    );
  });
  return h("div", { class: "ranking" }, items);
}

/**
 * @param {Page} page
 * @param {(chain: Chain) => unknown} open
 * @returns {Promise<HTMLElement>}
 */
export async function twoDigits({ signal }, open) {
  /** @type {{ chains: Chain[] }} */
  const { chains } = await get("prime/chains/table", {}, { signal });
  const note = t(
    "In base 10 only 0, 3, 6 and 9 can go far. Repeat any other digit, and one of every three terms is a multiple of 3.",
    "10進法で長く続くのは 0・3・6・9 をくり返すときだけです。ほかの数字では、3項に1つが 3 の倍数になります。",
  );
  const title = t("Two-digit starts", "2桁から始める");
  return panel(title, list(chains, open), h("p", { class: "muted small" }, note));
}

/**
 * The search for records, which is made again in each base that it is told of.
 * @param {Page} page
 * @param {(chain: Chain) => unknown} open
 * @returns {{ element: HTMLElement, setBase: (base: number) => void }}
 */
export function hunt(page, open) {
  const notice = new Notice();
  const found = h("div");
  const latest = latestOnly(page.signal);
  let base = 0;
  const search = () =>
    notice.attempt(async () => {
      fill(found);
      notice.say(t("Searching…", "探しています…"));
      const query = { digits: page.integer("digits", DIGITS), base };
      /** @type {Records} */
      const records = await get("prime/chains/records", query, { signal: latest() });
      notice.say(verdict(records, query));
      fill(found, list(records.chains, open));
    });
  /** @type {[number, number][]} */
  const sizes = [2, 3, 4, 5, 6, 7, 8].map((size) => [size, size]);
  const label = t("Digits in the start", "最初の数の桁数");
  const size = choice(label, sizes, page.integer("digits", DIGITS), (digits) => {
    page.remember({ digits });
    return search();
  });
  return {
    element: panel(t("Hunt for the longest", "最長記録を探す"), size, notice.element, found),
    setBase(chosen) {
      if (chosen === base) return;
      base = chosen;
      void search();
    },
  };
}

/**
 * @param {Records} records
 * @param {{ digits: number, base: number }} query
 * @returns {string}
 */
function verdict({ length, count, complete, searched_below: below }, { digits: size, base }) {
  const [primes, chains] = [counted(length, "prime"), counted(count, "chain")];
  return complete
    ? t(
        `Among all starts of ${size} digits in base ${base}, the record is ${primes}, held by ${chains}.`,
        `${base}進法で最初の数が${size}桁のものをすべて調べました。その中の最長は素数 ${length} 個で、${count} 通りあります。`,
      )
    : t(
        `The time ran out at ${grouped(below)}. The best so far of ${size} digits in base ${base} is ${primes}, held by ${chains}.`,
        `${grouped(below)} の手前で時間切れです。${base}進法の${size}桁で、そこまでの最長は素数 ${length} 個で、${count} 通りあります。`,
      );
}
