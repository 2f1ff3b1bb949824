// The table of Quadruplet: the tiles, and cards that stay where they are and flip.

import { fill, h, onKeys } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";

/** @import { QuadrupletRules as Rules, QuadrupletView as View } from "../../api.js" */
/** @import { Board } from "../../lib/room.js" */
/** @import { Table } from "../../lib/room/table.js" */

/** @typedef {"dobon" | { tile_gone?: number, missed?: number, took?: number }} Ending */
/** @typedef {{ ended?: { seat: number, ending: Ending } }} Event */

/** How long the cards of a finished turn stay up. One who plays alone may go on sooner. */
const GLIMPSE_MILLISECONDS = 3000;
/** One for each of 13 numbers, all dark enough for white figures. */
const COLOURS =
  "#c62828 #1565c0 #2e7d32 #c75000 #7b1fa2 #00778a #6d4c41 #c72c78 #212121 #5f7a00 #1a237e #8f6a00 #546e7a".split(
    " ",
  );
/** How many cards lie in a row, by the numbers on each: on a phone, and on a wider screen. */
const COLUMNS = { 3: [3, 4], 4: [4, 5], 5: [5, 7], 6: [5, 8] };

/**
 * @param {number} number
 * @param {boolean} ranks
 * @returns {string}
 */
function label(number, ranks) {
  return (ranks && { 1: "A", 11: "J", 12: "Q", 13: "K" }[number]) || String(number);
}

/**
 * Numbers in discs of their own colours, of which one may stand out.
 * @param {number[]} numbers
 * @param {boolean} ranks
 * @param {number} [sought]
 * @returns {HTMLElement[]}
 */
export function discs(numbers, ranks, sought) {
  return numbers.map((number, index) => {
    const look = sought === undefined ? "" : number === sought ? "sought" : "other";
    const style = {
      "--colour": COLOURS[(number - 1) % COLOURS.length],
      "--at": index,
      "--of": numbers.length,
    };
    return h("span", { class: `quad-disc ${look}`, style }, label(number, ranks));
  });
}

/**
 * @param {Table<Rules, View, Event>} table
 * @returns {Board<Event>}
 */
export function board(table) {
  const { ranks, symbols_per_card: size } = table.rules;
  const cards = table.view.tiles.map((_, place) => {
    const name = place < 26 ? String.fromCharCode(65 + place) : String(place + 1);
    const face = h("span", { class: "quad-face" });
    const click = () => turn(place);
    const back = h("span", { class: "quad-back" }, name);
    const button = h("button", { type: "button", class: "quad-card", on: { click } }, back, face);
    return { name, face, button };
  });
  const buttons = cards.map(({ button }) => button);
  const [narrow, wide] = COLUMNS[/** @type {keyof COLUMNS} */ (size)];
  const grid = h(
    "div",
    { class: "quad-cards", style: { "--narrow": narrow, "--wide": wide } },
    buttons,
  );
  const tiles = h("ol", { class: "quad-tiles", "aria-label": t("Tiles", "タイル") });
  const prompt = h("div", { class: "quad-prompt", role: "status" });
  const element = h("div", { class: "quad" }, tiles, prompt, grid, table.notice.element);
  const wish = h("b");
  let isSending = false;
  let drawn = "";

  /** @param {number} place */
  async function turn(place) {
    if (isSending || buttons[place].ariaDisabled === "true") return;
    isSending = true;
    if (!(await table.act(String(place + 1)))) isSending = false;
  }

  onKeys(table.signal, (key) => {
    const from = buttons.findIndex((button) => button === document.activeElement);
    const row = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[key];
    if (step && from >= 0) buttons[from + step]?.focus();
    const place = cards.findIndex(({ name }) => name === key.toUpperCase());
    if (place >= 0) void turn(place);
    return place >= 0 || Boolean(step && from >= 0);
  });

  /** @returns {number | undefined} The number to make stand out. */
  function sought() {
    return table.view.sought ?? undefined;
  }

  function drawCards() {
    const { shown, ending, since } = table.view;
    const isUp = !ending || Boolean(table.winners) || table.now() < since + GLIMPSE_MILLISECONDS;
    const state = `${table.snapshot.version} ${isUp}`;
    if (state === drawn) return;
    drawn = state;
    const mayTurn = table.mayAct && (table.isAlone || !(ending && isUp));
    for (const [place, { name, face, button }] of cards.entries()) {
      const numbers = isUp ? shown.find((card) => card.place === place)?.numbers : undefined;
      // A face stays while its card turns back.
      if (numbers) fill(face, discs(numbers, ranks, sought()));
      const told = numbers?.map((number) => label(number, ranks)).join(", ");
      button.classList.toggle("up", Boolean(numbers));
      button.ariaLabel = `${name}: ${told ?? t("face down", "裏向き")}`;
      button.ariaDisabled = String(!mayTurn || Boolean(numbers && !ending));
    }
    element.classList.toggle("yours", mayTurn);
    const pause = t("Remember these cards…", "カードを覚えましょう…");
    fill(wish, table.mayAct && !mayTurn ? pause : request());
  }

  /**
   * @param {number | null} owner
   * @param {number} index
   * @returns {HTMLElement}
   */
  function tile(owner, index) {
    const look =
      owner !== null ? "taken" : index + 1 === sought() && !table.view.ending ? "wanted" : "";
    const fate = owner !== null && h("span", { class: "unseen" }, t(" is gone", "は獲得済み"));
    return h("li", { class: look }, discs([index + 1], ranks), fate);
  }

  /** @returns {string} */
  function request() {
    const { shown, ending, turn } = table.view;
    const [up, number] = [ending ? 0 : shown.length, label(sought() ?? 0, ranks)];
    if (table.winners) return t("All the tiles are taken.", "タイルがなくなりました。");
    if (!table.mayAct) return t(`${table.name(turn)} to play…`, `${table.name(turn)} の番です…`);
    const name = table.name(turn);
    if (up === 0 && table.isShared)
      return t(`${name}: turn a card`, `${name} の番です。1枚めくりましょう`);
    if (up === 0) return t("Your turn: turn a card", "あなたの番です。1枚めくりましょう");
    if (up === 1) return t("Turn a second card", "2枚目をめくりましょう");
    return t(`Find ${size - up} more with ${number}`, `${number} があるカードをあと${size - up}枚`);
  }

  /** @type {Board<Event>["tell"]} */
  function tell({ ended }) {
    // A list of the cards that were turned would leave nothing to remember.
    if (!ended) return null;
    const [who, { ending }] = [table.name(ended.seat), ended];
    if (ending === "dobon") return t(`${who} turned a dead card: dobon!`, `${who}：ドボン！`);
    const number = label(ending.took ?? ending.missed ?? ending.tile_gone ?? 0, ranks);
    if (ending.took)
      return t(`★ ${who} took tile ${number}!`, `★ ${who}：${number} のタイルを獲得！`);
    return ending.missed
      ? t(`${who} went for ${number}, and missed`, `${who}：${number} をねらって失敗`)
      : t(
          `${who} paired ${number}, whose tile is gone`,
          `${who}：${number} のタイルはもうありません`,
        );
  }

  /** @type {Event | undefined} */
  let lastEnding;
  return {
    element,
    tell,
    tick: drawCards,
    update(events) {
      if (!drawn) requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
      isSending = false;
      lastEnding = events.filter((event) => event.ended).at(-1) ?? lastEnding;
      const { shown, ending } = table.view;
      const numbers = shown.at(-1)?.numbers.map((number) => label(number, ranks));
      element.dataset.version = String(table.snapshot.version);
      fill(tiles, table.view.tiles.map(tile));
      fill(
        prompt,
        h("span", { class: "unseen" }, numbers?.join(", ")),
        h("span", { class: "muted small" }, ending && lastEnding && tell(lastEnding)),
        wish,
      );
    },
    standing(seat) {
      const won = table.view.tiles.flatMap((owner, index) => (owner === seat ? [index + 1] : []));
      const count = t(counted(won.length, "tile"), `タイル${won.length}枚`);
      return h("span", { class: "quad-won" }, count, discs(won, ranks));
    },
    refusal: () => t("That card is face up already.", "そのカードはもう表向きです。"),
  };
}
