// Ricochet Robots: the robots stay put while a whole solution is listed.

import { button } from "../../lib/controls.js";
import { fill, h, onKeys } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";
import { RicochetBoard, moveChip, robotName } from "../../lib/ricochet-board.js";

/** @import { RicochetMove as Move, RobotsView as View } from "../../api.js" */
/** @import { Context, Stage } from "./types.js" */

/** @typedef {{ wrong?: { moves: Move[], rejection: "illegal" | "misses" | "too_long" } }} Event */

const LONGEST_LIST = 30;

/**
 * @param {Context} context
 * @param {View} first
 * @returns {Stage<View, Event>}
 */
export function open({ signal, answer, draft, keepDraft }, { puzzle, min_moves, max_moves }) {
  /** @type {Move[]} */
  let moves = [];
  const board = new RicochetBoard(puzzle, add, signal);
  const list = h("ol", { class: "plan", "aria-label": t("Your moves", "手順") });
  const [undo, clear] = [() => show(moves.slice(0, -1)), () => show([])];
  const submit = () => moves.length && answer(`submit ${moves.map(spelled).join(" ")}`);
  const send = button("", submit, { kind: "primary" });
  const buttons = [button(t("Undo", "1手戻す"), undo), button(t("Clear", "全部消す"), clear), send];

  /** @param {Move} move */
  function add(move) {
    board.nudge(move);
    show([...moves, move].slice(0, LONGEST_LIST));
  }

  /** @param {Move[]} planned */
  function show(planned) {
    moves = planned;
    keepDraft(moves.flat().join(""));
    fill(
      list,
      moves.map((move) => h("li", {}, moveChip(move))),
    );
    list.scrollTop = list.scrollHeight;
    send.textContent = moves.length
      ? t(`Submit ${counted(moves.length, "move")}`, `${moves.length}手で解答`)
      : t("Submit", "解答");
    for (const one of buttons) one.disabled = !moves.length;
  }

  /** @type {Record<string, (() => unknown) | undefined>} */
  const commands = { Backspace: undo, x: clear, Enter: submit };
  onKeys(signal, (key) => (commands[key]?.(), key in commands));
  list.dataset.empty = t(
    "Swipe a robot, or use the buttons.",
    "ロボットをスワイプするか、ボタンで入力。",
  );
  const kept = draft.match(/[0-3][NESW]/g) ?? [];
  show(kept.map(([robot, way]) => /** @type {Move} */ ([Number(robot), way])));
  const name = robotName(puzzle.target_robot ?? 0);
  const range = [...new Set([min_moves, max_moves])].join(t(" to ", "〜"));
  return {
    content: [
      h("div", { class: "place" }, board.element),
      h("div", { class: "planner" }, list, board.pad, h("div", { class: "tools" }, buttons)),
    ],
    how: t(
      `Robots slide until they hit something. List the fewest moves (${range}) that stop ${name} on the star. Plan in your head: they stay put.`,
      `何かに当たるまで滑ります。${name}のロボットを星に止める最短手順（${range}手）を入力。盤面は動きません。`,
    ),
    keys: t(
      "R, G, B and Y choose a robot, and the arrows add its moves. Backspace undoes, X clears and Enter submits.",
      "R・G・B・Y でロボットを選び、矢印で入力。Backspace で戻す、X で全消去、Enter で解答。",
    ),
    draw() {},
  };
}

/** @param {Move} move */
function spelled([robot, direction]) {
  return "RGBY"[robot] + direction;
}

/** @param {Event} event */
export function mistake({ wrong }) {
  const words = {
    illegal: t("One of those moves is blocked.", "動けない手が入っています。"),
    misses: t("Those moves do not end on the star.", "その手順では星に止まりません。"),
    too_long: t(
      "That gets there, but there is a shorter way.",
      "着きますが、もっと短い手順があります。",
    ),
  };
  return wrong && words[wrong.rejection];
}
