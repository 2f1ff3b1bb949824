// Prime Chinchiro, against bots or between devices.

import { post } from "../lib/api.js";
import { button, toggle } from "../lib/controls.js";
import { fill, h, onKeys } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { gamePage } from "../lib/room.js";
import { HeadCount } from "../lib/room/head-count.js";
import { diceRow, die } from "./prime/dice.js";
import { RULINGS, factsLine, word } from "./prime/words.js";

/**
 * @import {
 *   ChinchiroEvent as Event, ChinchiroFate as Fate, ChinchiroView as View
 * } from "../api.js"
 */
/** @import { Child } from "../lib/dom.js" */
/** @import { Board, Options } from "../lib/room.js" */

/** @typedef {import("../lib/room/table.js").Table<unknown, View, Event>} Table */

const FATES = {
  /** @param {string} number */
  declared: (number) => t(`called ${number}`, `${number} を宣言`),
  /** @param {number} prime */
  overlooked: (prime) => t(`overlooked ${prime}`, `${prime} を見逃し`),
  bust: () => t("went bust", "役なし"),
};

export const help = () =>
  t(
    [
      "Tap the dice in order to call a three-digit prime, or throw again, up to three throws in all.",
      "Throwing again when some order was prime loses on the spot.",
      "Calls are judged at the end: the greatest prime wins, and a composite loses.",
    ],
    [
      "サイコロを順にタップして3桁の素数を宣言するか、振り直します。振れるのは3回までです。",
      "素数を作れたのに振り直すと、その場で負けです。",
      "宣言は最後にまとめて判定します。最大の素数が勝ちで、合成数は負けです。",
    ],
  );

/** @type {import("../lib/page.js").PageModule["render"]} */
export const render = (page) =>
  gamePage(page, {
    game: "prime-chinchiro",
    sharing: "open",
    options,
    bots: {
      beginner: t("Beginner", "初心者"),
      amateur: t("Amateur", "中級者"),
      perfect: t("Perfect", "完璧"),
    },
    board,
  });

/** @returns {Options} */
function options() {
  const rules = { players: 3, leading_zero: false };
  const sizes = [1, 2, 3, 4, 5, 6, 8, 12];
  const players = new HeadCount(sizes, rules.players, (size) => (rules.players = size));
  const controls = [
    h(
      "div",
      { class: "showcase" },
      [..."317"].map((digit) => die(digit)),
    ),
    players.element,
    toggle(
      t("A call may start with 0", "0から始まる宣言を認める"),
      false,
      (on) => (rules.leading_zero = on),
    ),
  ];
  return { controls, players, rules: () => rules };
}

/**
 * @param {Table} table
 * @returns {Board<Event>}
 */
function board(table) {
  const [prompt, bowl] = [
    h("b", { class: "centred", role: "status" }),
    h("div", { class: "bowl" }),
  ];
  const [cloth, controls] = [
    h("div", { class: "cloth" }, prompt, bowl),
    h("div", { class: "stack tight" }),
  ];
  /** @type {number[]} The dice that have been picked, in order. */
  let picked = [];
  let isJudged = false;
  const dice = () => [...(table.view.dice ?? "")];
  const call = () => picked.map((index) => dice()[index]).join("");

  /** @param {number} index */
  function pick(index) {
    picked = picked.includes(index)
      ? picked.filter((other) => other !== index)
      : [...picked, index];
    table.notice.clear();
    draw(false);
  }

  /** @param {boolean} isNewThrow */
  function draw(isNewThrow) {
    const { throws, max_throws: most } = table.view;
    const name = table.name(table.acting[0]);
    const whose =
      table.mayAct && !table.isShared
        ? t("Your throw", "あなたの番")
        : t(`${name} throws`, `${name} の番`);
    fill(prompt, whose, t(`: ${throws} of ${most}`, `（${throws}投目／${most}）`));
    const thrown = dice().map((digit, index) =>
      die(
        digit,
        table.mayAct
          ? {
              press: () => pick(index),
              "aria-pressed": picked.includes(index),
              "data-key": `die-${index}`,
            }
          : {},
      ),
    );
    fill(bowl, h("span", { class: isNewThrow ? "dice thrown" : "dice" }, thrown));
    const decline =
      throws < most
        ? [t("Throw again", "振り直す"), "again"]
        : [t("Give up", "あきらめる"), "give up"];
    const moves = [
      button(decline[0], () => table.act(decline[1]), { "data-key": "decline" }),
      button(t(`Call ${call()}`, `${call()} 宣言`), () => table.act(call()), {
        kind: "primary",
        disabled: picked.length < 3,
        "data-key": "call",
      }),
    ];
    fill(
      controls,
      table.mayAct && [
        h("div", { class: "tray" }, diceRow(call())),
        h("div", { class: "moves" }, moves),
      ],
    );
  }

  /** @param {Event[]} news */
  function update(news) {
    const isNewThrow = news.some((event) => "threw" in event);
    if (isNewThrow) picked = [];
    if (!table.winners) return draw(isNewThrow);
    if (isJudged) return;
    isJudged = true;
    fill(controls);
    fill(
      cloth,
      h(
        "ol",
        { class: "plain-list showdown" },
        table.view.fates.map((fate, seat) => showdown(table, fate, seat)),
      ),
    );
  }

  onKeys(table.signal, (key) => {
    if (!table.mayAct) return false;
    const free = dice().findIndex((digit, index) => digit === key && !picked.includes(index));
    const index = key === "Backspace" ? picked.at(-1) : free;
    if (key === "Enter" && picked.length === 3) void table.act(call());
    else if (index !== undefined && index >= 0) pick(index);
    else return false;
    return true;
  });

  return {
    element: h("div", { class: "stack tight tool" }, cloth, controls, table.notice.element),
    update,
    tell: (event) => tell(table.name(Object.values(event)[0].seat), event),
    standing: (seat) => word(table.view.fates[seat] ?? "", FATES) ?? "…",
    refusal: (cause) => word(cause, RULINGS),
  };
}

/**
 * How a seat fared, with the factors of a call that was not prime.
 * @param {Table} table
 * @param {Fate} fate
 * @param {number} seat
 * @returns {HTMLElement}
 */
function showdown(table, fate, seat) {
  const number = fate instanceof Object && "declared" in fate ? fate.declared : "";
  const why = h("div", {}, word(fate, FATES));
  const hasWon = table.winners?.includes(seat);
  if (number)
    post("prime/number", { value: number }, table).then(
      (facts) => fill(why, factsLine(facts)),
      () => {},
    );
  const name = h("b", {}, hasWon && "★ ", table.name(seat));
  return h(
    "li",
    { class: hasWon ? "won" : "", style: { "--place": seat } },
    diceRow(number),
    h("div", {}, name, why),
  );
}

/**
 * @param {string} name
 * @param {Event} event
 * @returns {Child}
 */
function tell(name, event) {
  if ("ended" in event) {
    const fate = word(event.ended.fate, FATES);
    return t(`${name} ${fate}.`, `${name}：${fate}`);
  }
  if ("threw" in event)
    return t(`${name} threw `, `${name} の出目：`) + [...event.threw.dice].join(" ");
  const { number, prime } = event.judged;
  return prime
    ? t(`${name}: ${number} is prime.`, `${name} の ${number} は素数。`)
    : t(`${name}: ${number} is not prime.`, `${name} の ${number} は素数ではない。`);
}
