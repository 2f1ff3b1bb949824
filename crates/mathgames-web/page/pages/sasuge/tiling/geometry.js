// Where things lie: points, boxes, and the layout of a card and its tray.

/**
 * @import {
 *   TilingCard as Card, TilingCell as Cell, TilingOrientation as Orientation
 * } from "../../../api.js"
 */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** Between two regions, one above the other. The edge of a cell is 120. */
const GAP = 50;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(points: Point[]) => Point} */
function mean(points) {
  const along = (/** @type {number} */ axis) => points.reduce((sum, point) => sum + point[axis], 0);
  return [along(0) / points.length, along(1) / points.length];
}

/** @type {(points: Point[]) => Box} */
function bounds(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** @type {(cells: Cell[]) => Box} */
export const extent = (cells) => bounds(cells.flatMap(({ corners }) => corners));

/** @type {(box: Box) => Point} */
export const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** @type {(box: Box, point: Point) => boolean} */
export const contains = ({ x, y, width, height }, [px, py]) =>
  x <= px && px <= x + width && y <= py && py <= y + height;

/** @type {(box: Box, by: number) => Box} */
export const inset = ({ x, y, width, height }, by) => ({
  x: x + by,
  y: y + by,
  width: Math.max(1, width - 2 * by),
  height: Math.max(1, height - 2 * by),
});

/** @type {(content: Box, room: Box) => number} */
const scaleToFit = (content, room) =>
  Math.min(room.width / content.width, room.height / content.height);

/**
 * The cells with their regions one above the other, where the server has them side by side.
 * @param {Cell[]} cells
 * @returns {Cell[]}
 */
function stacked(cells) {
  const isApart = (/** @type {Cell} */ _, /** @type {number} */ at) => {
    const left = extent(cells.slice(0, at));
    return at > 0 && left.x + left.width < extent(cells.slice(at)).x;
  };
  const split = cells.findIndex(isApart);
  if (split < 0) return cells;
  const [upper, lower] = [extent(cells.slice(0, split)), extent(cells.slice(split))];
  const [dx, dy] = [middle(upper)[0] - middle(lower)[0], upper.y + upper.height + GAP - lower.y];
  /** @type {(point: Point) => Point} */
  const moved = ([x, y]) => [x + dx, y + dy];
  return cells.map((cell, at) =>
    at < split ? cell : { ...cell, centre: moved(cell.centre), corners: cell.corners.map(moved) },
  );
}

/** A card and its pieces' slots, as large as a space of some pixels allows. */
export class Layout {
  /**
   * @param {Card} card
   * @param {number} width
   * @param {number} height
   */
  constructor({ cells, pieces }, width, height) {
    const rows = width < 1.15 * height && pieces.length > 3 ? 2 : 1;
    const columns = Math.ceil(pieces.length / rows);
    const [across, down] = [
      width / columns,
      Math.min(width / columns, height * (rows > 1 ? 0.21 : 0.3)),
    ];
    this.mat = { x: 0, y: 0, width, height: height - rows * down - 4 };
    this.slots = pieces.map((_, at) => {
      const [x, y] = [(at % columns) * across, height - (rows - Math.floor(at / columns)) * down];
      return inset({ x, y, width: across, height: down }, 3);
    });
    const room = inset(this.mat, Math.min(width, height) * 0.04);
    const scale = (/** @type {Cell[]} */ way) => scaleToFit(extent(way), room);
    this.cells = [cells, stacked(cells)].reduce((a, b) => (scale(b) > scale(a) ? b : a));
    /** Pixels to a unit of the card. */
    this.scale = scale(this.cells);
    this.centre = middle(extent(this.cells));
    const outlines = pieces.flatMap(({ orientations }) => orientations.map((way) => way.outline));
    const scales = outlines.map((outline) => scaleToFit(bounds(outline), inset(this.slots[0], 2)));
    this.trayScale = Math.min(this.scale, ...scales);
  }

  /** @type {(point: Point) => Point} */
  toPixels([x, y]) {
    const [left, top] = middle(this.mat);
    return [left + (x - this.centre[0]) * this.scale, top + (y - this.centre[1]) * this.scale];
  }

  /**
   * Where a piece lies on some cells, in pixels.
   * @param {number[]} numbers
   */
  seat(numbers) {
    return this.toPixels(mean(numbers.map((number) => this.cells[number - 1].centre)));
  }

  /**
   * Where a piece lies in the middle of its slot, in pixels.
   * @param {number} piece
   * @param {Orientation} orientation
   * @returns {Point}
   */
  rest(piece, { outline }) {
    const [[x, y], [dx, dy]] = [middle(this.slots[piece]), middle(bounds(outline))];
    return [x - dx * this.trayScale, y - dy * this.trayScale];
  }
}
