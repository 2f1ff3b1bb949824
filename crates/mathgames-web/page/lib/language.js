// English and Japanese. Each text stands beside its translation, so neither can go missing.

import { keep, recall } from "./memory.js";

/** @returns {"en" | "ja"} */
export function language() {
  return (recall("language") ?? navigator.language).startsWith("ja") ? "ja" : "en";
}

/** @returns {"a4" | "letter"} The paper of the browser's country. */
export function usualPaper() {
  return /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
}

export function switchLanguage() {
  keep("language", language() === "ja" ? "en" : "ja");
}

/**
 * The one of two that is in the reader's language. Call it while drawing, not while loading.
 * @template T
 * @param {T} english
 * @param {T} japanese
 * @returns {T}
 */
export function t(english, japanese) {
  return language() === "ja" ? japanese : english;
}

/**
 * An English count with its noun: `1 card`, `2 cards`.
 * @param {number} count
 * @param {string} one
 * @param {string} many
 * @returns {string}
 */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/**
 * `Ann, Bob and Cy`.
 * @param {string[]} items
 * @returns {string}
 */
export function listed(items) {
  return new Intl.ListFormat(t("en-GB", "ja")).format(items);
}

/**
 * Minutes and seconds, as on a clock.
 * @param {number} milliseconds
 * @returns {string}
 */
export function clock(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {string} text A bot's name, which records hold in English, or a line that starts with it.
 * @returns {string}
 */
export function botNamed(text) {
  return text.replace(/^Bot (?=\d+(:|$))/, t("Bot ", "ボット"));
}
