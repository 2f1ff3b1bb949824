// Queens in coloured regions, and Star Battle.

import { post } from "../lib/api.js";
import { button, field, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { freshSeed } from "../lib/page.js";
import { Frame, keyed, numbers } from "./puzzles/frame.js";
import { asked, sideOf } from "./regions/board.js";
import { edit } from "./regions/edit.js";
import { grades, play } from "./regions/play.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Puzzle } from "./regions/board.js" */

export const help = () =>
  t(
    [
      "Put one queen in each row, each column and each region. No two may touch, even at a corner.",
      "Tap a square once to cross it out, and again for a queen. A hint gives the next deduction and its reason.",
      "Edit lets you paint a puzzle that you have met, or paste it as letters, and says whether it has one solution. With two queens in each, it is Star Battle.",
    ],
    [
      "各行・各列・各部屋に、クイーンを1つずつ置きます。ななめも含めて、となり合うマスには置けません。",
      "1回タップで×、もう1回でクイーンです。ヒントは、次に分かることを理由と一緒に教えます。",
      "「編集」では、ほかで見た問題を塗ったり文字で貼り付けたりして、解が1通りかを調べられます。2個ずつにすればスターバトルです。",
    ],
  );

/** @param {Page} page */
export function render(page) {
  /** @type {Puzzle} */
  let puzzle = { owners: [], stars: 1 };
  let [size, difficulty, isEditing] = [7, "medium", false];
  const frame = new Frame(page, another);
  const pasted = h("textarea", {
    class: "input mono",
    rows: 3,
    spellcheck: "false",
    placeholder: "AABB\nCABB\nCCCD\nCCDD",
  });

  /** @type {(board: object, signal: AbortSignal, isOwn?: boolean) => Promise<unknown>} */
  const open = async (board, signal, isOwn = false) => {
    const study = await post("nqueens/regions/study", board, { signal });
    show(study, false);
    return play(frame, study, isOwn);
  };
  /** @param {Puzzle} drawn */
  const draw = (drawn) => (show(drawn, true), edit(frame, puzzle, () => switchTo(false)));
  /** @type {(edits: boolean) => Promise<void>} */
  const switchTo = (edits) =>
    frame.load((signal) =>
      edits
        ? draw(puzzle)
        : open(asked(puzzle), signal).catch(
            (error) => (frame.modes(true, switchTo), Promise.reject(error)),
          ),
    );

  /**
   * @param {Puzzle} shown
   * @param {boolean} edits
   */
  function show({ owners, stars }, edits) {
    [puzzle, size, isEditing] = [{ owners, stars }, sideOf(owners), edits];
    frame.modes(edits, switchTo);
    const level = edits
      ? field(
          t("Queens in each", "1列の個数"),
          select(numbers(1, 3, stars), stars, (stars) =>
            frame.load(() => draw({ ...puzzle, stars })),
          ),
        )
      : field(
          t("Difficulty", "難しさ"),
          select(
            Object.entries(grades()),
            difficulty,
            (grade) => ((difficulty = grade), another()),
          ),
        );
    const read = () =>
      frame.load((signal) => open({ regions: pasted.value, stars: puzzle.stars }, signal, true));
    frame.settings(
      h(
        "div",
        { class: "pair" },
        field(
          t("Size", "大きさ"),
          keyed("size", select(numbers(5, edits ? 25 : 12, size), size, resize)),
        ),
        keyed("level", level),
      ),
      edits && [
        field(t("Or paste a grid", "文字で貼り付け"), pasted),
        button(t("Read it", "読み込む"), read),
      ],
    );
  }

  /** @param {number} n */
  function resize(n) {
    size = n;
    return isEditing
      ? frame.load(() => draw({ ...puzzle, owners: Array(n * n).fill(0) }))
      : another();
  }

  /** @returns {Promise<void>} */
  function another() {
    return frame.load(async (signal) =>
      open(
        await post(
          "nqueens/regions/puzzle",
          { n: Math.min(Math.max(size, 5), 12), difficulty, seed: freshSeed() },
          { signal },
        ),
        signal,
      ),
    );
  }

  /** @param {AbortSignal} signal */
  async function linked(signal) {
    const [regions, stars] = [page.text("regions"), page.integer("stars", 1)];
    const rows = regions.split("/");
    const owners = [...rows.join("")].map((name) => name.charCodeAt(0) - 65);
    // A drawing that is not finished is no puzzle yet, so the server would refuse it.
    const isDraft =
      rows.length <= 25 &&
      owners.length === rows.length ** 2 &&
      owners.every((it) => it >= 0 && it < rows.length);
    return page.text("edit") && isDraft
      ? draw({ owners, stars })
      : open({ regions, stars }, signal);
  }

  return frame.start(page.text("regions") !== "" && linked, another);
}
