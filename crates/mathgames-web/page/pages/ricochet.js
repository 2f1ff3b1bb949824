// Ricochet Robots: bring a robot to the target in the fewest slides.

import { post } from "../lib/api.js";
import { field, select, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { freshSeed } from "../lib/page.js";
import { Frame, keyed, numbers } from "./puzzles/frame.js";
import { edit } from "./ricochet/edit.js";
import { play, readMoves } from "./ricochet/play.js";

/**
 * @import {
 *   RicochetMove as Move, RicochetShortest as Shortest, RicochetSight as Sight
 * } from "../api.js"
 */
/** @import { Page } from "../lib/page.js" */

export function help() {
  return t(
    [
      "A robot slides until a wall or another robot stops it. Stop the right one on the star; par is the fewest moves that do.",
      "Every robot may move, and the others make good walls.",
      "Swipe a robot, or pick it and tap along a dotted line or use the arrow buttons.",
      "Edit copies the board on your table: Clear it, tap in its walls, targets and robots, and play for the solution. The next round keeps the board, with the robots where they stopped.",
      "Keys: a robot's letter, then the arrows; U to undo, H for a hint.",
    ],
    [
      "ロボットは壁かほかのロボットにぶつかるまで進みます。なるべく少ない手数で、指定のロボットを星のマスに止めましょう。",
      "どのロボットも動かせます。ほかのロボットを壁にするのがコツです。",
      "ロボットをスワイプするか、選んでから点線の上や矢印ボタンをタップします。",
      "「編集」で手元の盤面を入力できます。全部消してから壁・ゴール・ロボットを置き、「これで遊ぶ」で最短手順が分かります。次のラウンドは、ロボットが止まった位置から続けられます。",
      "キー操作：ロボットの文字と矢印、Uで戻す、Hでヒント。",
    ],
  );
}

/** @param {Page} page */
export function render(page) {
  // A phone opens on a smaller board, whose cells a finger can tell apart.
  const side = matchMedia("(width < 480px)").matches ? 12 : 16;
  const order = { length: 5, side, robots: 4, any_robot: false, ricochet_rule: false };
  const frame = new Frame(page, another);
  let [isEditing, keepsBoard] = [false, false];

  /** @type {(puzzle: unknown, brush?: string) => Promise<void>} */
  const draw = (puzzle, brush = "corner") =>
    frame.load(async (signal) =>
      editing(await post("ricochet/position", { puzzle }, { signal }), brush),
    );
  /** @type {(code: string) => Promise<void>} */
  const solve = (code) => frame.load((signal) => open(code, signal));
  /** @param {boolean} edits */
  const switchTo = (edits) => (edits ? draw : solve)(page.text("puzzle"));

  /** @type {(sight: Sight, brush: string) => void} */
  function editing(sight, brush) {
    settle(sight, true);
    edit(frame, sight, solve, brush);
  }

  /** @type {(sight: Sight, moves: Move[], shortest: Shortest) => void} */
  function playing(sight, moves, shortest) {
    settle(sight, false);
    play(frame, sight, moves, shortest, (robots) => draw({ ...sight.puzzle, robots }, "goal"));
  }

  /** @type {(sight: Sight, edits: boolean) => void} */
  function settle(sight, edits) {
    isEditing = edits;
    const { width, robots, target_robot: runner, ricochet_rule = false } = sight.puzzle;
    Object.assign(order, {
      side: Math.max(6, width),
      robots: robots.length,
      any_robot: runner === null && !keepsBoard,
      ricochet_rule,
    });
    frame.modes(edits, switchTo);
    drawSettings();
  }

  /** @returns {Promise<void>} What is drawn, as far as it fits the settings. */
  async function refit() {
    const { puzzle } = /** @type {Sight} */ (
      await post("ricochet/position", { puzzle: page.text("puzzle") }, page)
    );
    const { side, robots: count, ricochet_rule } = order;
    /** @type {(item: unknown[]) => boolean} */
    const fits = ([x, y]) => Math.max(Number(x), Number(y)) < side;
    const target = fits(puzzle.target) ? puzzle.target : [side - 1, side - 1];
    const deflectors =
      puzzle.deflectors?.filter((it) => fits(it) && `${it.slice(0, 2)}` !== `${target}`) ?? [];
    const taken = [...puzzle.robots, ...deflectors].map(([x, y]) => `${x},${y}`);
    const free = Array.from({ length: side * side }, (_, at) => [
      at % side,
      Math.floor(at / side),
    ]).filter((it) => !taken.includes(`${it}`));
    const robots = Array.from({ length: count }, (_, at) =>
      puzzle.robots[at] && fits(puzzle.robots[at]) ? puzzle.robots[at] : free[at],
    );
    const runner = order.any_robot ? null : Math.min(puzzle.target_robot ?? 0, count - 1);
    const targets = puzzle.targets?.filter((it) => fits(it) && (it[2] ?? 0) < count) ?? [];
    return draw({
      width: side,
      height: side,
      walls: puzzle.walls.filter(fits),
      robots,
      target,
      target_robot: runner,
      targets,
      deflectors,
      ricochet_rule,
    });
  }

  function drawSettings() {
    /** @param {Partial<typeof order>} changes */
    function change(changes) {
      Object.assign(order, changes);
      if (isEditing) return frame.notice.attempt(refit);
      if (!frame.isDrawn || keepsBoard || changes.length) return another();
      return frame.notice.attempt(() => refit().then(() => switchTo(false)));
    }
    /** @type {(label: string, key: "length" | "side" | "robots", least: number, most: number) => HTMLElement} */
    const list = (label, key, least, most) =>
      field(
        label,
        keyed(
          key,
          select(numbers(least, most, order[key]), order[key], (value) => change({ [key]: value })),
        ),
      );
    /** @type {(label: string, key: "any_robot" | "ricochet_rule") => HTMLElement} */
    const box = (label, key) =>
      keyed(
        key,
        toggle(label, order[key], (isOn) => change({ [key]: isOn })),
      );
    frame.settings(
      h(
        "div",
        { class: "pair" },
        list(t("Moves", "手数"), "length", 2, 16),
        list(t("Size", "大きさ"), "side", 6, 16),
        list(t("Robots", "ロボット"), "robots", 2, 5),
      ),
      h(
        "div",
        {},
        box(t("Any robot may take the star", "どのロボットでゴールしてもよい"), "any_robot"),
        box(t("It must turn on its way", "途中で一度は曲がること"), "ricochet_rule"),
        keyed(
          "keep",
          toggle(
            t("New puzzles on this board", "新しい問題もこの盤面で"),
            keepsBoard,
            (isOn) => (keepsBoard = isOn),
          ),
        ),
      ),
    );
  }

  /** @returns {Promise<void>} */
  function another() {
    const { length, side, ...rules } = order;
    const asked = {
      ...rules,
      moves: [length, length],
      width: side,
      height: side,
      board: keepsBoard ? page.text("puzzle") : undefined,
      seed: freshSeed(),
    };
    return frame.load(async (signal) => {
      /** @type {{ code: string, solution: Move[] }} */
      const { code, solution } = await post("ricochet/puzzle", asked, { signal });
      const sight = await post("ricochet/position", { puzzle: code }, { signal });
      const known = { moves: solution, length: solution.length, at_least: null, timed_out: false };
      playing(sight, [], { status: "solved", ...known });
    });
  }

  /** @type {(puzzle: string, signal: AbortSignal) => Promise<void>} */
  async function open(puzzle, signal) {
    const moves = readMoves(page.text("moves"));
    /** @type {Sight} */
    const sight = await post("ricochet/position", { puzzle, moves }, { signal });
    /** @type {Shortest} */
    const shortest = await post("ricochet/solution", { puzzle }, { signal });
    order.length = shortest.moves?.length || order.length;
    playing(sight, moves, shortest);
  }

  /** @param {AbortSignal} signal */
  async function linked(signal) {
    const puzzle = page.text("puzzle");
    if (!page.text("edit")) return open(puzzle, signal);
    editing(await post("ricochet/position", { puzzle }, { signal }), "corner");
  }

  drawSettings();
  return frame.start(page.text("puzzle") !== "" && linked, another);
}
