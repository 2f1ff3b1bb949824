// Setting up a position, whose completions are counted after every change.

import { latestOnly, post } from "../../lib/api.js";
import { choice } from "../../lib/controls.js";
import { t } from "../../lib/language.js";
import { Chessboard, addressOf, asked, cellsOf, toggled } from "./chessboard.js";

/** @import { QueensCompletion as Completion } from "../../api.js" */
/** @import { Frame } from "../puzzles/frame.js" */
/** @import { Position } from "./chessboard.js" */

/**
 * @param {Frame} frame
 * @param {Position} position It is changed as it is set up.
 * @param {() => unknown} play
 */
export function edit(frame, position, play) {
  const { n } = position;
  const signal = frame.clear();
  const nextQuestion = latestOnly(signal);
  let [blocks, showsSolution] = [false, false];
  const board = new Chessboard(n, (cell) => {
    const { given, blocked } = position;
    const isBlock = blocked.includes(cell) || (blocks && !given.includes(cell));
    const changes = isBlock ? { blocked: toggled(blocked, cell) } : { given: toggled(given, cell) };
    return frame.notice.attempt(() => change(changes));
  });
  /** @type {Position[]} */
  const earlier = [];

  /** @param {Partial<Position>} changes */
  function change(changes) {
    earlier.push({ ...position });
    Object.assign(position, changes);
    return study();
  }

  /** @param {string} ways */
  const tally = (ways) =>
    frame.count(
      [t("Queens", "クイーン"), `${position.given.length}/${n}`],
      [t("Solutions", "解の数"), ways],
    );

  async function study() {
    const [question, options] = [asked(position, []), { signal: nextQuestion() }];
    board.draw(position, []);
    tally("…");
    frame.allow({ undo: earlier.length > 0 });
    frame.rememberDrawing(addressOf(position), "placed", "own");
    board.threats = await post("nqueens/position", question, options);
    board.draw(position, []);
    /** @type {Completion} */
    const { solution, count } = await post("nqueens/solution", question, options);
    const missing = cellsOf(n, solution ?? []).filter((cell) => !position.given.includes(cell));
    board.draw(position, [], showsSolution ? missing : []);
    tally(count ?? "≥1");
    frame.allow({ solution: missing.length > 0, play: missing.length > 0 });
    if (count === "1")
      frame.notice.say(
        t("It can be completed in exactly one way.", "完成のしかたは、ちょうど1通りです。"),
        "good",
      );
    else if (solution && count)
      frame.notice.say(
        t(`It can be completed in ${count} ways.`, `完成のしかたは${count}通りあります。`),
        "good",
      );
    else if (solution) frame.notice.say(t("It can be completed.", "完成できます。"), "good");
    else frame.notice.say(t("It cannot be completed.", "この配置からは完成できません。"), "bad");
  }

  /** @type {[boolean, string][]} */
  const brushes = [
    [false, t("Queens", "クイーン")],
    [true, t("Blocked squares", "置けないマス")],
  ];
  const actions = {
    undo: () => (Object.assign(position, earlier.pop()), study()),
    clear: () => (frame.wipe(), change({ given: [], blocked: [] })),
    solution: () => ((showsSolution = !showsSolution), study()),
    play,
  };
  frame.show(
    signal,
    board.element,
    actions,
    choice(t("Place", "置くもの"), brushes, blocks, (chosen) => (blocks = chosen)),
  );
  return study();
}
