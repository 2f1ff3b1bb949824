// N-Queens completion: place the missing queens, or set up a position.

import { post } from "../lib/api.js";
import { field, select, toggle } from "../lib/controls.js";
import { t } from "../lib/language.js";
import { keep, recall } from "../lib/memory.js";
import { freshSeed } from "../lib/page.js";
import { Frame, keyed, numbers } from "./puzzles/frame.js";
import { cellsOf, squareOf } from "./queens/chessboard.js";
import { edit } from "./queens/edit.js";
import { play } from "./queens/play.js";

/** @import { QueensSquare as Square } from "../api.js" */
/** @import { Page } from "../lib/page.js" */
/** @import { Position } from "./queens/chessboard.js" */

export function help() {
  return t(
    [
      "Put a queen in every row, so that no two share a row, a column or a diagonal. The queens on dark discs are given.",
      "Tap a square to place a queen or take it off. A new puzzle has exactly one solution.",
      "Edit lets you set up any position, with blocked squares too, and counts its solutions.",
      "Keys: arrows and Space, U to undo, C to check, H for a hint.",
    ],
    [
      "縦・横・斜めに2つ並ばないように、各行にクイーンを1つずつ置きます。黒い丸のクイーンは動かせません。",
      "マスをタップして置いたり取ったりします。新しい問題の答えは、ちょうど1通りです。",
      "「編集」では好きな配置や置けないマスを作って、解の数を調べられます。",
      "キー操作：矢印とスペース、Uで戻す、Cで確認、Hでヒント。",
    ],
  );
}

/** @param {Page} page */
export function render(page) {
  /** @type {Position} */
  let position = { n: 8, given: [], blocked: [] };
  let [size, isEditing] = [position.n, false];
  const frame = new Frame(page, another);

  /**
   * @param {Position} next
   * @param {boolean} edits
   * @param {number[]} placed
   * @returns {Promise<void>}
   */
  function open(next, edits = false, placed = []) {
    [position, size, isEditing] = [next, next.n, edits];
    frame.modes(edits, switchTo);
    const sizes = numbers(4, 20, size).map(
      ([n]) => /** @type {[number, string]} */ ([n, `${n} × ${n}`]),
    );
    const label = t("Mark attacked squares", "利きのあるマスに印を付ける");
    frame.settings(
      field(t("Size", "大きさ"), keyed("size", select(sizes, size, resize))),
      keyed("marks", toggle(label, frame.element.dataset.marks !== "off", mark)),
    );
    return edits ? edit(frame, position, () => switchTo(false)) : play(frame, position, placed);
  }

  /** @param {boolean} edits */
  function switchTo(edits) {
    return frame.load(() => open(position, edits, cellsOf(position.n, squares("placed"))));
  }

  /**
   * @param {string} name
   * @returns {Square[]} Those that the address lists.
   */
  function squares(name) {
    return (page.text(name).match(/[^,]+/g) ?? []).map((pair) => {
      const [row, column] = pair.split("-").map(Number);
      return { row: row || 0, column: column || 0 };
    });
  }

  /** @param {number} n */
  function resize(n) {
    size = n;
    if (!isEditing && !frame.isDrawn) return another();
    /** @param {number[]} cells */
    const kept = (cells) => {
      const all = cells.map((cell) => squareOf(position.n, cell));
      return cellsOf(
        n,
        all.filter(({ row, column }) => row <= n && column <= n),
      );
    };
    return frame.load(() =>
      open({ n, given: kept(position.given), blocked: kept(position.blocked) }, true),
    );
  }

  /** @param {boolean} isOn */
  function mark(isOn) {
    keep("queens.marks", (frame.element.dataset.marks = isOn ? "on" : "off"));
  }

  /** @returns {Promise<void>} */
  function another() {
    return frame.load(async (signal) => {
      /** @type {{ n: number, queens: Square[] }} */
      const { n, queens } = await post(
        "nqueens/puzzle",
        { n: size, seed: freshSeed() },
        { signal },
      );
      await open({ n, given: cellsOf(n, queens), blocked: [] });
    });
  }

  /** @param {AbortSignal} signal */
  async function linked(signal) {
    const n = page.integer("n", 0);
    const lists = ["queens", "blocked", "placed"].map(squares);
    // The server vouches for the size and the squares before anything is drawn.
    await post(
      "nqueens/position",
      { n, queens: [...lists[0], ...lists[2]], blocked: lists[1] },
      { signal },
    );
    const seen = new Set();
    const isNew = (/** @type {number} */ cell) => !seen.has(cell) && seen.add(cell);
    const [given, blocked, placed] = lists.map((squares) => cellsOf(n, squares).filter(isNew));
    await open({ n, given, blocked }, page.text("edit") === "1", placed);
  }

  frame.element.dataset.marks = recall("queens.marks") ?? "on";
  return frame.start(page.text("n") !== "" && linked, another);
}
