// The choice of a board's size, shape and rules.

import { choice, field, select, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { keyed, numbers } from "../puzzles/frame.js";

/** @import { Levels, Rules } from "./lamps.js" */
/** @typedef {Rules & { levels: Levels, difficulty: string }} Draft */

/**
 * Whether a shape has a light at a place, which is given from 0 at the centre to 1 at the edge.
 * @type {Record<string, (x: number, y: number) => boolean>}
 */
const SHAPES = {
  full: () => true,
  diamond: (x, y) => x + y <= 1.001,
  ring: (x, y) => Math.max(x, y) > 0.35,
  plus: (x, y) => Math.min(x, y) < 0.45,
};

/**
 * A board with every light off.
 * @param {string} shape
 * @param {number} width
 * @param {number} height
 * @returns {Levels}
 */
export function blank(shape, width, height) {
  /** @type {(index: number, side: number) => number} */
  const away = (index, side) => Math.abs(2 * index + 1 - side) / side;
  return Array.from({ length: width * height }, (_, cell) =>
    SHAPES[shape](away(cell % width, width), away(Math.floor(cell / width), height)) ? 0 : null,
  );
}

/**
 * @param {Draft} draft
 * @param {(changes: Partial<Draft>) => unknown} change
 */
export function settings({ width, levels, colors, torus, pattern, difficulty }, change) {
  const height = levels.length / width;
  const fits = (/** @type {string} */ shape) =>
    blank(shape, width, height).every(
      (level, cell) => (level === null) === (levels[cell] === null),
    );
  const shape = Object.keys(SHAPES).find(fits) ?? "";
  /** @type {(shape: string, width: number, height: number) => unknown} */
  const reshape = (wanted, across, down) => {
    // What was drawn stays where it fits, and with no shape to follow, so do its holes.
    const kept = blank(wanted || "full", across, down).map((level, cell) => {
      const [x, y] = [cell % across, Math.floor(cell / across)];
      const old = x < width && y < height ? levels[y * width + x] : 0;
      return level === null ? null : wanted ? (old ?? 0) : old;
    });
    return change({ width: across, levels: kept });
  };
  /** @param {number} colors */
  const recolor = (colors) =>
    change({ colors, levels: levels.map((level) => level && Math.min(level, colors - 1)) });
  /** @type {<T>(label: string, options: [T, string][], chosen: T, pick: (value: T) => unknown) => HTMLElement} */
  const list = (label, options, chosen, pick) =>
    field(label, keyed(label, select(options, chosen, pick)));

  /** @type {Record<string, [string, string][]>} */
  const options = {
    difficulty: [
      ["easy", t("Easy", "やさしい")],
      ["medium", t("Medium", "ふつう")],
      ["hard", t("Hard", "難しい")],
    ],
    shape: [
      ["full", t("Rectangle", "長方形")],
      ["diamond", t("Diamond", "ひし形")],
      ["ring", t("Ring", "輪")],
      ["plus", t("Plus", "十字")],
    ],
    pattern: [
      ["cross", t("+ Sides", "＋ 上下左右")],
      ["x", t("× Corners", "× 斜め")],
      ["knight", t("Knight", "ナイト")],
    ],
  };
  if (!shape) options.shape.push(["", t("Your own", "自作")]);
  return [
    choice(t("Difficulty", "難しさ"), options.difficulty, difficulty, (difficulty) =>
      change({ difficulty }),
    ),
    h(
      "div",
      { class: "pair" },
      list(t("Width", "横"), numbers(3, 12, width), width, (width) =>
        reshape(shape, width, height),
      ),
      list(t("Height", "縦"), numbers(3, 12, height), height, (height) =>
        reshape(shape, width, height),
      ),
      list(t("Colours", "色の数"), numbers(2, 10, colors), colors, recolor),
    ),
    h(
      "div",
      { class: "pair" },
      list(t("Shape", "形"), options.shape, shape, (shape) => reshape(shape, width, height)),
      list(t("A press reaches", "変わるマス"), options.pattern, pattern, (pattern) =>
        change({ pattern }),
      ),
    ),
    keyed(
      "torus",
      toggle(t("Torus: opposite edges join", "トーラス（端と端がつながる）"), torus, (torus) =>
        change({ torus }),
      ),
    ),
  ];
}
