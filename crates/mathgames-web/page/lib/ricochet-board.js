// A Ricochet Robots board and its controls. They report what the player asks for, and move nothing
// by themselves. Their sheet is `style/ricochet-board.css`.

import { fill, h, onKeys, svg } from "./dom.js";
import { t } from "./language.js";
import {
  CELL,
  LETTERS,
  WAYS,
  arrow,
  body,
  cellName,
  centre,
  robotIcon,
  robotName,
  scenery,
  wayName,
} from "./ricochet-board/pieces.js";

/**
 * @import {
 *   RicochetCell as Cell, RicochetDirection as Direction, RicochetMove as Move,
 *   RicochetPuzzle as Puzzle
 * } from "../api.js"
 */

export { moveChip, moveName, robotIcon, robotName } from "./ricochet-board/pieces.js";

/** @typedef {{ move: Move, from: Cell, to: Cell, bends?: Cell[] }} Leg */

/** @type {Direction[]} */
const DIRECTIONS = ["W", "N", "S", "E"];
/** How many pixels a finger goes for a swipe. */
const SWIPE = 18;
/** By how many cells it may miss a robot. */
const REACH = 1.2;

/** The board as `element`, and buttons for its robots and directions as `pad`. */
export class RicochetBoard {
  /** @type {Cell[]} */
  #cells;
  #ask;
  #robots;
  #pickers;
  #lanes = svg("g", { class: "lanes" });
  #trail = svg("g", { class: "trail" });
  #numbers = svg("g", { class: "numbers" });
  /** @type {Leg[]} */
  #offers = [];
  /** The robot that directions apply to. */
  chosen = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {(move: Move) => unknown} ask Hears each swipe, tap, arrow button and arrow key.
   * @param {AbortSignal} signal Ends the listening for keys.
   */
  constructor(puzzle, ask, signal) {
    this.#cells = puzzle.robots;
    this.#ask = ask;
    this.#robots = puzzle.robots.map((_, robot) => {
      const halo = svg("circle", { class: "halo", r: 25 });
      return svg("g", { class: "robot", "data-robot": robot }, halo, svg("g", {}, body(robot)));
    });
    const size = `${puzzle.width * CELL + 16} ${puzzle.height * CELL + 16}`;
    this.element = svg(
      "svg",
      { class: "ricochet-board", viewBox: `-8 -8 ${size}`, role: "img" },
      scenery(puzzle, [this.#trail, this.#lanes]),
      [this.#numbers, ...this.#robots],
    );
    this.puzzle = puzzle;
    this.#pickers = puzzle.robots.map((_, robot) =>
      padButton(robotName(robot), robotIcon(robot), () => this.choose(robot)),
    );
    const arrows = DIRECTIONS.map((way) =>
      padButton(wayName(way), arrow(way), () => ask([this.chosen, way])),
    );
    const rows = [this.#pickers, arrows].map((buttons) => h("div", {}, buttons));
    this.pad = h("div", { class: "ricochet-pad" }, rows);
    this.place(puzzle.robots);
    this.choose(puzzle.target_robot ?? 0);
    this.#hearPointer();
    onKeys(signal, (key) => this.element.isConnected && this.#press(key));
  }

  /** @param {number} robot */
  choose(robot) {
    this.chosen = robot;
    this.#robots.forEach((piece, index) => piece.classList.toggle("chosen", index === robot));
    this.#pickers.forEach((key, index) => key.setAttribute("aria-pressed", `${index === robot}`));
    this.offer(this.#offers);
  }

  /**
   * Slides the robots to some cells.
   * @param {Cell[]} cells
   */
  place(cells) {
    cells.forEach(([x, y], robot) => {
      const distance = Math.hypot(x - this.#cells[robot][0], y - this.#cells[robot][1]);
      const { style } = this.#robots[robot];
      if (distance > 0) style.transitionDuration = `${110 + 16 * distance}ms`;
      style.translate = `${centre(x)}px ${centre(y)}px`;
    });
    this.#cells = cells;
    const places = cells.map((cell, robot) => `${robotName(robot)} ${cellName(cell)}`);
    const target = `${t("target", "ゴール")} ${cellName(this.puzzle.target)}`;
    this.element.setAttribute("aria-label", [...places, target].join(", "));
  }

  /**
   * Marks where the chosen robot can stop, and lets a tap along the way send it there.
   * @param {Leg[]} legs Those of every robot.
   */
  offer(legs) {
    this.#offers = legs;
    const own = legs.filter(({ move }) => move[0] === this.chosen);
    const marks = own.map((leg) => {
      const last = heading(leg.bends?.at(-1) ?? leg.from, leg.to);
      const transform = `translate(${leg.to.map(centre)}) rotate(${WAYS[last].turn})`;
      const tip = svg("path", { class: "tip", d: "M-8 5 0-5 8 5", transform });
      return [svg("path", { d: lineOf(leg) }), tip];
    });
    this.#lanes.dataset.robot = String(this.chosen);
    fill(this.#lanes, marks);
  }

  /**
   * Draws the numbered ways that robots have come.
   * @param {Leg[]} legs
   */
  trace(legs) {
    const parts = legs.map((leg, index) => {
      const [robot, from, to] = [leg.move[0], leg.from, leg.bends?.[0] ?? leg.to];
      // A number stays clear of the last cell, where the robot may stand.
      const [x, y] = from.map((start, axis) =>
        centre((start + to[axis] - Math.sign(to[axis] - start)) / 2),
      );
      const d = lineOf(leg);
      const badge = [svg("circle", { r: 10 }), svg("text", { y: 4.5 }, index + 1)];
      const at = { "data-robot": robot, transform: `translate(${x} ${y})` };
      return [svg("path", { d, "data-robot": robot }), svg("g", at, badge)];
    });
    fill(this.#trail, ...parts.map(([line]) => line));
    fill(this.#numbers, ...parts.map(([, number]) => number));
  }

  /**
   * Leans a robot one way and back: it is blocked, or is to stay where it is.
   * @param {Move} move
   */
  nudge([robot, direction]) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { dx, dy } = WAYS[direction];
    const translate = ["0 0", `${7 * dx}px ${7 * dy}px`, "0 0"];
    this.#robots[robot].lastElementChild?.animate({ translate }, 180);
  }

  /** @param {string} key */
  #press(key) {
    const isNamed = (/** @type {unknown} */ _, /** @type {number} */ robot) =>
      [LETTERS[robot], `${robot + 1}`].includes(key.toUpperCase());
    const robot = this.#cells.findIndex(isNamed);
    const way = DIRECTIONS.find((way) => WAYS[way].key === key);
    if (robot >= 0) this.choose(robot);
    if (way) this.#ask([this.chosen, way]);
    return robot >= 0 || way !== undefined;
  }

  #hearPointer() {
    /** @type {Cell | null} */
    let start = null;
    /** @type {(event: PointerEvent) => Cell} In cells, with whole numbers at their centres. */
    const locate = ({ clientX, clientY }) => {
      const inverse = this.element.getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(inverse);
      return [x / CELL - 0.5, y / CELL - 0.5];
    };
    this.element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.element.setPointerCapture(event.pointerId);
      start = locate(event);
    });
    this.element.addEventListener("pointermove", (event) => {
      const end = locate(event);
      const pixels = CELL * (this.element.getScreenCTM()?.a ?? 1);
      if (!start || pixels * Math.hypot(end[0] - start[0], end[1] - start[1]) < SWIPE) return;
      this.choose(this.#near(start, REACH) ?? this.chosen);
      this.#ask([this.chosen, heading(start, end)]);
      start = null;
    });
    // Chromium takes a swipe for a fling, and then swallows the next tap on a button.
    this.element.addEventListener("touchstart", (event) => event.preventDefault());
    this.element.addEventListener("pointerup", () => start && this.#tap(start));
    this.element.addEventListener("lostpointercapture", () => (start = null));
  }

  /** @param {Cell} point */
  #tap(point) {
    const isOn = (/** @type {Leg} */ { move, from, to, bends }) =>
      move[0] === this.chosen &&
      point.every((at, axis) => {
        const ends = [from[axis], (bends?.[0] ?? to)[axis]];
        return Math.min(...ends) - 0.6 < at && at < Math.max(...ends) + 0.6;
      });
    const lane = this.#near(point, 0.62) === undefined && this.#offers.find(isOn);
    if (lane) this.#ask(lane.move);
    else this.choose(this.#near(point, REACH) ?? this.chosen);
  }

  /**
   * The nearest robot, if it is within reach.
   * @param {Cell} point
   * @param {number} reach
   */
  #near(point, reach) {
    const distances = this.#cells.map(([x, y]) => Math.hypot(x - point[0], y - point[1]));
    const least = Math.min(...distances);
    return least <= reach ? distances.indexOf(least) : undefined;
  }
}

/** @type {(leg: Leg) => string} */
const lineOf = ({ from, bends = [], to }) =>
  `M${[from, ...bends, to].map((cell) => cell.map(centre)).join("L")}`;

/** @type {(from: Cell, to: Cell) => Direction} */
function heading(from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "E" : "W";
  return dy > 0 ? "S" : "N";
}

/** @type {(label: string, face: Node, click: () => unknown) => HTMLButtonElement} */
function padButton(label, face, click) {
  return h("button", { type: "button", class: "button", "aria-label": label, on: { click } }, face);
}
