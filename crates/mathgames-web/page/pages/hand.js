// What a hand of Prime Daifugo can do.

import { Complaint, latestOnly, post } from "../lib/api.js";
import { Notice, field, input, panel, select, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { strongest, waysOut } from "./hand/findings.js";
import { cardRow } from "./prime/cards.js";
import { CardInput, drawKeypad } from "./prime/keypad.js";
import { known, knownChoice } from "./prime/known.js";
import { cards, trouble } from "./prime/words.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Best } from "./hand/findings.js" */

const SAMPLE = "24579JJQK";
/** A search is dear, so none starts while the reader is still tapping. */
const PAUSE_MILLISECONDS = 300;

export const help = () =>
  t(
    [
      "Tap in a hand, or type it; tap a card to take it out. Open a number of cards to see more plays of that size.",
      "A way out empties the hand if every step keeps the lead. It is forced if no opponent can stop it, whatever they draw. Give their cards, or those that a foul showed, to find more wins.",
    ],
    [
      "手札をタップか文字で入力します。カードをタップすると外せます。枚数の行を開くと、ほかの手も見られます。",
      "上がり方は、親を取り続けて手札を出し切る手順です。相手がどうしても止められなければ「必勝」です。相手の手札や、反則で見えたカードを入れると、さらに詳しく読みます。",
    ],
  );

/**
 * @param {Page} page
 * @returns {HTMLElement}
 */
export function render(page) {
  const hand = new CardInput(page.text("hand", page.text("packs") ? "" : SAMPLE), "hand", analyse);
  /** @type {(name: string, attributes: object) => HTMLInputElement} */
  const setting = (name, attributes) =>
    input({ value: page.text(name), on: { input: analyse }, ...attributes });
  const top = setting("field", { placeholder: t("empty", "なし"), size: 9 });
  const seen = setting("seen", { placeholder: t("none", "なし"), size: 9 });
  const opponent = setting("opponent", { inputmode: "numeric", placeholder: "11", size: 4 });
  const held = setting("held", { placeholder: t("none", "なし"), size: 9 });
  const largest = setting("max", { inputmode: "numeric", placeholder: t("any", "なし"), size: 4 });
  let isBare = page.text("composites") === "0";
  let [revolution, packs] = [page.text("revolution") === "1", page.integer("packs", 1)];
  const [cloth, pad, notice] = [h("div", { class: "cloth" }), h("div"), new Notice()];
  const [primes, ways] = [h("div", { class: "primes" }), h("div", { class: "ways" })];
  const fresh = latestOnly(page.signal);

  function draw() {
    const { draft, tapped } = hand;
    const row = cardRow(draft.tokens, (token) => (draft.remove(token), tapped()));
    fill(
      cloth,
      h(
        "div",
        { class: "spread" },
        row,
        h("span", { class: "caption" }, cards(draft.tokens.length)),
      ),
    );
    drawKeypad(pad, hand, null);
  }

  async function analyse() {
    const position = { hand: hand.text, field: top.value, revolution };
    page.remember({
      ...position,
      revolution: revolution ? 1 : "",
      seen: seen.value,
      opponent: opponent.value,
      held: held.value,
      max: largest.value,
      composites: isBare ? 0 : "",
      packs,
    });
    if (hand.text && hand.text !== SAMPLE) page.keep(hand.text, hand.text);
    else page.finish();
    const signal = fresh();
    notice.clear();
    draw();
    if (!hand.text) return [primes, ways].forEach((part) => fill(part, "—"));
    const waiting = new Set([primes, ways]);
    waiting.forEach((part) => (part.ariaBusy = "true"));
    /** @type {(part: HTMLDivElement, content: import("../lib/dom.js").Child) => void} */
    const show = (part, content) => {
      fill(part, content);
      part.ariaBusy = "false";
      waiting.delete(part);
    };
    try {
      /** @type {Best} */
      const best = await post("prime/best", { ...position, known: known() }, { signal });
      hand.settle(best.hand);
      draw();
      show(primes, strongest(best, { ...position, known: known() }, signal));
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
      const ending = {
        ...position,
        seen: seen.value,
        packs,
        opponent_cards: cardCount(opponent),
        opponent_known: held.value,
        max_size: cardCount(largest) || null,
        no_composites: isBare,
        known: known(),
      };
      show(ways, waysOut(await post("prime/finishes", ending, { signal })));
    } catch (error) {
      if (signal.aborted) return;
      notice.say(trouble(error).message, "bad");
      waiting.forEach((part) => show(part, "—"));
    }
  }

  const counts = Array.from(
    { length: 8 },
    (_, index) => /** @type {[number, string]} */ ([index + 1, `${index + 1}`]),
  );
  const settings = h(
    "details",
    {
      class: "more",
      open:
        [top, seen, opponent, held, largest].some(({ value }) => value) ||
        revolution ||
        isBare ||
        packs > 1,
    },
    h("summary", {}, t("The field and the opponent", "場と相手の状況")),
    h(
      "div",
      { class: "row fields" },
      field(t("The play to beat", "場のカード"), top),
      field(t("Cards seen", "見えたカード"), seen),
      field(t("Opponent's cards", "相手の枚数"), opponent),
      field(t("Known among them", "相手の見えている手札"), held),
      field(t("Most cards in a play", "枚数制限"), largest),
      field(
        t("Packs", "トランプの組数"),
        select(counts, packs, (count) => ((packs = count), analyse())),
      ),
      toggle(t("Revolution", "革命中"), revolution, (on) => ((revolution = on), analyse())),
      toggle(t("No composite plays", "合成数出しなし"), isBare, (on) => ((isBare = on), analyse())),
    ),
  );
  void analyse();
  return h(
    "div",
    { class: "stack tool" },
    cloth,
    h(
      "div",
      { class: "split aside-first" },
      h(
        "div",
        { class: "stack tight" },
        pad,
        field(t("Or type the hand", "文字で入力"), hand.element),
        notice.element,
        settings,
        knownChoice(page.signal, analyse),
      ),
      h(
        "div",
        { class: "findings" },
        panel(t("Strongest primes", "最強の素数"), primes),
        panel(t("Ways to go out", "上がり方"), ways),
      ),
    ),
  );
}

/**
 * @param {HTMLInputElement} line
 * @returns {number | null}
 */
function cardCount({ value }) {
  const digits = value.normalize("NFKC").trim();
  if (/^\d{0,3}$/.test(digits)) return digits ? Number(digits) : null;
  throw new Complaint(
    t("A number of cards must be a whole number.", "枚数は整数で入力してください。"),
  );
}
