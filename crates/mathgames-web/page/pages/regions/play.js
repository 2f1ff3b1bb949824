// Placing the queens. A hint is the first deduction that the player has not made.

import { latestOnly, post } from "../../lib/api.js";
import { t } from "../../lib/language.js";
import { RegionBoard, addressOf, asked, letter, sideOf } from "./board.js";

/** @import { RegionsStep as Step, RegionsStudy as Study } from "../../api.js" */
/** @import { Frame } from "../puzzles/frame.js" */

/** @typedef {{ queens: number[], crosses: number[] }} Marks */

/**
 * @param {Frame} frame
 * @param {Study} study
 * @param {boolean} isOwn Whether the reader brought the puzzle.
 */
export function play(frame, study, isOwn) {
  const { owners, stars, solutions, steps } = study;
  const [n, signal, address] = [sideOf(owners), frame.clear(), addressOf(study)];
  const nextLook = latestOnly(signal);
  const board = new RegionBoard(n, (cell) => frame.notice.attempt(() => press(cell)));
  const isSame =
    frame.progress("regions") === address.regions && frame.progress("stars") === address.stars;
  /** @param {string} name */
  const listed = (name) =>
    [...new Set((frame.progress(name).match(/\d+/g) ?? []).map(Number))].filter(
      (cell) => isSame && cell < n * n,
    );
  /** @type {Marks} */
  let marks = { queens: listed("queens"), crosses: listed("crosses") };
  /** @type {Marks[]} */
  const earlier = [];
  /** @type {number[]} */
  let out = [];
  let isShown = false;

  /** @param {number} cell */
  function press(cell) {
    if (isShown) return stand(marks);
    const [queens, crosses] = [marks.queens, marks.crosses].map((cells) =>
      cells.filter((it) => it !== cell),
    );
    if (marks.crosses.includes(cell)) queens.push(cell);
    else if (!marks.queens.includes(cell)) crosses.push(cell);
    return change({ queens, crosses });
  }

  /** @param {Marks} next */
  const change = (next) => (earlier.push(marks), stand(next));

  const draw = () =>
    board.draw(owners, (cell) => {
      if (marks.queens.includes(cell)) return out.includes(cell) ? "clash" : "queen";
      return marks.crosses.includes(cell) ? "cross" : out.includes(cell) ? "out" : "";
    });

  /** @param {Marks} next */
  async function stand(next) {
    [marks, isShown] = [next, false];
    const { queens, crosses } = marks;
    const [count, isBegun] = [`${queens.length}/${n * stars}`, queens.length + crosses.length > 0];
    /** @param {boolean} isSolved */
    const remember = (isSolved) =>
      frame.remember(
        address,
        { queens: `${queens}`, crosses: `${crosses}`, edit: "" },
        isBegun && !isSolved && [`${count} queens`, `クイーン ${count}`],
        isOwn,
      );
    remember(false);
    draw();
    frame.count(
      [t("Queens", "クイーン"), count],
      [t("Level", "難しさ"), grades()[study.difficulty ?? ""] ?? "–"],
    );
    frame.allow({ undo: earlier.length > 0, restart: isBegun, solution: solutions.length > 0 });
    out = (await post("nqueens/regions/marks", { ...asked(study), queens }, { signal: nextLook() }))
      .ruled_out;
    draw();
    if (queens.some((cell) => out.includes(cell)))
      frame.notice.say(
        t(
          "The striped queens touch, or are too many in a row, column or region.",
          "しま模様のクイーンは、となり合っているか、同じ行・列・部屋に多すぎます。",
        ),
        "bad",
      );
    else if (queens.length === n * stars) {
      remember(true);
      frame.notice.say(t("Solved!", "完成！"), "good");
    } else
      frame.notice.say(
        t(
          `Put ${stars} in each row, column and region, with none touching. Tap once for ×, twice for a queen.`,
          `各行・各列・各部屋に${stars}個ずつ、となり合わないように置きます。1回タップで×、2回でクイーン。`,
        ),
      );
  }

  function hint() {
    const [solution] = solutions;
    if (!solution)
      return frame.notice.say(
        t("This puzzle has no solution.", "この問題には解がありません。"),
        "bad",
      );
    const { queens, crosses } = marks;
    const wrong =
      solutions.length === 1
        ? [
            ...queens.filter((it) => !solution.includes(it)),
            ...crosses.filter((it) => solution.includes(it)),
          ]
        : [];
    const isNews = (/** @type {number} */ cell) => ![...queens, ...crosses, ...out].includes(cell);
    const step = steps.find(({ queen, crossed }) =>
      queen === null ? crossed.some(isNews) : !queens.includes(queen),
    );
    draw();
    if (wrong.length) {
      board.point([wrong[0]]);
      return frame.notice.say(
        t(
          `The mark at ${board.place(wrong[0])} is wrong.`,
          `${board.place(wrong[0])}の印が間違っています。`,
        ),
        "bad",
      );
    }
    if (!step)
      return frame.notice.say(
        t("No deduction goes further from here.", "ここから先は、理詰めでは決まりません。"),
      );
    const places = (/** @type {number} */ cell) => [
      `row,${Math.floor(cell / n)}`,
      `column,${cell % n}`,
      `region,${owners[cell]}`,
    ];
    board.point(step.queen === null ? step.crossed.filter(isNews) : [step.queen], (cell) =>
      step.units.some((unit) => places(cell).includes(`${unit}`)),
    );
    frame.notice.say(sentence(step));
  }

  function solution() {
    nextLook();
    isShown = true;
    board.draw(owners, (cell) => (solutions[0]?.includes(cell) ? "queen" : ""));
    frame.notice.say(
      t(
        "Here is a solution. Tap the board to get your own marks back.",
        "答えはこちら。盤面をタップすると元に戻ります。",
      ),
    );
  }

  frame.show(signal, board.element, {
    undo: () => stand(isShown ? marks : (earlier.pop() ?? marks)),
    restart: () => change({ queens: [], crosses: [] }),
    hint,
    solution,
  });
  return frame.notice.attempt(() => stand(marks));
}

/** @returns {Record<string, string>} */
export const grades = () => ({
  easy: t("Easy", "やさしい"),
  medium: t("Medium", "ふつう"),
  hard: t("Hard", "むずかしい"),
});

/**
 * @param {Step} step
 * @returns {string}
 */
function sentence({ rule, units, within }) {
  /** @param {Step["units"]} all */
  const named = (all) => {
    const kind = all[0]?.[0];
    const list = all.map(([, at]) => (kind === "region" ? letter(at) : at + 1)).join(t(", ", "・"));
    return t(
      `${kind}${all.length > 1 ? "s" : ""} ${list}`,
      kind === "region" ? `部屋${list}` : `${list}${kind === "row" ? "行" : "列"}目`,
    );
  };
  const [these, those] = [named(units), named(within)];
  if (rule === "only")
    return t(
      `The outlined square needs a queen: without it, ${these} has no room.`,
      `点線のマスにクイーンを置きます。ここを使わないと、${these}に置ききれません。`,
    );
  if (rule === "blocks")
    return t(
      `A queen on an outlined square would leave ${these} no room. Cross them out.`,
      `点線のマスに置くと、${these}に置く場所がなくなります。×を付けましょう。`,
    );
  if (rule === "trial")
    return t(
      `Try a queen on the outlined square: in the end, ${these} has no room. Cross it out.`,
      `点線のマスに置いて読み進めると、${these}に置けなくなります。×を付けましょう。`,
    );
  return t(
    `What is left of ${these} lies in ${those}, and takes all the queens there. Cross out the outlined squares.`,
    `${these}の残りは${those}の中にあり、そこのクイーンを使い切ります。点線のマスに×を付けましょう。`,
  );
}
