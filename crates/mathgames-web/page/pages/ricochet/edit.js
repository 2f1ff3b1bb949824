// Copying the board that lies on the table.

import { post } from "../../lib/api.js";
import { choice } from "../../lib/controls.js";
import { fill, h, svg } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { roam } from "../../lib/roam.js";
import {
  CELL,
  body,
  cellName,
  centre,
  robotIcon,
  robotName,
  scenery,
} from "../../lib/ricochet-board/pieces.js";

/** @import { RicochetCell as Cell, RicochetPuzzle as Puzzle, RicochetSight as Sight } from "../../api.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Frame } from "../puzzles/frame.js" */

/** @typedef {(puzzle: Puzzle, cell: Cell, colour: number | null, side: string) => Partial<Puzzle>} Brush */

/** The walls that a corner has, in the order of its taps. */
const CORNERS = ["", "NE", "ES", "SW", "NW"];

/** @type {(cell: Cell) => (item: unknown[]) => boolean} */
const isAt =
  ([x, y]) =>
  (item) =>
    item[0] === x && item[1] === y;
/** @type {<T extends unknown[]>(items: T[] | undefined, cell: Cell) => T[]} */
const without = (items, cell) => (items ?? []).filter((item) => !isAt(cell)(item));

/** @type {(cell: Cell, side: string) => Puzzle["walls"][number]} A wall is the east or south side of a cell. */
const wallOf = ([x, y], side) => [
  x - Number(side === "W"),
  y - Number(side === "N"),
  "EW".includes(side) ? "E" : "S",
];

/** @type {(puzzle: Puzzle, cell: Cell, sides: string, built: string) => Partial<Puzzle>} */
function rebuilt({ walls }, cell, sides, built) {
  const gone = [...sides].map((side) => `${wallOf(cell, side)}`);
  const added = [...built].map((side) => wallOf(cell, side)).filter(([x, y]) => x >= 0 && y >= 0);
  return { walls: [...walls.filter((wall) => !gone.includes(`${wall}`)), ...added] };
}

/** @type {(puzzle: Puzzle, cell: Cell) => string} */
const sidesOf = ({ walls }, cell) =>
  [..."NESW"].filter((side) => walls.map(String).includes(`${wallOf(cell, side)}`)).join("");

/** @type {Record<string, Brush>} */
const BRUSHES = {
  corner: (puzzle, cell) =>
    rebuilt(
      puzzle,
      cell,
      "NESW",
      CORNERS[(Math.max(0, CORNERS.indexOf(sidesOf(puzzle, cell))) + 1) % CORNERS.length],
    ),
  wall: (puzzle, cell, _, side) =>
    rebuilt(puzzle, cell, side, sidesOf(puzzle, cell).includes(side) ? "" : side),
  robot({ robots }, cell, colour) {
    const [from, robot] = [robots[colour ?? 0], colour ?? 0];
    return {
      robots: robots.map((other, at) => (at === robot ? cell : isAt(cell)(other) ? from : other)),
    };
  },
  target({ targets }, cell, colour) {
    const isThere = targets?.some((item) => isAt(cell)(item) && item[2] === colour);
    return {
      targets: isThere ? without(targets, cell) : [...without(targets, cell), [...cell, colour]],
    };
  },
  deflector({ deflectors }, cell, colour) {
    const [slant, others] = [deflectors?.find(isAt(cell))?.[2], without(deflectors, cell)];
    return {
      deflectors: slant === "\\" ? others : [...others, [...cell, slant ? "\\" : "/", colour ?? 0]],
    };
  },
  goal({ targets, target, target_robot: owner }, cell, colour) {
    const marked = targets?.find(isAt(cell));
    // The last goal stays on a board that has its targets marked.
    return {
      target: cell,
      target_robot: marked ? marked[2] : colour,
      targets: targets?.length ? [...targets, [...target, owner]] : [],
    };
  },
};

/**
 * @param {Frame} frame
 * @param {Sight} sight
 * @param {(code: string) => unknown} play
 * @param {string} brush
 */
export function edit(frame, sight, play, brush) {
  const [signal, { width, height }] = [frame.clear(), sight.puzzle];
  const picture = svg("svg", {
    class: "ricochet-board",
    viewBox: `-8 -8 ${width * CELL + 16} ${height * CELL + 16}`,
    role: "group",
    "aria-label": t("Board", "盤面"),
  });
  const scene = svg("g", {});
  /** @type {Sight[]} */
  const earlier = [];
  /** @type {number | null} */
  let colour = 0;
  let queue = Promise.resolve();

  /** @param {(puzzle: Puzzle) => Partial<Puzzle>} changes */
  function change(changes) {
    const job = async () => {
      const puzzle = { ...sight.puzzle, ...changes(sight.puzzle) };
      const next = await post("ricochet/position", { puzzle }, { signal }).catch((error) => {
        if (error.code !== "bad_input") throw error;
        frame.notice.say(
          t(
            "A deflector needs a cell to itself.",
            "斜め板のマスには、ロボットやゴールを置けません。",
          ),
          "bad",
        );
      });
      if (next) stand((earlier.push(sight), next));
    };
    return (queue = queue.then(() => frame.notice.attempt(job)));
  }

  /** @param {Sight} next */
  function stand(next) {
    const { puzzle, code } = (sight = next);
    const robots = puzzle.robots.map((cell, robot) =>
      svg("g", { "data-robot": robot, transform: `translate(${cell.map(centre)})` }, body(robot)),
    );
    fill(scene, scenery(puzzle, []), robots);
    frame.count(
      [t("Walls", "壁"), puzzle.walls.length],
      [t("Targets", "ゴール"), 1 + (puzzle.targets?.length ?? 0)],
    );
    frame.allow({ undo: earlier.length > 0 });
    frame.rememberDrawing({ puzzle: code }, "moves", "own");
    frame.notice.say(advice()[brush][1]);
  }

  /** @type {(cell: Cell, side: string) => Promise<void>} */
  async function tap(cell, side) {
    const [stroke, chosen, isPick] = [
      BRUSHES[brush],
      colour,
      brush === "goal" && sight.puzzle.targets?.some(isAt(cell)),
    ];
    await change((puzzle) => stroke(puzzle, cell, chosen, side));
    if (isPick) play(sight.code);
  }

  const keys = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const key = h("button", { type: "button", "aria-label": cellName([x, y]) });
      key.addEventListener("click", ({ clientX, clientY, detail }) => {
        const box = key.getBoundingClientRect();
        const [dx, dy] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
        const nearest = Math.abs(dx) > Math.abs(dy) ? "WE"[Number(dx > 0)] : "NS"[Number(dy > 0)];
        // A key has no place in the cell, so it builds the east wall, and then the south one.
        void tap(
          [x, y],
          detail ? nearest : sidesOf(sight.puzzle, [x, y]).includes("E") ? "S" : "E",
        );
      });
      return key;
    }),
  );
  const inset = `${800 / (height * CELL + 16)}% ${800 / (width * CELL + 16)}%`;
  const pad = h("div", { class: "cell-keys", style: { "--columns": width, inset } }, keys.flat());
  roam(pad, keys);
  picture.append(scene);

  /** @type {[number | null, Child][]} */
  const colours = sight.robots.map((_, robot) => [
    robot,
    [robotIcon(robot), h("span", { class: "unseen" }, robotName(robot))],
  ]);
  colours.push([null, t("Any", "どれでも")]);
  /** @type {[string, string][]} */
  const brushes = Object.entries(advice()).map(([name, [label]]) => [name, label]);
  const actions = {
    undo: () => stand(earlier.pop() ?? sight),
    clear: () => (
      frame.wipe(),
      change(() => ({ walls: centreWalls(width, height), targets: [], deflectors: [] }))
    ),
    play: () => play(sight.code),
  };
  frame.show(
    signal,
    h(
      "div",
      { class: "arena" },
      h("div", { class: "drawing", style: { "--shape": width / height } }, picture, pad),
    ),
    actions,
    choice(t("Tap to set", "道具"), brushes, brush, (name) =>
      frame.notice.say(advice()[(brush = name)][1]),
    ),
    choice(t("Colour", "色"), colours, colour, (robot) => (colour = robot)),
  );
  stand(sight);
}

/** @type {(width: number, height: number) => Puzzle["walls"]} Those of the retail board's middle. */
function centreWalls(width, height) {
  /** @type {Cell[]} */
  const cells =
    width === 16 && height === 16
      ? [
          [7, 7],
          [8, 7],
          [7, 8],
          [8, 8],
        ]
      : [];
  return cells.flatMap((cell) => [..."NESW"].map((side) => wallOf(cell, side)));
}

/** @returns {Record<string, [label: string, advice: string]>} */
const advice = () => ({
  corner: [
    t("Corner", "L字の壁"),
    t(
      "Tap a cell for two walls, and again to turn them.",
      "マスをタップするとL字の壁ができ、もう一度で向きが変わります。",
    ),
  ],
  wall: [t("Wall", "壁"), t("Tap near a side of a cell.", "マスの辺の近くをタップします。")],
  robot: [
    t("Robot", "ロボット"),
    t(
      "Pick a colour, and tap where that robot stands.",
      "色を選んで、そのロボットのいるマスをタップします。",
    ),
  ],
  target: [
    t("Target", "ゴール"),
    t(
      "Mark each target of the board, in its colour.",
      "盤にあるゴールを、色を選んで置いていきます。",
    ),
  ],
  deflector: [
    t("Diagonal", "斜め板"),
    t(
      "Tap for a deflector, and again to turn it. Its own colour passes through.",
      "タップで斜め板を置き、もう一度で向きを変えます。同じ色のロボットは通り抜けます。",
    ),
  ],
  goal: [
    t("This round", "今回のゴール"),
    t(
      "Tap the target of this round: a marked one, or any cell for the chosen colour.",
      "今回のゴールをタップします。印のないマスなら、選んだ色のゴールになります。",
    ),
  ],
});
