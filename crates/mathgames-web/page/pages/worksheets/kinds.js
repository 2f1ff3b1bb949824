// The puzzles that have worksheets, and the settings of each.

import { field, input, select, toggle } from "../../lib/controls.js";
import { t } from "../../lib/language.js";
import { grades } from "../regions/play.js";
import { puzzleOf } from "../switches/panel.js";

/** @import { Page } from "../../lib/page.js" */

/**
 * @typedef {object} Kind
 * @property {string} id That of the puzzle's own page.
 * @property {string} title
 * @property {boolean} [isSingle] Whether a sheet is one exercise, and no set of puzzles.
 * @property {(settings: Settings) => { fields: HTMLElement[], puzzles: () => object }} [made] New ones.
 * @property {(values: URLSearchParams) => object} [own] One puzzle, from the address of its page.
 */

/** Controls whose values are kept in the address. */
export class Settings {
  #changed;

  /**
   * @param {Page} page
   * @param {() => void} changed
   */
  constructor(page, changed) {
    this.page = page;
    this.#changed = changed;
  }

  /**
   * @param {string} name
   * @param {string | number} value
   */
  set(name, value) {
    this.page.remember({ [name]: value });
    this.#changed();
  }

  /**
   * @param {string} label
   * @param {string} name
   * @param {number[]} numbers
   * @param {number} usual
   * @param {string} zero What 0 is called.
   */
  number(label, name, numbers, usual, zero = "0") {
    const value = () => this.page.integer(name, usual);
    /** @type {[number, string][]} */
    const options = [...new Set([...numbers, value()])].map((it) => [it, it ? String(it) : zero]);
    return {
      value,
      field: field(
        label,
        select(options, value(), (it) => this.set(name, it)),
      ),
    };
  }
}

/** @type {(least: number, most: number) => number[]} */
const range = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => least + at);

/** @returns {Kind[]} */
export function kinds() {
  return [
    { id: "lights-out", title: t("Lights Out", "ライツアウト"), made: lights, own: ownLights },
    { id: "queens", title: t("Queens", "Nクイーン"), made: queens, own: ownQueens },
    {
      id: "regions",
      title: t("Regions", "クイーンの部屋"),
      made: regions,
      own: (values) => ({
        regions_board: {
          regions: values.get("regions") ?? "",
          stars: Number(values.get("stars") ?? 1),
        },
      }),
    },
    {
      id: "ricochet",
      title: t("Robots", "ロボット"),
      made: robots,
      own: (values) => ({ ricochet_puzzle: values.get("puzzle") ?? "" }),
    },
    { id: "clouds", title: t("Take-away", "石取り"), made: heaps, isSingle: true },
    {
      id: "switches",
      title: t("Switches", "連動スイッチ"),
      own: (values) => ({ switches: puzzleOf((name) => values.get(name)) }),
    },
  ];
}

/** @type {NonNullable<Kind["made"]>} */
function lights(settings) {
  const side = settings.number(t("Size", "大きさ"), "lights", range(3, 9), 5);
  const presses = settings.number(
    t("Presses", "手数"),
    "presses",
    range(0, 15),
    3,
    t("Any", "おまかせ"),
  );
  const unique = () => settings.page.text("unique") !== "0";
  const label = t("One shortest solution", "最短の解は1通り");
  const board = () =>
    range(1, Math.min(side.value(), 20))
      .map((_, __, all) => "0".repeat(all.length))
      .join("/");
  return {
    fields: [
      side.field,
      presses.field,
      toggle(label, unique(), (isOn) => settings.set("unique", isOn ? "" : "0")),
    ],
    puzzles: () => ({
      lights_out: {
        setting: { board: board() },
        presses: presses.value() || undefined,
        unique: unique(),
      },
    }),
  };
}

/** @param {URLSearchParams} values */
function ownLights(values) {
  const [board, pattern] = [values.get("board") ?? "", values.get("pattern") ?? "cross"];
  return {
    lights_out_board: {
      board,
      pattern,
      colors: Number(values.get("colors") ?? 2),
      torus: values.has("torus"),
    },
  };
}

/** @type {NonNullable<Kind["made"]>} */
function queens(settings) {
  const n = settings.number(t("Size", "大きさ"), "n", range(4, 16), 8);
  const difficulty = () => settings.page.text("difficulty", "easy");
  const all = { ...grades(), any: t("No spare clue", "ヒントは最小限") };
  const list = select(Object.entries(all), difficulty(), (grade) =>
    settings.set("difficulty", grade),
  );
  return {
    fields: [n.field, field(t("Difficulty", "難しさ"), list)],
    puzzles: () => ({
      queens: { n: n.value(), difficulty: difficulty() === "any" ? undefined : difficulty() },
    }),
  };
}

/** @type {NonNullable<Kind["made"]>} */
function regions(settings) {
  const n = settings.number(t("Size", "大きさ"), "n", range(5, 12), 8);
  const difficulty = () => settings.page.text("grade", "easy");
  const list = select(Object.entries(grades()), difficulty(), (grade) =>
    settings.set("grade", grade),
  );
  return {
    fields: [n.field, field(t("Difficulty", "難しさ"), list)],
    puzzles: () => ({ regions: { n: n.value(), difficulty: difficulty() } }),
  };
}

/** @param {URLSearchParams} values */
function ownQueens(values) {
  const [queens, blocked] = ["queens", "blocked"].map((name) =>
    [...(values.get(name) ?? "").matchAll(/(\d+)-(\d+)/g)].map(([, row, column]) => ({
      row: Number(row),
      column: Number(column),
    })),
  );
  return { queens_position: { n: Number(values.get("n")), queens, blocked } };
}

/** @type {NonNullable<Kind["made"]>} */
function robots(settings) {
  const [moves, side, robots] = [
    settings.number(t("Moves", "手数"), "moves", range(2, 10), 4),
    settings.number(t("Size", "大きさ"), "side", range(6, 16), 8),
    settings.number(t("Robots", "ロボット"), "robots", range(2, 5), 3),
  ];
  return {
    fields: [moves.field, side.field, robots.field],
    puzzles: () => ({
      ricochet: { moves: moves.value(), side: side.value(), robots: robots.value() },
    }),
  };
}

/** @type {NonNullable<Kind["made"]>} */
function heaps(settings) {
  const set = () => settings.page.text("set", "1,3,4");
  const box = input({ value: set() });
  box.addEventListener("change", () => settings.set("set", box.value));
  return {
    fields: [field(t("Stones that a move may take", "1回に取れる石の数"), box)],
    puzzles: () => ({ subtraction: set() }),
  };
}
