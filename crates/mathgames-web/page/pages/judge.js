// The referee of a real table of Prime Daifugo.

import { latestOnly, post } from "../lib/api.js";
import { button, field, panel, select, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { cardRow, inNumbers, revolutionBadge } from "./prime/cards.js";
import { CardInput, drawKeypad } from "./prime/keypad.js";
import {
  RULINGS,
  cards,
  factsLine,
  mentalCheck,
  penalties,
  ruling,
  trouble,
  verdictName,
  word,
} from "./prime/words.js";

/** @import { NumberFacts as Facts, PrimeField as Field } from "../api.js" */
/** @import { Page } from "../lib/page.js" */
/** @import { Cause } from "./prime/words.js" */

/**
 * @typedef {object} Judged
 * @property {string} verdict
 * @property {string} play
 * @property {string} value
 * @property {boolean} proved
 * @property {number} penalty
 * @property {Cause} cause
 * @property {Facts | null} number
 * @property {string | null} spelling
 * @property {Field} field
 * @property {Field | null} next_field
 */

const SAMPLE = { play: "KQ=2^5*4A", field: "QK" };

export const help = () =>
  t(
    [
      "Tap in the cards as they lie, or type them. ★ is a joker; for a composite play, add = and the factors.",
      "“Next” makes a sound play the one to beat. Tap “To beat” to set it yourself.",
    ],
    [
      "出されたカードを順にタップするか、文字で入力します。★はジョーカー。合成数出しは = に続けて因数を入れます。",
      "「次へ」を押すと、成立した手が場のカードになります。「場」をタップすれば直接入力できます。",
    ],
  );

/**
 * @param {Page} page
 * @returns {HTMLElement}
 */
export function render(page) {
  const isNew = !page.text("penalty");
  const play = new CardInput(page.text("play", isNew ? SAMPLE.play : ""), "play", judge);
  const top = new CardInput(page.text("field", isNew ? SAMPLE.field : ""), "play", judge);
  let [target, penalty] = [play, page.text("penalty", "all")];
  let revolution = page.text("revolution") === "1";
  /** @type {Field | null} The field after this play, if it stands. */
  let next = null;
  const [cloth, pad] = [h("div", { class: "cloth" }), h("div", { class: "pad" })];
  const [verdict, order] = [h("div", { class: "verdict", role: "status", tabindex: 0 }), h("div")];
  const fresh = latestOnly(page.signal);

  async function judge() {
    page.remember({ play: play.text, field: top.text, revolution: revolution ? 1 : "", penalty });
    if (top.text && top.text !== SAMPLE.field) page.keep(`To beat: ${top.text}`, `場：${top.text}`);
    else page.finish();
    const signal = fresh();
    const isReady = play.text && !play.isUnfinished && !top.isUnfinished;
    next = null;
    draw();
    try {
      if (isReady) {
        const asked = { play: play.text, field: top.text, revolution, penalty };
        /** @type {Judged} */
        const judged = await post("prime/verdict", asked, { signal });
        play.settle(judged.play);
        top.settle(judged.field.top);
        next = judged.next_field;
        fill(verdict, announce(judged));
      } else {
        fill(verdict, ruling("plain", t("Tap in the cards", "カードを入力")));
        if (!top.text || top.isUnfinished) return;
        /** @type {Judged} */
        const alone = await post("prime/verdict", { play: top.text }, { signal });
        top.settle(alone.play);
      }
    } catch (error) {
      if (signal.aborted) return;
      const { key, message } = trouble(error);
      (key === "field" || !isReady ? top : play).settle(null);
      fill(verdict, ruling("plain", t("No ruling", "判定できません"), message));
    }
    draw();
  }

  /** @param {Field} after */
  function moveOn(after) {
    [target, revolution] = [play, after.revolution];
    top.draft.set(after.top ?? "");
    play.draft.set("");
    top.tapped();
    play.tapped();
    drawOrder();
  }

  /**
   * A part of the cloth, which takes the keypad when it is pressed.
   * @param {CardInput} line
   * @param {string} name
   * @param {import("../lib/dom.js").Child[]} content
   */
  const place = (line, name, ...content) =>
    h(
      "button",
      {
        class: `place ${name}`,
        "aria-pressed": target === line,
        "data-key": name,
        on: { click: () => ((target = line), draw()) },
      },
      ...content,
    );

  function draw() {
    const [laid, beaten, after] = [play.draft.tokens, top.draft.tokens, next];
    const toBeat = beaten.length
      ? cardRow(beaten)
      : h("span", { class: "caption" }, t("empty", "なし"));
    fill(
      cloth,
      place(
        top,
        "to-beat",
        h("b", { class: "caption" }, t("To beat", "場")),
        toBeat,
        revolution && revolutionBadge(),
      ),
      place(
        play,
        "laid spread",
        laid.length
          ? cardRow(laid)
          : h("span", { class: "caption" }, t("The play", "出されたカード")),
      ),
    );
    const onward = button(t("Next", "次へ"), () => after && moveOn(after), {
      kind: "primary",
      disabled: !after,
      "data-key": "next",
    });
    drawKeypad(pad, target, onward);
  }

  function drawOrder() {
    const label = t("Revolution: smaller numbers are stronger", "革命中（小さい数ほど強い）");
    fill(
      order,
      toggle(label, revolution, (on) => ((revolution = on), judge())),
    );
  }

  drawOrder();
  void judge();
  return h(
    "div",
    { class: "judge tool" },
    h("div", { class: "stack tight" }, cloth, verdict),
    pad,
    panel(
      t("Typing and rules", "文字入力とルール"),
      h(
        "div",
        { class: "row fields" },
        field(t("The play", "出されたカード"), play.element),
        field(t("The play to beat", "場のカード"), top.element),
      ),
      order,
      field(
        t("A foul draws", "反則で引く枚数"),
        select(penalties(), penalty, (chosen) => ((penalty = chosen), judge())),
      ),
      h(
        "div",
        {},
        button(t("Clear the field", "場を流す"), () => moveOn({ top: null, revolution })),
      ),
    ),
  );
}

/**
 * @param {Judged} judged
 * @returns {HTMLElement}
 */
function announce({ verdict, play, proved, penalty, cause, number, spelling, next_field }) {
  const title = verdictName(verdict);
  if (number) {
    const isBare = cause instanceof Object && "not_prime" in cause;
    const why = isBare ? mentalCheck(number) : word(cause, RULINGS);
    return ruling(
      "bad",
      t(`${title}: draw ${cards(penalty)}`, `${title}：${cards(penalty)}引く`),
      factsLine(number),
      why,
    );
  }
  const instead =
    spelling &&
    t(
      [cardRow(spelling), " spells it in as many as the field has."],
      [cardRow(spelling), " なら、同じ数を場と同じ枚数で出せます。"],
    );
  if (!next_field) return ruling("bad", title, word(cause, RULINGS), instead);
  /** @type {Record<string, string | undefined>} */
  const effects = {
    cut: t(
      "The field is cleared, and the same player leads.",
      "場が流れ、同じ人がもう一度出します。",
    ),
    revolution: next_field.revolution
      ? t("Smaller numbers are now the stronger.", "これからは小さい数ほど強くなります。")
      : t("Greater numbers are the stronger again.", "大きい数ほど強い状態に戻ります。"),
  };
  const doubt =
    !proved &&
    t(
      "By the Baillie-PSW test, which no known composite passes.",
      "Baillie-PSW 判定法によります（反例は知られていません）。",
    );
  return ruling("good", title, inNumbers(play), effects[verdict], doubt);
}
