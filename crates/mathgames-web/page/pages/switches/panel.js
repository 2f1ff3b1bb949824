// The lights, and under them a row for each button with what it adds to each.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

/** @typedef {Required<import("../../api.js").Routes["POST lightsout/switches"]["body"]>} Puzzle */

/** @param {number} at */
export const nameOf = (at) => String.fromCharCode(65 + at);

/** @param {Puzzle} puzzle */
export function addressOf({ effects, colors, levels, target }) {
  return {
    effects: effects.map((row) => row.join("")).join("/"),
    lights: levels.join(""),
    goal: target?.join("") ?? "same",
    colors: String(colors),
  };
}

/**
 * @param {(name: string) => string | null} value That of the address.
 * @returns {Puzzle}
 */
export function puzzleOf(value) {
  const digits = (/** @type {string | null} */ text) => [...(text ?? "")].map(Number);
  const [effects, goal] = [(value("effects") ?? "").split("/").map(digits), value("goal")];
  return {
    effects,
    colors: Number(value("colors") || 2),
    levels: digits(value("lights")),
    target: goal === "same" ? null : digits(goal),
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {{ press?: (button: number) => unknown, change?: (changes: Partial<Puzzle>) => unknown, times?: number[] | null }} use
 * @returns {HTMLElement}
 */
export function panelOf({ effects, colors, levels, target }, { press, change, times }) {
  /** @type {(row: number[], at: number) => number[]} */
  const bumped = (row, at) => row.with(at, (row[at] + 1) % colors);
  /** @type {(look: object, label: string, key: string, text: string | number, changes: Partial<Puzzle>) => HTMLElement} */
  const cell = (look, label, key, text, changes) => {
    const named = { ...look, "aria-label": label };
    return h(
      "td",
      {},
      change
        ? button(text, () => change(changes), { ...named, "data-key": key })
        : h("span", { ...named, role: "img" }, text),
    );
  };
  /** @type {(title: string, key: "levels" | "target", row: number[]) => HTMLElement} */
  const lamps = (title, key, row) => {
    const lamp = (/** @type {number} */ level, /** @type {number} */ at) => {
      const look = {
        class: "lamp",
        "data-level": level,
        style: { "--hue": 85 + (360 * (level - 1)) / colors },
      };
      return cell(look, `${title} ${at + 1}: ${level}`, `${key}-${at}`, level, {
        [key]: bumped(row, at),
      });
    };
    return h("tr", {}, h("th", { scope: "row" }, title), row.map(lamp));
  };
  const rows = effects.map((row, at) => {
    const name = nameOf(at) + (times?.[at] ? ` ×${times[at]}` : "");
    const sizes = row.map((size, light) =>
      cell(
        { class: size ? "linked" : "" },
        t(
          `${nameOf(at)} adds ${size} to light ${light + 1}`,
          `${nameOf(at)} は明かり${light + 1}に${size}を足す`,
        ),
        `${at}-${light}`,
        size ? (colors > 2 ? `+${size}` : "✓") : "",
        { effects: effects.with(at, bumped(row, light)) },
      ),
    );
    const head = press
      ? button(name, () => press(at), { kind: "primary", "data-key": `press-${at}` })
      : name;
    return h("tr", {}, h("th", { scope: "row" }, head), sizes);
  });
  const table = h(
    "table",
    { class: "switches", style: { "--columns": levels.length } },
    lamps(t("Now", "いま"), "levels", levels),
    rows,
    target && lamps(t("Goal", "目標"), "target", target),
  );
  return h("div", { class: "scroll" }, table);
}
