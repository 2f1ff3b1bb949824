// Playing a puzzle. The server says beforehand where each move would stop, so a robot sets off at once.

import { latestOnly, post } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";
import { RicochetBoard, moveChip, robotIcon, robotName } from "../../lib/ricochet-board.js";

/**
 * @import {
 *   RicochetCell as Cell, RicochetMove as Move, RicochetPuzzle as Puzzle,
 *   RicochetShortest as Shortest, RicochetSight as Sight
 * } from "../../api.js"
 */
/** @import { Leg } from "../../lib/ricochet-board.js" */
/** @import { Frame } from "../puzzles/frame.js" */

/** Milliseconds between the moves of a solution. */
const PAUSE = 450;

/**
 * @param {Frame} frame
 * @param {Sight} sight After `moves`.
 * @param {Move[]} moves
 * @param {Shortest} shortest From the start.
 * @param {(robots: Cell[]) => unknown} onward Goes to the next round, with the robots there.
 */
export function play(frame, sight, moves, shortest, onward) {
  const { puzzle, code } = sight;
  const signal = frame.clear();
  const nextAside = latestOnly(signal);
  const board = new RicochetBoard(puzzle, (move) => inTurn(() => slide(move, false)), signal);
  const log = h("ol", { class: "moves-made", "aria-label": t("Moves made", "ここまでの手") });
  const next = button(t("Next round from here", "この配置で次のラウンドへ"), () =>
    onward(sight.robots),
  );
  let queue = Promise.resolve();
  /** While a solution is shown, the address has the player's `own` moves after a dot. */
  const own = moves.length ? frame.progress("own") : "";
  /** The player's moves before Restart or Solution, which Undo brings back. */
  let erased = readMoves(own);
  let isShown = own !== "";

  /**
   * Does what the player asks in the order of asking. It ends any hint or showing of the solution.
   * @param {(aside: AbortSignal) => unknown} job
   */
  function inTurn(job) {
    const aside = nextAside();
    queue = queue.then(() => frame.notice.attempt(() => (signal.throwIfAborted(), job(aside))));
    return queue;
  }

  /**
   * @param {Move[]} made
   * @param {boolean} areShown Whether they are the solution's, and not the player's.
   */
  async function stand(made, areShown = false) {
    try {
      sight = await post("ricochet/position", { puzzle: code, moves: made }, { signal });
      [moves, isShown] = [made, areShown];
    } finally {
      if (!signal.aborted) draw();
    }
  }

  function undo() {
    if (moves.length && !isShown) return stand(moves.slice(0, -1));
    return stand(erased.splice(0));
  }

  /** @param {boolean} areShown */
  function restart(areShown) {
    if (moves.length && !isShown) erased = moves;
    return stand([], areShown);
  }

  /**
   * @param {Move} move
   * @param {boolean} areShown
   */
  async function slide(move, areShown) {
    if (sight.solved) return;
    const { stop, illegal } = sight.slides.find((it) => `${it.move}` === `${move}`) ?? {};
    if (stop) {
      board.offer([]);
      board.place(sight.robots.with(move[0], stop));
      return stand([...moves, move], areShown);
    }
    board.nudge(move);
    frame.notice.say(
      illegal && "straight" in illegal
        ? t(
            "The robot must turn before it stops on the target.",
            "ゴールに止まる前に、一度は曲がる必要があります。",
          )
        : t(
            `${robotName(move[0])} is blocked that way.`,
            `${robotName(move[0])}はその向きには動けません。`,
          ),
    );
  }

  function draw() {
    const { robots, slides, solved } = sight;
    next.hidden = !solved;
    const offers = slides.flatMap(({ move, stop, bends }) =>
      stop ? [{ move, from: robots[move[0]], to: stop, bends }] : [],
    );
    board.place(robots);
    board.offer(solved ? [] : offers);
    board.trace(legs(sight, moves));
    board.element.classList.toggle("won", solved);
    fill(
      log,
      moves.map((move) => h("li", {}, moveChip(move))),
    );
    const par = shortest.moves?.length;
    frame.count(
      [t("Moves", "手数"), moves.length],
      [t("Par", "最短"), par ?? (shortest.at_least === null ? "–" : `≥${shortest.at_least}`)],
      [
        t("To the star", "ゴールへ"),
        puzzle.target_robot === null ? t("Any", "どれでも") : robotIcon(puzzle.target_robot),
      ],
    );
    frame.allow({
      undo: moves.length + erased.length > 0,
      restart: moves.length > 0,
      hint: !solved,
      solution: Boolean(par),
    });
    frame.remember(
      { puzzle: code },
      { moves: moves.flat().join(""), own: isShown ? `.${erased.flat().join("")}` : "", edit: "" },
      moves.length > 0 &&
        !solved && [`${counted(moves.length, "move")} made`, `${moves.length}手目まで`],
    );
    if (solved && isShown)
      frame.notice.say(
        t(
          `A shortest solution: ${counted(moves.length, "move")}.`,
          `最短手順は${moves.length}手です。`,
        ),
      );
    else if (solved) frame.notice.say(verdict(moves.length, par), "good");
    else if (shortest.status === "unreachable")
      frame.notice.say(t("This puzzle has no solution.", "この問題には解がありません。"), "bad");
    else frame.notice.say(task(puzzle));
  }

  /** @param {AbortSignal} aside */
  async function hint(aside) {
    frame.notice.say(t("Searching…", "探しています…"));
    /** @type {Shortest} */
    const rest = await post("ricochet/solution", { puzzle: code, moves }, { signal: aside });
    const next = rest.moves?.at(0);
    if (!next)
      return frame.notice.say(
        t(
          "No way was found from here. Take some moves back.",
          "ここからの道は見つかりません。何手か戻しましょう。",
        ),
        "bad",
      );
    board.choose(next[0]);
    board.nudge(next);
    const count = rest.moves?.length ?? 0;
    frame.notice.say([
      t("Try ", "次は "),
      moveChip(next),
      t(`. From here it takes ${counted(count, "move")}.`, `。あと${count}手でゴールできます。`),
    ]);
  }

  /** @param {AbortSignal} aside */
  async function demonstrate(aside) {
    const answer = shortest.moves ?? [];
    await restart(true);
    for (const move of answer) {
      board.choose(move[0]);
      frame.notice.say(t("Showing a shortest solution…", "最短手順を再生しています…"));
      await pause(aside);
      if (aside.aborted) return;
      await slide(move, true);
    }
  }

  board.element.style.setProperty("--shape", String(puzzle.width / puzzle.height));
  const actions = {
    undo: () => inTurn(undo),
    restart: () => inTurn(() => restart(false)),
    hint: () => inTurn((aside) => sight.solved || hint(aside)),
    solution: () => inTurn(demonstrate),
  };
  frame.show(signal, h("div", { class: "arena" }, board.element), actions, next, log, board.pad);
  draw();
}

/**
 * @param {string} text As the address has them.
 * @returns {Move[]}
 */
export function readMoves(text) {
  const written = text.match(/\d[NESW]/g) ?? [];
  return written.map(([robot, way]) => /** @type {Move} */ ([Number(robot), way]));
}

/**
 * @param {AbortSignal} signal Cuts it short.
 * @returns {Promise<unknown>}
 */
function pause(signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : PAUSE);
    signal.addEventListener("abort", resolve);
  });
}

/** @type {(sight: Sight, moves: Move[]) => Leg[]} */
function legs({ puzzle: { robots }, stops, bends }, moves) {
  return moves.map((move, index) => {
    const last = moves.findLastIndex(([robot], other) => other < index && robot === move[0]);
    return { move, from: stops[last] ?? robots[move[0]], to: stops[index], bends: bends[index] };
  });
}

/** @param {Puzzle} puzzle */
function task({ target_robot: robot, ricochet_rule: mustTurn }) {
  const who =
    robot === null
      ? t("any robot", "どれかのロボット")
      : t(`the ${robotName(robot).toLowerCase()} robot`, `${robotName(robot)}のロボット`);
  const turn = mustTurn ? t(" It must turn on its way.", "途中で一度は曲がること。") : "";
  return t(`Stop ${who} on the star.`, `${who}を星のマスに止めましょう。`) + turn;
}

/** @type {(made: number, par: number | undefined) => string} */
function verdict(made, par) {
  const done = t(`Solved in ${counted(made, "move")}`, `${made}手でゴール`);
  if (par === undefined) return t(`${done}!`, `${done}！`);
  if (made > par) return t(`${done}. It can be done in ${par}.`, `${done}。最短は${par}手です。`);
  return t(`${done}: none can do better!`, `${done}。最短です！`);
}
