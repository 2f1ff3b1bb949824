// The server's rulings and refusals, in the reader's language.

import { Refusal, explain } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";

/** @import { NumberFacts as Facts } from "../../api.js" */
/** @import { Child } from "../../lib/dom.js" */

/** @typedef {string | Record<string, unknown>} Cause A name, alone or with its data. */
/** @typedef {Record<string, ((data: never) => string) | undefined>} Wordings */

/**
 * @param {Cause} cause
 * @param {Wordings} wordings
 * @returns {string | undefined}
 */
export function word(cause, wordings) {
  const [name, data] = typeof cause === "string" ? [cause] : Object.entries(cause)[0];
  return wordings[name]?.(/** @type {never} */ (data));
}

/**
 * @param {number} count
 * @returns {string}
 */
export function cards(count) {
  return t(counted(count, "card"), `${count}枚`);
}

/**
 * @param {string} verdict
 * @returns {string}
 */
export function verdictName(verdict) {
  /** @type {Record<string, string>} */
  const names = {
    prime: t("Prime", "素数"),
    composite: t("Composite play", "合成数出し"),
    cut: t("Cut", "場流し"),
    revolution: t("Revolution", "革命"),
    foul: t("Foul", "反則"),
    illegal: t("Cannot be played", "出せません"),
  };
  return names[verdict] ?? verdict;
}

/**
 * `97 is prime`, or `123 = 3 × 41`.
 * @param {Facts} facts
 * @returns {HTMLElement}
 */
export function factsLine({ value, prime, proved, factors, unfactored }) {
  const parts = [...factors, ...unfactored];
  const powers = [...new Set(parts)].map((base, index) => {
    const times = parts.filter((part) => part === base).length;
    return [index > 0 && " × ", base, times > 1 && h("sup", {}, times)];
  });
  /** @type {Child} */
  let rest = [" = ", ...powers];
  if (parts.length < 2) rest = t(" is not prime", " は素数ではない");
  if (prime) rest = proved ? t(" is prime", " は素数") : t(" is a probable prime", " は確率的素数");
  return h("span", { class: "numbers" }, value, rest);
}

/**
 * How a player could have seen that a number is not prime.
 * @param {Facts} facts
 * @returns {string | undefined}
 */
export function mentalCheck({ check, factors }) {
  if (!check) {
    const isShort = factors.length > 1 && ["7", "13"].includes(factors[0]);
    const words = t(
      "Below 1001, just try dividing by 7 and 13.",
      "3桁までの数の1001チェックは、7と13でそのまま割ります。",
    );
    return isShort ? words : undefined;
  }
  const { divisor, result } = check;
  if (divisor === 2) return t("It is even.", "偶数です。");
  if (divisor === 5) return t("It ends in 5.", "一の位が5です。");
  const sums = new Map([
    [3, t("Its digits add up to", "各桁の和")],
    [11, t("Its digits, added and subtracted in turn, give", "各桁を交互に足し引きした値")],
  ]);
  const sum =
    sums.get(divisor) ??
    t(
      "The 1001 test: its groups of three digits, added and subtracted in turn, give",
      "1001チェック：3桁ずつ交互に足し引きした値",
    );
  return t(
    `${sum} ${result}, a multiple of ${divisor}.`,
    `${sum}が ${result} で、${divisor}の倍数です。`,
  );
}

/** Why a play is a foul, or cannot be made. */
export const RULINGS = {
  /** @param {string} value */
  not_prime: (value) => t(`${value} is not prime.`, `${value} は素数ではありません。`),
  /** @param {string} base */
  base_not_prime: (base) =>
    t(`The factor ${base} is not prime.`, `因数の ${base} が素数ではありません。`),
  /** @param {string | null} product */
  wrong_product: (product) =>
    product
      ? t(`The factors make ${product}.`, `因数の積は ${product} になります。`)
      : t("The factors make a far larger number.", "因数の積がはるかに大きくなります。"),
  /** @param {{ field: number, played: number }} sizes */
  wrong_size: ({ field, played }) =>
    t(
      `The field has ${cards(field)}, and this play has ${played}.`,
      `場は${field}枚ですが、${played}枚出しています。`,
    ),
  /** @param {string} value */
  not_greater: (value) =>
    t(`It must be greater than ${value}.`, `${value} より大きい数が必要です。`),
  /** @param {string} value */
  not_smaller: (value) =>
    t(
      `In revolution it must be smaller than ${value}.`,
      `革命中は ${value} より小さい数が必要です。`,
    ),
  leading_zero: () => t("No number may begin with 0.", "0で始まる数は作れません。"),
  trivial_factor: () =>
    t("1 may be neither a factor nor an exponent.", "1は因数にも指数にも使えません。"),
  no_product: () => t("The factors need a × or a ^.", "因数には × か ^ が必要です。"),
  announced_joker: () =>
    t("A lone joker stands for no number.", "1枚で出すジョーカーには値を付けられません。"),
};

/** Why a position cannot be. */
const POSITIONS = {
  /** @param {string} extra */
  too_many: (extra) =>
    t(
      `The packs do not have so many cards: ${extra} too many.`,
      `カードの枚数が合いません（${extra} が多すぎます）。`,
    ),
  /** @param {number} most */
  opponent_cards: (most) =>
    t(`The opponent can hold 1 to ${most} cards.`, `相手の枚数は1〜${most}枚にしてください。`),
  /** @param {number} held */
  opponent_known: (held) =>
    t(
      `More of the opponent's cards are given than the ${held} that they hold.`,
      `相手のカードが、相手の枚数（${held}枚）より多く入力されています。`,
    ),
};

/** Why some text cannot be read. */
export const MISREADINGS = {
  /** @param {string} letter */
  not_a_card: (letter) =>
    t(
      `“${letter}” is not a card. The cards are A, 2 to 9, T, J, Q and K, and X is a joker.`,
      `「${letter}」というカードはありません。A、2〜9、T、J、Q、K と X（ジョーカー）が使えます。`,
    ),
  zero: () =>
    t(
      "0 is not a card. Write a ten as T, or set the cards apart: 10,3.",
      "0というカードはありません。10は T と書くか、10,3 のように区切ってください。",
    ),
  joker_values: () =>
    t(
      "Each joker needs its value, as in TX9|X=0. Multiply with *.",
      "ジョーカーには TX9|X=0 のように値を付けます。かけ算は * です。",
    ),
  expected: () =>
    t(
      "Write a play as 2Q9, KQ=2^5*4A or TX9|X=0.",
      "2Q9、KQ=2^5*4A、TX9|X=0 のように書いてください。",
    ),
  too_many: POSITIONS.too_many,
  ruled_out: () => t("That play cannot lie on the field.", "その手は場に残りません。"),
  /** @param {Cause} cause */
  position: (cause) => word(cause, POSITIONS) ?? "",
  not_text: () =>
    t(
      "This is not plain text: it holds control characters.",
      "制御文字が含まれているため、テキストとして読めません。",
    ),
  no_game: () =>
    t(
      "There is no game here. A record starts with a line for each hand, as in Ann:(7899T4J395A).",
      "対局が見つかりません。数譜は「花子:(7899T4J395A)」のような初期手札の行から始めます。",
    ),
};

/**
 * A failed request in words, with the key of the request that was at fault, if one was.
 * @param {unknown} error
 * @returns {{ key?: string, message: string }}
 */
export function trouble(error) {
  const { key, cause } = /** @type {{ key?: string, cause?: Cause }} */ (
    (error instanceof Refusal && error.detail) || {}
  );
  /** @type {Record<string, string | undefined>} */
  const places = {
    field: t("To beat: ", "場："),
    seen: t("Seen: ", "見えたカード："),
    opponent: t("The opponent: ", "相手の手札："),
  };
  const message = (cause && word(cause, MISREADINGS)) || explain(error);
  return { key, message: (places[key ?? ""] ?? "") + message };
}

/**
 * A ruling, large enough to read across a table.
 * @param {"good" | "bad" | "plain"} tone
 * @param {string} title
 * @param {Child[]} lines
 * @returns {HTMLElement}
 */
export function ruling(tone, title, ...lines) {
  const mark = h(
    "span",
    { class: "mark", "aria-hidden": true },
    { good: "✓", bad: "✕", plain: "…" }[tone],
  );
  const text = lines.map((line) => line && h("p", {}, line));
  return h(
    "div",
    { class: "ruling", "data-tone": tone },
    mark,
    h("div", {}, h("h2", {}, title), text),
  );
}

/** @returns {[string, string][]} The choices of how many cards a foul draws. */
export function penalties() {
  return [
    ["all", t("All cards used", "出した枚数すべて")],
    ["field", t("Cards on the field", "場に出した枚数")],
    ["one", t("One card", "1枚")],
  ];
}

/** @returns {[string, string][]} */
export function presets() {
  return [
    ["tournament", t("Tournament", "大会")],
    ["casual", t("Casual", "カジュアル")],
  ];
}

/** @returns {Record<string, string>} The bots, from the weakest. */
export function levels() {
  return {
    beginner: t("Beginner", "初心者"),
    amateur: t("Amateur", "中級者"),
    expert: t("Expert", "上級者"),
    master: t("Master", "達人"),
    perfect: t("Perfect", "完璧"),
  };
}
