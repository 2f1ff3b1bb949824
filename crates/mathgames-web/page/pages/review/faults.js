// Why a line of a record cannot be true, in Japanese. The route gives the English.

import { MISREADINGS, RULINGS, word } from "../prime/words.js";

/** @import { Cause } from "../prime/words.js" */

const REFUSALS = {
  illegal: (/** @type {Cause} */ cause) => word(cause, RULINGS) ?? "",
  not_held: (/** @type {string} */ cards) => `手札に ${cards} がありません。`,
  too_large: (/** @type {number} */ most) => `一度に出せるのは${most}枚までです。`,
  no_composites: () => "この対局では合成数出しはできません。",
  empty_stock: () => "山札がありません。",
  lone_king: () => "K の1枚出しに対してはドローできません。",
  must_discard: (/** @type {number} */ count) => `先に捨てるカードを${count}枚選びます。`,
};

const FAULTS = {
  unreadable: (/** @type {Cause} */ cause) =>
    cause instanceof Object && ("expected" in cause || "too_many" in cause)
      ? "「名前:D(5)2Q9」のように、1行に1手ずつ書いてください。"
      : (word(cause, MISREADINGS) ?? ""),
  second_hand: (/** @type {string} */ name) => `${name} の初期手札が2回あります。`,
  alone: () => "初期手札と、2人以上の対局者が必要です。",
  whose: (/** @type {string[]} */ [one, other]) =>
    `この手札が ${one} と ${other} のどちらのものか分かりません。「${one}:(…)」のように名前を書いてください。`,
  untold: () => "「?」が使えるのは、初期手札が書かれていない人のカードだけです。",
  stranger: (/** @type {string} */ name) => `${name} の初期手札がありません。`,
  uneven: (/** @type {number[]} */ sizes) =>
    `初期手札の枚数が違います（${sizes.join("枚と")}枚）。`,
  no_deal: () => "この人数と枚数では配れません。",
  too_many: (/** @type {string} */ cards) => `${cards} がトランプの枚数より多くあります。`,
  over: () => "対局はもう終わっています。",
  out_of_turn: (/** @type {string} */ name) => `${name} の手番です。`,
  late_hand: () => "対局の途中に初期手札があります。",
  illegal: (/** @type {[string, Cause]} */ [, cause]) =>
    word(cause, REFUSALS) ?? "ここではその手は打てません。",
  not_in_stock: (/** @type {string} */ cards) => `ここで山札から ${cards} は引けません。`,
  no_revolution: () => "[R] が付いていますが、革命中ではありません。",
  no_win: (/** @type {number} */ left) => `# が付いていますが、手札が${left}枚残っています。`,
  no_penalty: (/** @type {[string, Cause]} */ [play, foul]) =>
    `${play} は反則ですが、ペナルティが書かれていません。${word(foul, RULINGS) ?? ""}`,
  wrong_penalty: (/** @type {number[]} */ [due, drawn]) =>
    `ペナルティは${drawn}枚ではなく${due}枚です。`,
  no_foul: (/** @type {string} */ play) => `${play} は反則ではありません。`,
  wrong_mark: (/** @type {string[]} */ [mark, play]) => `${play} に ${mark} は付きません。`,
};

/**
 * @param {Cause} cause
 * @returns {string}
 */
export function inJapanese(cause) {
  return word(cause, FAULTS) ?? "";
}
