// The squares, the queens and what they attack.

import { fill, svg } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { Grid } from "../puzzles/grid.js";

/** @import { QueensSquare as Square, QueensThreats as Threats } from "../../api.js" */

/** @typedef {{ n: number, given: number[], blocked: number[] }} Position Its cells count from 0. */

export const CROWN =
  "M13 33 9 16l9 9 6-14 6 14 9-9-4 17zM13 37h22v3H13zM7 14a2.2 2.2 0 1 0 0-.1zM21.8 9a2.2 2.2 0 1 0 0-.1zM36.6 14a2.2 2.2 0 1 0 0-.1z";

/** @type {(n: number, cell: number) => Square} */
export const squareOf = (n, cell) => ({ row: Math.floor(cell / n) + 1, column: (cell % n) + 1 });

/** @type {(n: number, squares: Square[]) => number[]} */
export const cellsOf = (n, squares) => squares.map(({ row, column }) => (row - 1) * n + column - 1);

/**
 * A position as the server takes it.
 * @param {Position} position
 * @param {number[]} placed
 */
export function asked({ n, given, blocked }, placed) {
  const squares = (/** @type {number[]} */ cells) => cells.map((cell) => squareOf(n, cell));
  return { n, queens: squares([...given, ...placed]), blocked: squares(blocked) };
}

/**
 * Cells as the address holds them: `2-5,4-1`, with each row before its column.
 * @param {number} n
 * @param {number[]} cells
 */
export function written(n, cells) {
  return cells.map((cell) => Object.values(squareOf(n, cell)).join("-")).join();
}

/** @param {Position} position */
export function addressOf({ n, given, blocked }) {
  return { n: String(n), queens: written(n, given), blocked: written(n, blocked) };
}

/** @type {(cells: number[], cell: number) => number[]} */
export const toggled = (cells, cell) =>
  cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell];

export class Chessboard extends Grid {
  #lines;
  /** @type {Threats} */
  threats = { n: 0, valid: false, attacks: [], attacked: [] };

  /**
   * @param {number} n
   * @param {(cell: number) => unknown} press
   */
  constructor(n, press) {
    super("chessboard", n, n, press);
    this.#lines = svg("svg", {
      class: "attacks",
      viewBox: `0.5 0.5 ${n} ${n}`,
      "aria-hidden": true,
    });
    this.element.append(this.#lines);
    this.cells.forEach((square, cell) => {
      const { row, column } = squareOf(n, cell);
      square.classList.toggle("dark", (row + column) % 2 === 1);
    });
  }

  /**
   * @param {Position} position
   * @param {number[]} placed
   * @param {number[]} pointed Cells that a hint or a solution points at.
   */
  draw({ n, given, blocked }, placed, pointed = []) {
    const attacked = new Set(cellsOf(n, this.threats.attacked));
    this.cells.forEach((square, cell) => {
      const kinds = { given, placed, blocked, ghost: pointed };
      const kind = Object.entries(kinds).find(([, cells]) => cells.includes(cell))?.[0] ?? "empty";
      if (square.dataset.kind !== kind) {
        const crown = svg("svg", { viewBox: "0 0 48 48" }, svg("path", { d: CROWN }));
        fill(square, !["empty", "blocked"].includes(kind) && crown);
        square.dataset.kind = kind;
      }
      square.classList.toggle("attacked", attacked.has(cell));
      square.classList.toggle("pointed", pointed.includes(cell));
      this.describe(
        cell,
        {
          given: t("given queen", "固定のクイーン"),
          placed: t("queen", "クイーン"),
          blocked: t("blocked", "置けないマス"),
        }[kind] ?? t("empty", "空き"),
        attacked.has(cell) && t("attacked", "利きあり"),
        pointed.includes(cell) && t("hint", "ヒント"),
      );
    });
    const lines = this.threats.attacks.map(([from, to]) =>
      svg("line", { x1: from.column, y1: from.row, x2: to.column, y2: to.row }),
    );
    fill(this.#lines, lines);
    this.element.classList.toggle("won", this.threats.valid);
  }
}
