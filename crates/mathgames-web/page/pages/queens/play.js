// Placing the missing queens.

import { latestOnly, post } from "../../lib/api.js";
import { counted, t } from "../../lib/language.js";
import { Chessboard, addressOf, asked, cellsOf, squareOf, toggled, written } from "./chessboard.js";

/** @import { QueensCompletion as Completion } from "../../api.js" */
/** @import { Frame } from "../puzzles/frame.js" */
/** @import { Position } from "./chessboard.js" */

/**
 * @param {Frame} frame
 * @param {Position} position
 * @param {number[]} placed The player's queens, in the order that they came.
 */
export function play(frame, position, placed) {
  const { n, given, blocked } = position;
  const signal = frame.clear();
  const [nextLook, nextQuestion] = [latestOnly(signal), latestOnly(signal)];
  const board = new Chessboard(n, (cell) => frame.notice.attempt(() => press(cell)));
  /** While a solution is shown, the address has the player's `own` cells after a dot. */
  const own = placed.length ? frame.progress("own") : "";
  const ownCells = (own.match(/\d+/g) ?? []).map(Number).filter((cell) => cell < n * n);
  const earlier = own ? [ownCells] : placed.map((_, count) => placed.slice(0, count));
  let isShown = own !== "";
  /** @type {number[]} */
  let pointed = [];
  /** @type {Promise<void>} Settles when the board's threats are those of its queens. */
  let looking;

  /** @param {number} cell */
  function press(cell) {
    if (given.includes(cell))
      return frame.notice.say(t("That queen is given, and stays.", "そのクイーンは動かせません。"));
    if (blocked.includes(cell))
      return frame.notice.say(t("That square is blocked.", "そのマスには置けません。"));
    if (given.length + placed.length >= n && !placed.includes(cell)) {
      return frame.notice.say(
        t(
          "All the queens are on the board. Take one off first.",
          "クイーンは全部置いてあります。先にどれかを取りましょう。",
        ),
      );
    }
    note();
    return stand(toggled(placed, cell), isShown);
  }

  /** Undo goes back to the player's own queens, and never to a solution that was shown. */
  const note = () => isShown || earlier.push(placed);

  /**
   * @param {number[]} queens
   * @param {boolean} areShown Whether they are the solution's, and not the player's.
   */
  function stand(queens, areShown = false) {
    nextQuestion();
    [placed, pointed, isShown] = [queens, [], areShown];
    board.draw(position, placed);
    frame.count(
      [t("Queens", "クイーン"), `${given.length + placed.length}/${n}`],
      [t("Given", "固定"), given.length],
    );
    frame.allow({ undo: earlier.length > 0, restart: placed.length > 0 });
    remember(false);
    return (looking = look());
  }

  /** @param {boolean} isSolved */
  function remember(isSolved) {
    const count = given.length + placed.length;
    frame.remember(
      addressOf(position),
      { placed: written(n, placed), own: isShown ? `.${earlier.at(-1)}` : "", edit: "" },
      placed.length > 0 && !isSolved && [`${count} of ${n} queens`, `クイーン ${count}/${n}`],
    );
  }

  async function look() {
    board.threats = await post("nqueens/position", asked(position, placed), { signal: nextLook() });
    board.draw(position, placed, pointed);
    const { valid, attacks } = board.threats;
    if (valid) remember(true);
    const left = n - given.length - placed.length;
    frame.allow({ check: !valid, hint: !valid, solution: !valid });
    if (valid && isShown)
      frame.notice.say(
        t(
          "Here is a solution. Undo brings your own queens back.",
          "答えはこちら。「戻す」で元の配置に戻れます。",
        ),
      );
    else if (valid)
      frame.notice.say(
        t(
          `Solved: ${counted(n, "queen")} at peace!`,
          `完成！${n}個のクイーンが取り合わずに並びました。`,
        ),
        "good",
      );
    else if (attacks.length > 0)
      frame.notice.say(
        t(
          "The queens on a red line attack each other.",
          "線で結ばれたクイーンが取り合っています。",
        ),
        "bad",
      );
    else
      frame.notice.say(
        t(
          `Place ${left} more, with no two in a row, column or diagonal.`,
          `縦・横・斜めに並ばないように、あと${left}個置きましょう。`,
        ),
      );
  }

  /**
   * A solution that keeps the most of the player's first queens, and the first that it drops.
   * @returns {Promise<{ solution: number[], wrong: number | undefined } | void>}
   */
  async function complete() {
    const options = { signal: nextQuestion() };
    await (looking = looking.catch(look));
    for (let kept = placed.length; kept >= 0; kept -= 1) {
      /** @type {Completion} */
      const { solution } = await post(
        "nqueens/solution",
        asked(position, placed.slice(0, kept)),
        options,
      );
      if (solution) return { solution: cellsOf(n, solution), wrong: placed.at(kept) };
    }
    frame.notice.say(
      t("The given position cannot be completed.", "この配置からは完成できません。"),
      "bad",
    );
  }

  async function check() {
    const found = await complete();
    if (!found) return;
    if (found.wrong === undefined)
      frame.notice.say(t("It can still be completed.", "まだ完成できます。"), "good");
    else
      frame.notice.say(
        t("A dead end: this cannot be completed.", "行き止まりです。このままでは完成できません。"),
        "bad",
      );
  }

  async function hint() {
    const found = await complete();
    if (!found) return;
    const attacked = cellsOf(n, board.threats.attacked);
    // The row with the fewest open squares is where a person would look next.
    const shut = (/** @type {number} */ cell) =>
      attacked.filter((other) => squareOf(n, other).row === squareOf(n, cell).row).length;
    const missing = found.solution.filter((cell) => ![...given, ...placed].includes(cell));
    const cell = found.wrong ?? missing.sort((a, b) => shut(b) - shut(a))[0];
    if (cell === undefined) return;
    board.draw(position, placed, (pointed = [cell]));
    const place = board.place(cell);
    frame.notice.say(
      found.wrong === undefined
        ? t(`A queen fits at ${place}.`, `${place}に置けます。`)
        : t(
            `Take off the queen at ${place}: it leads to a dead end.`,
            `${place}のクイーンを取りましょう。その先は行き止まりです。`,
          ),
    );
  }

  async function solve() {
    const found = await complete();
    if (!found) return;
    note();
    await stand(
      found.solution.filter((cell) => !given.includes(cell)),
      true,
    );
  }

  frame.show(signal, board.element, {
    undo: () => stand(earlier.pop() ?? []),
    restart: () => (note(), stand([])),
    check,
    hint,
    solution: solve,
  });
  return frame.notice.attempt(() => stand(placed, isShown));
}
