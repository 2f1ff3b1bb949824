// How the pieces of Ricochet Robots look, and what they are called.

import { h, svg } from "../dom.js";
import { t } from "../language.js";

/**
 * @import {
 *   RicochetCell as Cell, RicochetDirection as Direction, RicochetMove as Move,
 *   RicochetPuzzle as Puzzle
 * } from "../../api.js"
 */

/** The side of a cell, in the picture's units. */
export const CELL = 40;
export const LETTERS = "RGBYP";
const OUTLINES = [
  "M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0",
  "M-13-13h26v26h-26z",
  "M0-18 18 0 0 18-18 0z",
  "M-8-14h16l8 14-8 14h-16l-8-14z",
  "M0-17 16-4 10 14h-20L-16-4z",
];
const STAR = "M0-16 5.9-6.6 16.6-3.9 9.5 4.6 10.3 15.7 0 11.5-10.3 15.7-9.5 4.6-16.6-3.9-5.9-6.6z";
export const WAYS = {
  N: { dx: 0, dy: -1, turn: 0, key: "ArrowUp" },
  E: { dx: 1, dy: 0, turn: 90, key: "ArrowRight" },
  S: { dx: 0, dy: 1, turn: 180, key: "ArrowDown" },
  W: { dx: -1, dy: 0, turn: 270, key: "ArrowLeft" },
};

/** @param {number} robot */
export function robotName(robot) {
  return t(["Red", "Green", "Blue", "Yellow", "Purple"], ["赤", "緑", "青", "黄", "紫"])[robot];
}

/** @param {Direction} direction */
export function wayName(direction) {
  const english = { N: "up", E: "right", S: "down", W: "left" };
  return t(english, { N: "上", E: "右", S: "下", W: "左" })[direction];
}

/** @param {Move} move */
export function moveName([robot, direction]) {
  return `${robotName(robot)}${t(" ", "を")}${wayName(direction)}${t("", "へ")}`;
}

/** @param {Cell} cell */
export function cellName([x, y]) {
  return `${String.fromCharCode(97 + x)}${y + 1}`;
}

/**
 * A robot, the size of a letter.
 * @param {number} robot
 */
export function robotIcon(robot) {
  const box = { class: "robot-icon", viewBox: "-20 -20 40 40", "aria-hidden": true };
  return svg("svg", { ...box, "data-robot": robot }, body(robot));
}

/**
 * A move as a robot and an arrow.
 * @param {Move} move
 */
export function moveChip(move) {
  const chip = { class: "move-chip", role: "img", "aria-label": moveName(move) };
  return h("span", chip, robotIcon(move[0]), arrow(move[1]));
}

/** @param {number} coordinate */
export function centre(coordinate) {
  return (coordinate + 0.5) * CELL;
}

/** @param {number} robot */
export function body(robot) {
  const outline = svg("path", { class: "body", d: OUTLINES[robot] });
  return [outline, svg("text", { class: "letter", y: 7 }, LETTERS[robot])];
}

/** @param {Direction} direction */
export function arrow(direction) {
  const line = { d: "M0 7V-7M-6-1 0-7 6-1", transform: `rotate(${WAYS[direction].turn})` };
  const box = { class: "way-icon", viewBox: "-10 -10 20 20", "aria-hidden": true };
  return svg("svg", box, svg("path", line));
}

/**
 * The floor, the target and the walls.
 * @param {Puzzle} puzzle
 * @param {SVGElement[]} marks They lie on the floor.
 */
export function scenery(
  { width, height, walls, target, target_robot: owner, targets, deflectors },
  marks,
) {
  const built = new Set(walls.map(String));
  const frame = { width: width * CELL, height: height * CELL, rx: 8 };
  const tiles = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const sides = [`${x},${y},E`, `${x},${y},S`, `${x - 1},${y},E`, `${x},${y - 1},S`];
    const look = sides.every((side) => built.has(side)) ? "block" : "floor";
    const square = { x: x * CELL + 1, y: y * CELL + 1, width: CELL - 2, height: CELL - 2, rx: 4 };
    return svg("rect", { class: look, ...square });
  });
  const strokes = walls.map(
    ([x, y, side]) => `M${(x + 1) * CELL} ${(y + 1) * CELL}${side === "E" ? "v" : "h"}${-CELL}`,
  );
  const goal = svg(
    "g",
    {
      class: "target",
      "data-robot": owner ?? "any",
      transform: `translate(${target.map(centre)})`,
    },
    svg("circle", { class: "ripple", r: 22 }),
    svg("rect", { x: -19, y: -19, width: 38, height: 38, rx: 4 }),
    svg("path", { d: STAR }),
    owner !== null && svg("text", { y: 6.5 }, LETTERS[owner]),
  );
  /** @type {(look: string, cell: Cell, robot: number | null, ...parts: SVGElement[]) => SVGElement} */
  const piece = (look, cell, robot, ...parts) =>
    svg(
      "g",
      { class: look, "data-robot": robot ?? "any", transform: `translate(${cell.map(centre)})` },
      parts,
    );
  const rings = (targets ?? []).map(([x, y, robot]) =>
    piece(
      "ring",
      [x, y],
      robot,
      svg("circle", { r: 12 }),
      svg("text", { y: 5 }, robot === null ? "?" : LETTERS[robot]),
    ),
  );
  const diagonals = (deflectors ?? []).map(([x, y, slant, robot]) => {
    const rise = slant === "/" ? 1 : -1;
    const line = svg("path", { d: `M-14 ${14 * rise}l28 ${-28 * rise}` });
    return piece(
      "deflector",
      [x, y],
      robot,
      line,
      svg("text", { x: 10, y: 5 + 10 * rise }, LETTERS[robot]),
    );
  });
  return [
    svg("rect", { class: "grout", ...frame }),
    ...tiles,
    ...marks,
    ...rings,
    ...diagonals,
    goal,
    svg("path", { class: "wall", d: strokes.join("") }),
    svg("rect", { class: "wall", ...frame }),
  ];
}
