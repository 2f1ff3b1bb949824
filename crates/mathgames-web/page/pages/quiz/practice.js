// Learning one's own list: what is due, what to add to it, and lists to take away.

import { download, post } from "../../lib/api.js";
import { Notice, button, field, panel, select, toggle } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { address } from "../../lib/page.js";
import { known, listEditor, ownList } from "../prime/known.js";
import { runOf } from "../prime/win.js";
import { cards } from "../prime/words.js";
import { learner, pose } from "./question.js";

/** @import { PrimeSuggestions as Suggestions } from "../../api.js" */
/** @import { Page } from "../../lib/page.js" */

/**
 * @param {Page} page
 * @returns {HTMLElement}
 */
export function practice(page) {
  const [tally, stage] = [
    h("p", { class: "muted small" }),
    h("div", { class: "stack tight stage" }),
  ];
  const notice = new Notice();
  let visit = new AbortController();

  async function next() {
    visit.abort();
    visit = new AbortController();
    const signal = AbortSignal.any([page.signal, visit.signal]);
    const asked = { learner: learner(), list: ownList().trim() ? ownList() : null };
    const { question, kept, due } = await post("prime/practice", asked, { signal });
    tally.textContent = t(
      `${kept} being learnt · ${due} due`,
      `学習中 ${kept}問・復習待ち ${due}問`,
    );
    if (!question) {
      const words = kept
        ? t(
            "Nothing is due. Come back tomorrow, or add some primes.",
            "今日の復習は終わりです。また明日どうぞ。素数を追加することもできます。",
          )
        : t(
            "Add some primes to your list. What you miss in a quiz comes here too.",
            "リストに素数を追加しましょう。クイズで間違えた問題もここに出ます。",
          );
      return fill(stage, h("div", { class: "cloth centred", role: "status" }, h("h2", {}, words)));
    }
    /** @param {string} answer */
    const mark = async (answer) =>
      (await post("prime/practice", { ...asked, answer }, { signal })).question.marking;
    pose(question, { stage, notice, signal, mark, marked: () => t("Next", "次へ"), next });
  }

  const editor = listEditor(page.signal, () => notice.attempt(next));
  void notice.attempt(next);
  return h(
    "div",
    { class: "split tool" },
    h(
      "div",
      { class: "stack tight" },
      tally,
      stage,
      notice.element,
      h("a", { href: address(page.id) }, t("Back to the quiz", "クイズに戻る")),
    ),
    h(
      "div",
      { class: "stack" },
      panel(t("My list", "自分の素数リスト"), editor.element),
      more(page, editor.add),
    ),
  );
}

/**
 * @param {Page} page
 * @param {(line: string) => unknown} add
 * @returns {HTMLElement}
 */
function more(page, add) {
  const [found, notice] = [h("ul", { class: "plain-list" }), new Notice()];
  let [size, isBest] = [3, true];

  async function suggest() {
    const own = ownList().trim() ? { list: ownList() } : (known() ?? { level: "beginner" });
    /** @type {Suggestions} */
    const { deals, suggestions } = await post(
      "prime/suggestions",
      { known: own, cards: size },
      page,
    );
    const items = suggestions.map(({ play, deals: helped }) => {
      const share = ((100 * helped) / deals).toFixed(1);
      const take = button(t("Add", "追加"), () => ((take.disabled = true), add(play)));
      const gain = h(
        "span",
        { class: "muted small" },
        t(`helps ${share}% of deals`, `初期手札の${share}%で役立つ`),
      );
      return h("li", { class: "row suggestion" }, runOf({ plays: [play] }), gain, take);
    });
    fill(
      found,
      items.length
        ? items
        : h(
            "li",
            {},
            t(
              "No other prime of this size would help.",
              "この枚数で役立つ素数は、もうありません。",
            ),
          ),
    );
  }

  /** @type {(label: string, format: string, ending: string) => HTMLElement} */
  const saver = (label, format, ending) =>
    button(label, () =>
      notice.attempt(async () => {
        const { text } = await post(
          "prime/list",
          { cards: size, best_per_set: isBest, format },
          page,
        );
        download(new Blob([text]), `primes-${size}.${ending}`);
      }),
    );
  /** @type {[number, string][]} */
  const sizes = [2, 3, 4, 5, 6].map((count) => [count, cards(count)]);
  return panel(
    t("More to learn", "次に覚える素数"),
    field(
      t("Size", "枚数"),
      select(sizes, size, (count) => ((size = count), fill(found))),
    ),
    button(t("What should I learn next?", "おすすめを見る"), () => notice.attempt(suggest)),
    found,
    toggle(
      t("Only the best prime of each set of cards", "同じカードの組は最大の素数だけ"),
      isBest,
      (on) => (isBest = on),
    ),
    h(
      "div",
      { class: "row" },
      saver(t("Save as CSV", "CSV で保存"), "csv", "csv"),
      saver(t("Save for Anki", "Anki 用に保存"), "anki", "txt"),
    ),
    h(
      "p",
      { class: "muted small" },
      t("A file has the strongest 5,000 at most.", "ファイルには強い順に5,000個まで入ります。"),
    ),
    notice.element,
  );
}
