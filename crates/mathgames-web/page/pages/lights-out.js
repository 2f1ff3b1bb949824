// Lights Out: play a board, or draw one.

import { post } from "../lib/api.js";
import { t } from "../lib/language.js";
import { freshSeed } from "../lib/page.js";
import { edit } from "./lights-out/edit.js";
import { levelsOf, setting } from "./lights-out/lamps.js";
import { play } from "./lights-out/play.js";
import { blank, settings } from "./lights-out/settings.js";
import { Frame } from "./puzzles/frame.js";
import { lessonFold } from "./puzzles/lesson.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Report } from "./lights-out/lamps.js" */
/** @import { Draft } from "./lights-out/settings.js" */

export function help() {
  return t(
    [
      "A press flips a light and its neighbours. Turn them all off; par is the fewest presses that do.",
      "With more colours a press adds 1, and the highest level goes back to off.",
      "Edit lets you draw any board, and shows its solution or why it has none.",
      "Keys: arrows and Space, U to undo, H for a hint.",
    ],
    [
      "マスを押すと、そのマスと隣のマスが反転します。なるべく少ない手数で全部消しましょう。",
      "色が3つ以上のときは、押すたびに数が1増え、最大の次は消灯に戻ります。",
      "「編集」では好きな盤面を描けます。解き方か、解けない理由がすぐに出ます。",
      "キー操作：矢印とスペース、Uで戻す、Hでヒント。",
    ],
  );
}

/** @param {Page} page */
export function render(page) {
  /** @type {Draft} */
  const draft = {
    width: 5,
    levels: blank("full", 5, 5),
    colors: 2,
    torus: false,
    pattern: "cross",
    difficulty: "medium",
  };
  let isEditing = false;
  const frame = new Frame(page, another);

  function drawSettings() {
    frame.modes(isEditing, switchTo);
    frame.settings(
      settings(draft, (changes) => {
        Object.assign(draft, changes);
        drawSettings();
        const isKept = (isEditing || frame.isDrawn) && !changes.difficulty;
        return isKept ? switchTo(isEditing || "levels" in changes, false) : another();
      }),
      lessonFold(() => ({ board: setting(draft, draft.levels) }), page.signal),
    );
  }

  /**
   * @param {Report} report
   * @param {boolean} edits
   * @param {string} moves
   * @param {boolean} isOwn
   */
  function open(report, edits = false, moves = "", isOwn = false) {
    const { width, colors, torus, pattern } = report;
    Object.assign(draft, { width, colors, torus, pattern, levels: levelsOf(report.board) });
    isEditing = edits;
    drawSettings();
    if (edits) return edit(frame, draft, drawSettings, () => switchTo(false));
    const presses = (moves.match(/\d+/g) ?? []).map(Number);
    const sound = presses.filter((cell) => report.changes[cell]?.length);
    return play(frame, report, sound, isOwn);
  }

  /**
   * @param {boolean} edits
   * @param {boolean} isSame Whether it is the board of the address, whose game then goes on.
   * @returns {Promise<void>}
   */
  function switchTo(edits, isSame = true) {
    return frame.load(async (signal) => {
      const report = await post("lightsout/solution", setting(draft, draft.levels), { signal });
      await open(report, edits, isSame ? page.text("moves") : "", !isSame);
    });
  }

  /** @returns {Promise<void>} */
  function another() {
    const order = {
      ...setting(draft, draft.levels),
      difficulty: draft.difficulty,
      seed: freshSeed(),
    };
    return frame.load(async (signal) => open(await post("lightsout/puzzle", order, { signal })));
  }

  /** @param {AbortSignal} signal */
  async function linked(signal) {
    const asked = {
      board: page.text("board"),
      colors: page.integer("colors", 2),
      torus: page.text("torus") === "1",
      pattern: page.text("pattern", "cross"),
    };
    await open(
      await post("lightsout/solution", asked, { signal }),
      page.text("edit") === "1",
      page.text("moves"),
    );
  }

  return frame.start(page.text("board") !== "" && linked, another);
}
