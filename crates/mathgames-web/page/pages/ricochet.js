// Ricochet Robots: bring a robot to the target in the fewest slides.

import { post } from "../lib/api.js";
import { field, select, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { freshSeed } from "../lib/page.js";
import { Frame, keyed, numbers } from "./puzzles/frame.js";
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
      "Keys: a robot's letter, then the arrows; U to undo, H for a hint.",
    ],
    [
      "ロボットは壁かほかのロボットにぶつかるまで進みます。なるべく少ない手数で、指定のロボットを星のマスに止めましょう。",
      "どのロボットも動かせます。ほかのロボットを壁にするのがコツです。",
      "ロボットをスワイプするか、選んでから点線の上や矢印ボタンをタップします。",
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

  function drawSettings() {
    /** @param {Partial<typeof order>} changes */
    const change = (changes) => (Object.assign(order, changes), another());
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
      seed: freshSeed(),
    };
    return frame.load(async (signal) => {
      /** @type {{ code: string, solution: Move[] }} */
      const { code, solution } = await post("ricochet/puzzle", asked, { signal });
      const sight = await post("ricochet/position", { puzzle: code }, { signal });
      const known = { moves: solution, length: solution.length, at_least: null, timed_out: false };
      play(frame, sight, [], { status: "solved", ...known });
    });
  }

  /** @param {AbortSignal} signal */
  async function linked(signal) {
    const puzzle = page.text("puzzle");
    const moves = readMoves(page.text("moves"));
    /** @type {Sight} */
    const sight = await post("ricochet/position", { puzzle, moves }, { signal });
    /** @type {Shortest} */
    const shortest = await post("ricochet/solution", { puzzle }, { signal });
    Object.assign(order, {
      length: shortest.moves?.length || order.length,
      side: Math.max(6, sight.puzzle.width),
      robots: sight.robots.length,
      any_robot: sight.puzzle.target_robot === null,
      ricochet_rule: sight.puzzle.ricochet_rule ?? false,
    });
    drawSettings();
    play(frame, sight, moves, shortest);
  }

  drawSettings();
  return frame.start(page.text("puzzle") !== "" && linked, another);
}
