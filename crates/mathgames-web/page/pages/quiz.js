// Ten questions on the primes of Prime Daifugo.

import { post } from "../lib/api.js";
import { Notice, button, copyLink, field, panel, select } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { address, freshSeed, linkTo } from "../lib/page.js";
import { cards } from "./prime/words.js";
import { practice } from "./quiz/practice.js";
import { NO_IDEA, learner, lesson, pose } from "./quiz/question.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Question } from "./quiz/question.js" */

const QUESTIONS = 10;

export const help = () =>
  t(
    [
      "Cards side by side spell a number: A is 1, J 11, Q 12 and K 13, so Q K is 1213.",
      "Answer ten questions, and get a list of what to learn. The link gives a friend the same ten.",
      "Your own list and your misses come back on later days, less often as you get them right. This browser keeps your progress.",
    ],
    [
      "カードを並べて数を作ります。Aは1、Jは11、Qは12、Kは13なので、Q K は 1213 です。",
      "10問に答えると、覚えたい数の一覧が出ます。リンクを送れば、友だちも同じ10問に挑戦できます。",
      "自分の素数リストと間違えた問題は、日をおいて出題され、正解するほど間隔が空きます。学習の記録はこのブラウザーに保存されます。",
    ],
  );

/**
 * @param {Page} page
 * @returns {HTMLElement}
 */
export function render(page) {
  if (page.text("practice")) return practice(page);
  const [seed, drill, size] = [
    page.text("seed", freshSeed()),
    page.text("drill"),
    page.integer("cards", 3),
  ];
  /** A 1 or a 0 for each question that was answered. */
  let marks = page.text("marks").replace(/[^01]/g, "").slice(0, QUESTIONS);
  page.remember({ seed, cards: size });
  const [progress, stage] = [
    h("div", { class: "progress" }),
    h("div", { class: "stack tight stage" }),
  ];
  const notice = new Notice();

  /** @type {(question: number, answer?: string, learner?: object) => Promise<Question>} */
  const ask = (question, answer, learner) =>
    post(
      "prime/question",
      { seed, drill: drill || null, cards: size, question, answer, learner },
      page,
    );
  /** @param {Record<string, string>} values */
  const link = (values) =>
    address(page.id, { seed, cards: `${size}`, ...(drill && { drill }), ...values });
  /** @param {Record<string, string>} values */
  const restart = (values = {}) => (location.hash = link({ seed: freshSeed(), ...values }));
  const score = () => marks.replaceAll("0", "").length;

  function drawProgress() {
    const dots = Array.from({ length: QUESTIONS }, (_, index) =>
      h(
        "span",
        { "data-mark": marks[index] ?? "", "aria-hidden": true },
        ["✕", "✓"][Number(marks[index])] ?? index + 1,
      ),
    );
    fill(
      progress,
      dots,
      h(
        "b",
        { class: "unseen" },
        t(`${score()} of ${marks.length} right`, `${marks.length}問中${score()}問正解`),
      ),
    );
  }

  async function next() {
    drawProgress();
    if (marks.length === QUESTIONS) return conclude();
    const number = marks.length + 1;
    /** @param {Question["marking"]} marking */
    function marked({ right }) {
      page.remember({ marks: (marks += Number(right)) });
      if (number === QUESTIONS) page.finish();
      else page.keep(`${number} of ${QUESTIONS} answered`, `${QUESTIONS}問中${number}問まで`);
      drawProgress();
      return number < QUESTIONS ? t("Next", "次へ") : t("See the score", "結果を見る");
    }
    const mark = async (/** @type {string} */ answer) =>
      (await ask(number, answer, learner())).marking;
    const prompt = pose(await ask(number), {
      stage,
      notice,
      signal: page.signal,
      mark,
      marked,
      next,
    });
    if (number > 1) prompt.focus({ preventScroll: true });
  }

  async function conclude() {
    const missed = [...marks].flatMap((mark, index) => (mark === "0" ? [index + 1] : []));
    const lessons = await Promise.all(
      missed.map(async (number) => lesson(await ask(number, NO_IDEA))),
    );
    const items = lessons.map((lines) =>
      h(
        "li",
        {},
        lines.map((line) => line && h("div", {}, line)),
      ),
    );
    const again = button(t("Ten more", "もう10問"), () => restart(), { kind: "primary" });
    fill(
      stage,
      h(
        "div",
        { class: "cloth centred", role: "status" },
        h("b", { class: "score" }, `${score()} / ${QUESTIONS}`),
        missed.length ? t("right", "正解") : t("Perfect!", "全問正解！"),
      ),
      again,
      missed.length > 0 &&
        panel(t("To learn", "覚えたい数"), h("ul", { class: "plain-list" }, items)),
    );
    again.focus({ preventScroll: true });
  }

  /** @type {[string, string][]} */
  const drills = [
    ["", t("Each kind in turn", "すべて順番に")],
    ["judge", t("Is it prime?", "素数判定")],
    ["arrange", t("Make a prime", "並べ替え")],
    ["quadruplet", t("Which endings?", "四つ子素数")],
    ["composite", t("Give the factors", "素因数分解")],
  ];
  const sizes = Array.from(
    { length: 11 },
    (_, index) => /** @type {[number, string]} */ ([index + 2, cards(index + 2)]),
  );
  void notice.attempt(next);
  return h(
    "div",
    { class: "split tool" },
    h("div", { class: "stack tight" }, progress, stage, notice.element),
    panel(
      t("A new quiz", "新しいクイズ"),
      field(
        t("Questions", "出題"),
        select(drills, drill, (drill) => restart({ drill })),
      ),
      field(
        t("Size", "枚数"),
        select(sizes, size, (count) => restart({ cards: `${count}` })),
      ),
      copyLink(() => linkTo(link({}))),
      h(
        "a",
        { class: "button", href: address(page.id, { practice: "1" }) },
        t("Practise my list and my misses", "自分のリストと間違えた問題を復習"),
      ),
    ),
  );
}
