// "Win in N": an endgame of Prime Daifugo with a forced win.

import { post } from "../lib/api.js";
import { Notice, button, choice, copyLink, field, panel, select } from "../lib/controls.js";
import { fill, h, onKeys } from "../lib/dom.js";
import { counted, t } from "../lib/language.js";
import { address, freshSeed, linkTo } from "../lib/page.js";
import {
  cardRow,
  eraseKey,
  handKeys,
  inNumbers,
  jokerKeys,
  signKeys,
  typeInto,
} from "./prime/cards.js";
import { Draft } from "./prime/draft.js";
import { runOf } from "./prime/win.js";
import { RULINGS, levels, trouble, word } from "./prime/words.js";

/** @import { PrimePuzzle as Puzzle, PrimeTrial as Trial } from "../api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/page.js" */

export const help = () =>
  t(
    [
      "Empty your hand in so many plays. You see the opponent's cards, but they may draw one on each turn and know every prime: choose plays that nothing can beat.",
      "57 and a lone joker cut, and give the opponent no turn. A composite is played with its factors, as in 4 6 = 2 × 2 3.",
    ],
    [
      "決められた手数で手札を出し切ります。相手の手札は見えていますが、相手は毎回1枚ドローでき、素数をすべて知っています。絶対に返されない手を選びましょう。",
      "57 とジョーカー1枚出しは場を流すので、相手に手番が回りません。合成数出し（4 6 = 2 × 2 3）も使えます。",
    ],
  );

/**
 * @param {Page} page
 * @returns {Promise<HTMLElement>}
 */
export async function render(page) {
  const [length, level] = [page.integer("plays", 2), page.text("level", "amateur")];
  if (!page.text("hand")) {
    /** @type {Puzzle} */
    const { hand, field, opponent } = await post(
      "prime/puzzle",
      { seed: page.text("seed", freshSeed()), plays: length, known: { level } },
      page,
    );
    page.remember({ hand, field: field ?? "", opponent, plays: length, seed: "" });
  }
  const position = {
    hand: page.text("hand"),
    field: page.text("field"),
    opponent: page.text("opponent"),
  };
  const [cloth, desk, notice, draft] = [
    h("div", { class: "cloth" }),
    h("div", { class: "stack tight" }),
    new Notice(),
    new Draft(),
  ];
  /** @type {string[]} */
  let made = [];
  let left = "";

  /** @param {string[]} plays They are made only if they keep the lead. */
  async function attempt(plays) {
    /** @type {{ outcome: Trial }} */
    const { outcome } = await post("prime/trial", { ...position, plays }, page);
    const rest =
      outcome === "won"
        ? ""
        : outcome instanceof Object && "leads" in outcome
          ? outcome.leads
          : null;
    if (rest === null) return notice.say(failure(outcome), "bad");
    [made, left] = [plays, rest];
    page.remember({ made: made.join(",") });
    draft.set("");
    draw();
    if (!left)
      notice.say(t("You win! Nothing could stop that.", "正解！相手は止められません。"), "good");
    else if (made.length >= length)
      notice.say(
        t(
          "That keeps the lead, but cards are left. Undo, and try again.",
          "親は取れましたが、手札が残りました。戻してやり直しましょう。",
        ),
        "bad",
      );
    else if (made.length)
      notice.say(t("Nothing can beat that. Go on.", "返されません。続けましょう。"));
    else notice.clear();
  }

  /** @param {string[]} plays */
  const make = (plays) =>
    attempt(plays).catch(
      (error) => page.signal.aborted || notice.say(trouble(error).message, "bad"),
    );
  const mayPlay = () => draft.isWhole && made.length < length;
  const play = () => mayPlay() && make([...made, draft.text]);

  async function answer() {
    const { solution } = await post("prime/answer", { ...position, plays: length }, page);
    notice.say(
      solution
        ? [t("One answer:", "解答例："), runOf({ plays: solution })]
        : t("No win in so many plays was found.", "この手数で勝つ手順は見つかりませんでした。"),
    );
  }

  function draw() {
    /** @type {(caption: string, ...rest: Child[]) => Child} */
    const place = (caption, ...rest) =>
      h("div", { class: "spread" }, h("span", { class: "caption" }, caption), ...rest);
    const top = !made.length && position.field;
    fill(
      cloth,
      h(
        "h2",
        { class: "centred" },
        t(`Win in ${counted(length, "play")}`, `${length}手で上がろう`),
      ),
      place(t("The opponent", "相手の手札"), cardRow(position.opponent)),
      top
        ? place(t("To beat", "場のカード"), cardRow(top), inNumbers(top))
        : place(t("The field is empty", "場は空です")),
      made.length > 0 && place(t("Your plays", "出した手"), runOf({ plays: made })),
    );
    const laid = draft.tokens.length
      ? [
          cardRow(draft.tokens, (token) => (draft.remove(token), draw())),
          h("b", {}, inNumbers(draft.tokens)),
        ]
      : h(
          "span",
          { class: "muted small" },
          t("Tap cards in the order that you want", "出したい順にカードをタップ"),
        );
    const keys = [
      handKeys(left, draft, draw),
      h(
        "div",
        { class: "keys" },
        signKeys(draft, draw),
        eraseKey(() => (draft.remove(), draw())),
        button(t("Play", "出す"), play, {
          kind: "primary",
          disabled: !mayPlay(),
          "data-key": "play",
        }),
      ),
    ];
    fill(
      desk,
      left && [
        h("div", { class: "spread tray" }, laid),
        draft.unnamed ? jokerKeys(draft, draw) : keys,
      ],
    );
  }

  onKeys(page.signal, (key) =>
    key === "Enter" ? Boolean(play()) : typeInto(left, draft, key) && (draw(), true),
  );
  const begun = page.text("made");
  await make([]);
  if (begun) await make(begun.split(","));
  /** @param {Record<string, string>} changes */
  const another = (changes) =>
    (location.hash = address(page.id, {
      plays: `${length}`,
      level,
      seed: freshSeed(),
      ...changes,
    }));
  return h(
    "div",
    { class: "split tool" },
    h(
      "div",
      { class: "stack tight" },
      cloth,
      notice.element,
      desk,
      h(
        "div",
        { class: "row" },
        button(t("Undo", "戻す"), () => make(made.slice(0, -1))),
        button(t("Solution", "答え"), () => notice.attempt(answer)),
      ),
    ),
    panel(
      null,
      button(t("New puzzle", "新しい問題"), () => another({}), { kind: "primary" }),
      choice(
        t("Plays", "手数"),
        [1, 2, 3, 4].map((count) => [count, count]),
        length,
        (count) => another({ plays: `${count}` }),
      ),
      field(
        t("Primes needed", "使う素数のレベル"),
        select(Object.entries(levels()), level, (level) => another({ level })),
      ),
      copyLink(() => linkTo(address(page.id, { ...position, plays: `${length}` }))),
    ),
  );
}

/**
 * Why a play was not made.
 * @param {Trial} outcome
 * @returns {Child}
 */
function failure(outcome) {
  if (typeof outcome === "string" || "leads" in outcome)
    return t("You do not hold those cards.", "そのカードは手札にありません。");
  if ("refused" in outcome) return word(Object.values(outcome.refused)[0], RULINGS);
  if (!outcome.beaten)
    return t("The opponent may be able to beat that.", "その手は返されるおそれがあります。");
  const answer = runOf({ plays: [outcome.beaten] });
  return [
    t("The opponent can beat that, perhaps after a draw:", "相手は（ドロー次第で）こう返せます："),
    answer,
  ];
}
