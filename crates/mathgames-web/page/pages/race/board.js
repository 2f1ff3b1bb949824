// The table of a race: the centre card, and this player's pile.

import { fill, h } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";
import { Packer, SpotCard, picture, pictureName } from "../../lib/spot-card.js";

/** @import { RaceRules as Rules, RaceView as View } from "../../api.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Board } from "../../lib/room.js" */
/** @import { Table } from "../../lib/room/table.js" */

/** @typedef {{ seat: number, symbol: string, after: number }} Call */
/** @typedef {{ spotted?: Call, wrong?: Call }} Event */

/** A tap so soon after the centre card changed was meant for the card before. */
const REACTION_MILLISECONDS = 300;

/**
 * @param {Table<Rules, View, Event>} table
 * @returns {Board<Event>}
 */
export function board(table) {
  const packer = new Packer(table.signal);
  const isSeated = table.seat !== null;
  const seat = table.seat ?? 0;
  const taps = isSeated ? { tap } : {};
  const centreLabel = t("Centre", "中央");
  const mineLabel = isSeated ? t("Your card", "あなた") : table.name(seat);
  const centre = new SpotCard(packer, { label: centreLabel, ...taps });
  const keys = isSeated ? table.signal : undefined;
  const mine = new SpotCard(packer, { label: mineLabel, keys, ...taps });
  const left = h("b", { class: "race-left" });
  const lock = h("div", { class: "race-lock", "aria-hidden": true });
  const news = h("p", { class: "race-news", role: "status" });
  const place = (/** @type {string} */ label, /** @type {Child[]} */ ...children) =>
    h("div", { class: "race-place" }, h("span", { class: "race-label" }, label), ...children);
  const pile = place(mineLabel, mine.element, left, lock);
  pile.classList.add("mine");
  const cards = h("div", { class: "race-cards" }, place(centreLabel, centre.element), pile);
  const element = h("div", { class: "race" }, cards, news, table.notice.element);

  let changed = -Infinity;
  let isSending = false;
  const lockout = () => (table.winners ? 0 : table.view.racers[seat].free_at - table.now());
  const isFresh = () => performance.now() - changed < REACTION_MILLISECONDS;
  const mayTap = () =>
    table.mayAct && centre.isReady && mine.isReady && lockout() <= 0 && !isSending && !isFresh();

  /**
   * Names a picture against the centre card that the player saw, and against no later one.
   * @param {string} symbol
   */
  async function tap(symbol) {
    if (!mayTap()) return;
    isSending = true;
    tick();
    await table.act(symbol, () =>
      news.append(h("b", {}, t("Just too late: no penalty.", "一歩遅れました（お手つきなし）"))),
    );
    isSending = false;
    tick();
  }

  function tick() {
    element.dataset.ready = String(mayTap());
    pile.classList.toggle("locked", lockout() > 0);
    lock.textContent = lockout() > 0 ? (lockout() / 1000).toFixed(1) : "";
    if (lockout() <= 0) [centre, mine].forEach((card) => card.mark(null));
  }

  /** @type {Board<Event>["tell"]} */
  function tell({ spotted, wrong }) {
    const call = spotted ?? wrong;
    if (!call) return null;
    const [who, what] = [table.name(call.seat), pictureName(call.symbol)];
    const seconds = (call.after / 1000).toFixed(1);
    const words = spotted
      ? t(`${who}: ${what}, in ${seconds} s`, `${who}：${what}（${seconds}秒）`)
      : t(`✕ ${who}: not the ${what}`, `✕ ${who}：${what}でお手つき`);
    return h("span", { class: "race-call" }, picture(call.symbol), words);
  }

  /**
   * @param {Event[]} events
   * @param {boolean} isFirst
   */
  async function turnUp(events, isFirst) {
    const { top, cards } = table.view.racers[seat];
    left.textContent = t(`${cards} left`, `残り${cards}枚`);
    pile.dataset.under = String(Math.min(cards - 1, 2));
    const [isNew] = await Promise.all([centre.show(table.view.centre), mine.show(top)]);
    const spotter = events.filter((event) => event.spotted).at(-1)?.spotted?.seat;
    if (isNew && !isFirst && spotter !== undefined) {
      changed = performance.now();
      const name = element.parentElement?.querySelectorAll(".player")[spotter];
      centre.flyFrom(spotter === seat || !name ? mine.element : name);
    }
    const mistake = events.filter((event) => event.wrong?.seat === seat).at(-1)?.wrong;
    if (mistake) [centre, mine].forEach((card) => card.mark(mistake.symbol));
    tick();
  }

  /** @returns {HTMLElement} For one who races the clock. */
  function time() {
    const [{ pile }, seconds] = [table.rules, (table.view.since / 1000).toFixed(1)];
    return h(
      "h2",
      {},
      t(`${counted(pile, "card")} in ${seconds} s`, `${pile}枚を${seconds}秒でクリア`),
    );
  }

  let isFirst = true;
  return {
    element,
    tell,
    tick,
    // A rival's mistake does not spoil a tap.
    position: () => table.view.centre,
    result: table.rules.players === 1 ? time : undefined,
    update(events) {
      void turnUp(events, isFirst);
      if (isFirst && !table.winners) {
        void packer.foresee(table.snapshot.room);
        requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
      }
      isFirst = false;
      const last = events.at(-1);
      if (last) fill(news, tell(last));
    },
    standing(other) {
      const { cards } = table.view.racers[other];
      const bar = h("progress", {
        max: table.rules.pile,
        value: table.rules.pile - cards,
        "aria-hidden": true,
      });
      return [t(counted(cards, "card"), `残り${cards}枚`), bar];
    },
    refusal: (refusal) =>
      refusal === "locked_out" ? t("You are still locked out.", "まだお手つき中です。") : undefined,
  };
}
