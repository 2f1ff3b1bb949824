// The regions, with their borders and letters, and the marks on them.

import { fill, h, svg } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { Grid } from "../puzzles/grid.js";
import { CROWN } from "../queens/chessboard.js";

/** @typedef {"queen" | "clash" | "cross" | "out" | ""} Mark */
/** @typedef {{ owners: number[], stars: number }} Puzzle */

/** @param {number} region */
export const letter = (region) => String.fromCharCode(65 + region);

/** @param {number} region */
export const tint = (region) => ({
  "--hue": (region * 137.5 + 20) % 360,
  "--light": [0.86, 0.93, 0.79][region % 3],
});

/** @param {number[]} owners */
export const sideOf = (owners) => Math.round(Math.sqrt(owners.length));

/**
 * A puzzle as the address holds it.
 * @param {Puzzle} puzzle
 */
export function addressOf({ owners, stars }) {
  const n = sideOf(owners);
  const regions = owners.map(
    (region, cell) => (cell && cell % n === 0 ? "/" : "") + letter(region),
  );
  return { regions: regions.join(""), stars: stars > 1 ? String(stars) : "" };
}

/** @param {Puzzle} puzzle */
export const asked = (puzzle) => ({ regions: addressOf(puzzle).regions, stars: puzzle.stars });

export class RegionBoard extends Grid {
  /**
   * @param {number} n
   * @param {(cell: number) => unknown} press
   */
  constructor(n, press) {
    super("regions", n, n, press);
  }

  /**
   * @param {number[]} owners
   * @param {(cell: number) => Mark} markOf
   */
  draw(owners, markOf) {
    const words = {
      queen: t("queen", "クイーン"),
      clash: t("queen that breaks a rule", "ルールに反するクイーン"),
      cross: t("crossed out", "×印"),
      out: t("ruled out", "置けない"),
      "": "",
    };
    this.cells.forEach((square, cell) => {
      const [region, mark, n] = [owners[cell], markOf(cell), this.width];
      const sides = [
        cell % n > 0 && owners[cell - 1] !== region && "left",
        cell >= n && owners[cell - n] !== region && "top",
      ];
      const d = ["queen", "clash"].includes(mark) ? CROWN : "M19 19l10 10M19 29l10-10";
      for (const [name, value] of Object.entries(tint(region)))
        square.style.setProperty(name, String(value));
      Object.assign(square.dataset, { mark, sides: sides.filter(Boolean).join(" ") });
      square.className = "";
      fill(
        square,
        h("small", {}, letter(region)),
        mark && svg("svg", { viewBox: "0 0 48 48" }, svg("path", { d })),
      );
      this.describe(cell, t(`region ${letter(region)}`, `部屋${letter(region)}`), words[mark]);
    });
  }

  /**
   * @param {number[]} pointed
   * @param {(cell: number) => boolean} matters
   */
  point(pointed, matters = () => true) {
    this.cells.forEach((square, cell) => {
      square.classList.toggle("pointed", pointed.includes(cell));
      square.classList.toggle("dimmed", !pointed.includes(cell) && !matters(cell));
    });
  }
}
