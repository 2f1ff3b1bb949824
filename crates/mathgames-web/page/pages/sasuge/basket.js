// Word Basket: shiritori in which your cards say how each word must end.

import { get, latestOnly } from "../../lib/api.js";
import { button, form, input, submit } from "../../lib/controls.js";
import { fill, h, isComposing } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";

/** @import { BasketShown as Shown, BasketView as View } from "../../api.js" */
/** @import { Context, Stage } from "./types.js" */

/** @typedef {string | Record<string, string | number>} Cause A name, perhaps with a value. */
/** @typedef {string | { wrong?: { word: string, fault: Cause } }} Event */

/**
 * @param {Context} context
 * @param {View} view
 * @returns {Stage<View, Event>}
 */
export function open({ table, signal }, view) {
  const [dealt, lang] = [view.hand.length, view.language === "japanese" ? "ja" : "en"];
  const [basket, hand] = [h("div", { class: "basket" }), h("div", { class: "hand" })];
  const [tools, reading] = [h("div", { class: "tools" }), h("output", { lang })];
  const label = t("Your word", "ことば");
  const word = input({
    lang,
    "aria-label": label,
    enterkeyhint: "send",
    autocorrect: "off",
    maxlength: 60,
  });
  word.placeholder = lang === "ja" ? t("kana or romaji", "かな・ローマ字") : t("a word", "英単語");
  const latest = latestOnly(signal);
  /** @type {number[]} Places in the hand, in the order of choosing. */
  let chosen = [];

  /** The call or the draw without which the hand cannot be cleared. */
  const duty = () => (view.may_draw ? "draw" : view.may_reach ? "reach" : undefined);

  async function play() {
    const typed = word.value.trim();
    if (!typed) return;
    const card = chosen.length === 1 && !/\s/.test(typed) ? view.hand[chosen[0]].card : "";
    const action = /^[-ー−－]/.test(typed) ? `reset ${typed.slice(1)}` : `play ${card} ${typed}`;
    word.value = "";
    void read();
    if (!(await table.act(action))) word.value ||= typed;
  }

  /** Shows how the referee reads what is typed. Half a kana of romaji leaves the last reading. */
  async function read() {
    const [text, options] = [word.value.trim().split(/\s/).at(-1), { signal: latest() }];
    if (!text) return fill(reading);
    /** @type {{ word: string | null, length: number } | null} */
    const found = await get("words/reading", { language: view.language, text }, options).catch(
      () => null,
    );
    if (!found?.word) return;
    const length = t(counted(found.length, "letter"), `${found.length}文字`);
    fill(reading, h("b", {}, found.word), ` · ${length}`);
  }

  // A space is heard as input, not as a key, since that is all that an IME or a phone tells.
  word.addEventListener("input", (event) => {
    if (isComposing(event) || !/^\s+$/.test(word.value)) return void read();
    word.value = "";
    const action = duty();
    if (action) void table.act(action);
  });

  /** @type {(shown: Shown, at: number) => HTMLElement} */
  function held(shown, at) {
    const pick = () => {
      chosen = chosen.includes(at) ? chosen.filter((other) => other !== at) : [...chosen, at];
      draw();
    };
    const asks = shown.letters.length ? t("ends in", "おわり") : t("length", "文字数");
    const state = { "aria-pressed": chosen.includes(at), "data-key": `card-${at}` };
    return button(face(shown, asks), pick, { class: "word-card", ...state });
  }

  function draw() {
    const { last_word, shortest, reach } = view;
    const notes = [
      last_word && h("b", { lang }, `${last_word} →`),
      h("span", {}, t(`${shortest} letters or more`, `${shortest}文字以上`)),
      reach && h("span", { class: "badge" }, t("Reach!", "リーチ！")),
    ];
    const top = h("div", { class: "word-card" }, face(view.basket, t("starts", "はじめ")));
    fill(basket, h("p", {}, notes), top);
    fill(hand, view.hand.map(held));
    const [action, cards] = [duty(), chosen.map((at) => view.hand[at].card)];
    const call = action === "draw" ? t("Draw a card", "1枚引く") : t("Call reach!", "リーチ宣言！");
    const swap = cards.length
      ? t(
          `Swap ${cards.length} for ${cards.length + 1}`,
          `${cards.length}枚捨てて${cards.length + 1}枚引く`,
        )
      : t("Stuck? Tap cards to swap", "困ったらカードを選んで交換");
    fill(
      tools,
      action && button(call, () => table.act(action), { class: "button primary duty" }),
      button(swap, () => table.act(`reset ${cards.join(" ")}`), {
        disabled: !cards.length,
        "data-key": "swap",
      }),
    );
  }

  const entry = form("entry", play, word, submit(t("Play", "出す")));
  requestAnimationFrame(() => word.focus({ preventScroll: true }));
  return {
    isPlanned: true,
    content: [h("div", { class: "saying" }, basket, entry), reading, hand, tools],
    how: t(
      `Type ${lang === "ja" ? "a Japanese noun" : "a word"} that starts with the basket's letter and fits one of your cards. ${lang === "ja" ? "Names, verbs and adjectives" : "Names and abbreviations"} are out. With one card left, call reach.`,
      `かごの文字で始まり、手札のどれかに合う${lang === "ja" ? "名詞" : "英単語"}を入力します（${lang === "ja" ? "人名・地名、動詞、形容詞" : "固有名詞、略語"}は不可）。残り1枚になったらリーチを宣言。`,
    ),
    keys: t(
      "Enter plays the word. Space calls reach, or draws. A card's name before the word chooses that card, and “-” before cards' names swaps them.",
      "Enter で出す、スペースでリーチ（または1枚引く）。「か すいか」でカードを指定、「-か」で交換。",
    ),
    progress: ({ hand }) => [Math.max(0, dealt - hand.length), Math.max(dealt, hand.length)],
    draw(next) {
      [view, chosen] = [next, []];
      draw();
      if (document.activeElement === document.body) word.focus({ preventScroll: true });
    },
  };
}

/**
 * @param {Shown} shown
 * @param {string} asks
 */
function face({ card, romaji, letters }, asks) {
  const under = letters.length > 1 ? letters.join("") : romaji === card ? "" : romaji;
  const look = { "data-long": card.length > 1 };
  return [h("small", {}, asks), h("b", look, card), h("small", {}, under)];
}

/**
 * @param {Cause} cause
 * @returns {[string, (string | number)?]}
 */
function parts(cause) {
  return typeof cause === "string" ? [cause] : Object.entries(cause)[0];
}

/** @param {Event} event */
export function mistake(event) {
  if (event === "forgot_reach")
    return t("You went out without calling reach: draw two.", "リーチを忘れました。2枚引きます。");
  if (typeof event === "string" || !event.wrong) return undefined;
  const [name, value] = parts(event.wrong.fault);
  const fault = {
    start: t(`does not start with ${value}`, `「${value}」で始まりません`),
    ends_in_n: t("ends in ん", "「ん」で終わります"),
    short: t(`has fewer than ${value} letters`, `${value}文字に足りません`),
    card: t(`does not fit the card ${value}`, `「${value}」のカードに合いません`),
    no_card: t("fits none of your cards", "どの手札にも合いません"),
    unlisted: t("is not in the word list", "辞書にありません"),
  }[name];
  return t(
    `“${event.wrong.word}” ${fault}: draw one.`,
    `「${event.wrong.word}」は${fault}。1枚引きます。`,
  );
}

/** @param {Cause} cause */
export function refusal(cause) {
  const [name, value] = parts(cause);
  return {
    not_a_word:
      value === "japanese"
        ? t(
            "Write one word in kana or romaji, with no kanji.",
            "漢字にせず、かなかローマ字で入力してください。",
          )
        : t("Write one word in the letters a to z.", "a〜z の英単語を入力してください。"),
    not_in_hand: t(`You have no ${value}.`, `「${value}」は手札にありません。`),
    special_last: t(
      "Your last card must be a letter: draw one.",
      "最後の1枚は文字カードです。1枚引きましょう。",
    ),
    reach_too_soon: t("Call reach with one card left.", "リーチは残り1枚のときです。"),
    reach_again: t("You have called reach already.", "もうリーチしています。"),
    length_on_top: t(
      "The last card that you choose must be a letter or a row.",
      "最後に選ぶのは文字か行のカードにしてください。",
    ),
    no_draw: t("You may draw only with no letter in hand.", "文字カードがあるときは引けません。"),
  }[name];
}
