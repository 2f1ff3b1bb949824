// What happens in a game of Prime Daifugo, in words.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { inNumbers } from "./cards.js";
import { RULINGS, cards, verdictName, word } from "./words.js";

/** @import { PrimeDaifugoEvent as Event } from "../../api.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Cause } from "./words.js" */

/** @typedef {Exclude<Event, string>} SeatEvent */
/**
 * @template E
 * @typedef {E extends unknown ? keyof E : never} KeyOfAny
 */

/**
 * @template {KeyOfAny<SeatEvent>} Kind
 * @param {Event} event
 * @param {Kind} kind
 * @returns {event is Extract<Event, Record<Kind, unknown>>}
 */
export function isKind(event, kind) {
  return typeof event !== "string" && kind in event;
}

/**
 * @param {SeatEvent} event
 * @returns {number}
 */
export function seatOf(event) {
  return Object.values(event)[0].seat;
}

/**
 * @param {Event} event
 * @param {(seat: number) => string} nameOf
 * @returns {Child}
 */
export function tell(event, nameOf) {
  if (event === "cleared") return t("The field was cleared.", "場が流れた。");
  if (event === "out_of_turns")
    return t("The limit on turns ended the game.", "手数の上限に達して終了。");
  const name = nameOf(seatOf(event));
  if ("leads" in event) return t(`${name} went first.`, `${name} から始めます。`);
  if ("drew" in event) {
    const card = which(event.drew.card);
    return t(`${name} drew a card${card}.`, `${name} が1枚引いた${card}。`);
  }
  if ("played" in event) {
    const { played } = event;
    const [play, verdict] = [h("b", {}, inNumbers(played.play)), verdictName(`${played.verdict}`)];
    /** @type {Record<string, string | undefined>} */
    const effects = {
      cut: t(", which clears the field", "：場が流れてもう一度"),
      revolution: t(", which turns the order of strength round", "：数の強さが逆になる"),
    };
    const effect = effects[`${played.verdict}`] ?? "";
    return t(
      [`${name} played `, play, `: ${verdict.toLowerCase()}${effect}.`],
      [`${name} が `, play, ` を出した（${verdict}${effect}）。`],
    );
  }
  if ("fouled" in event) {
    const { fouled } = event;
    const [play, why] = [h("b", {}, inNumbers(fouled.play)), word(fouled.foul, RULINGS)];
    const drawn = cards(fouled.count) + which(fouled.cards);
    return t(
      [`${name} fouled with `, play, ` and drew ${drawn}. ${why}`],
      [`${name} の `, play, ` は反則。${why}ペナルティは${drawn}。`],
    );
  }
  if ("passed" in event)
    return event.passed.timed_out
      ? t(`${name} ran out of time.`, `${name} は時間切れでパス。`)
      : t(`${name} passed.`, `${name} はパス。`);
  if ("set_aside" in event) {
    const aside = cards(event.set_aside.count) + which(event.set_aside.cards);
    return t(`${name} set aside ${aside}.`, `${name} が捨てるカードを${aside}選んだ。`);
  }
  if ("discarded" in event) {
    const card = which(event.discarded.card);
    return t(`${name} discarded a card${card}.`, `${name} が1枚捨てた${card}。`);
  }
  if ("finished" in event) {
    const place = placeName(event.finished.place);
    return t(`${name} went out: ${place}.`, `${name} が上がり（${place}）。`);
  }
  if ("overloaded" in event)
    return t(`${name} dropped out with too many cards.`, `${name} は手札が上限に達して脱落。`);
  return null;
}

/**
 * @param {number} place From 1 to 6.
 * @returns {string}
 */
export function placeName(place) {
  return t(`${place}${["st", "nd", "rd"][place - 1] ?? "th"} place`, `${place}位`);
}

/**
 * Some cards in brackets, unless they are hidden.
 * @param {string | null} shown
 * @returns {string}
 */
function which(shown) {
  const list = [...(shown ?? "")].join(" ").replaceAll("T", "10").replaceAll("X", "★");
  return list && t(` (${list})`, `（${list}）`);
}
