// Playing a board. The server has listed what each press changes, so a press waits for nothing.

import { latestOnly, post } from "../../lib/api.js";
import { counted, t } from "../../lib/language.js";
import { Lamps, addressOf, levelsOf, setting } from "./lamps.js";

/** @import { Frame } from "../puzzles/frame.js" */
/** @import { Levels, Report } from "./lamps.js" */

/**
 * @param {Frame} frame
 * @param {Report} report On the board at the start.
 * @param {number[]} presses Those that are made already.
 * @param {boolean} isOwn Whether the reader drew the board.
 */
export function play(frame, report, presses, isOwn) {
  const signal = frame.clear();
  const nextQuestion = latestOnly(signal);
  const start = levelsOf(report.board);
  const lamps = new Lamps(report, start.length, press);
  /** @type {Levels | null} Presses that turn off the board as it is now, while some are known. */
  let plan = presses.length === 0 && report.presses ? levelsOf(report.presses) : null;
  /** @type {"hint" | "solution" | null} */
  let shown = null;
  /** @type {number[]} The game that Restart ended, which Undo brings back. */
  let erased = [];

  function now() {
    const steps = start.map(() => 0);
    presses.flatMap((cell) => report.changes[cell]).forEach((light) => (steps[light] += 1));
    return start.map((level, cell) =>
      level === null ? null : (level + steps[cell]) % report.colors,
    );
  }

  function draw() {
    const levels = now();
    const isLit = levels.some(Boolean);
    const next = plan?.findIndex(Boolean) ?? -1;
    const hinted = levels.map((_, cell) => Number(shown === "hint" && cell === next));
    lamps.draw(levels, (shown === "solution" && plan) || hinted);
    lamps.element.classList.toggle("won", !isLit && presses.length > 0);
    frame.count(
      [t("Presses", "手数"), presses.length],
      [
        t("Par", "最短"),
        report.count === null ? "–" : `${report.minimal ? "" : "≤"}${report.count}`,
      ],
    );
    const isBegun = presses.length > 0;
    frame.allow({
      undo: isBegun || erased.length > 0,
      restart: isBegun,
      hint: isLit,
      solution: isLit,
    });
    const size = `${report.width} × ${start.length / report.width}`;
    frame.remember(
      addressOf(report, start),
      { moves: presses.join(), edit: "" },
      isBegun &&
        isLit && [
          `${size}, ${counted(presses.length, "press", "presses")}`,
          `${size}、${presses.length}手`,
        ],
      isOwn,
    );
    if (report.count === null) {
      frame.notice.say(
        t(
          "This board has no solution. Edit shows why.",
          "この盤面は解けません。理由は「編集」で見られます。",
        ),
        "bad",
      );
    } else if (!isLit && isBegun) {
      frame.notice.say(verdict(presses.length, report), "good");
    } else if (!isLit) {
      frame.notice.say(t("Every light is off already.", "明かりはもう全部消えています。"));
    } else if (shown && plan) {
      const left = plan.map(Number).reduce((sum, times) => sum + times);
      frame.notice.say(advice(left, shown === "hint" ? lamps.place(next) : null));
    } else {
      frame.notice.say(t("Turn every light off.", "すべての明かりを消しましょう。"));
    }
  }

  /** @param {number} cell */
  function press(cell) {
    if (start[cell] === null || (presses.length > 0 && !now().some(Boolean))) return;
    presses.push(cell);
    const times = plan?.[cell];
    plan = plan && times ? plan.with(cell, times - 1) : null;
    void frame.notice.attempt(() => show(shown === "solution" ? shown : null));
  }

  /**
   * @param {number[]} kept
   * @param {number[]} lost
   */
  function takeBack(kept, lost) {
    [presses, erased, plan] = [kept, lost, null];
    return show(null);
  }

  /** @param {"hint" | "solution" | null} wanted */
  async function show(wanted) {
    shown = wanted;
    draw();
    const signal = nextQuestion();
    if (plan || !shown) return;
    /** @type {Report} */
    const here = await post("lightsout/solution", setting(report, now()), { signal });
    plan = here.presses && levelsOf(here.presses);
    draw();
  }

  lamps.preview(report.changes);
  frame.show(signal, lamps.element, {
    undo: () => (presses.length ? takeBack(presses.slice(0, -1), erased) : takeBack(erased, [])),
    restart: () => takeBack([], presses),
    hint: () => show("hint"),
    solution: () => show(shown === "solution" ? null : "solution"),
  });
  draw();
}

/** @type {(left: number, place: string | null) => string} */
function advice(left, place) {
  return place
    ? t(
        `Press ${place}. From here it can be done in ${left}.`,
        `${place}を押しましょう。あと${left}手で消せます。`,
      )
    : t(
        `Press the rings, in any order: ${left} to go.`,
        `輪のマスを好きな順に。あと${left}手です。`,
      );
}

/** @type {(made: number, report: Report) => string} */
function verdict(made, { count, minimal }) {
  const done = t(`Lights out in ${counted(made, "press", "presses")}`, `${made}手で全部消えました`);
  if (made > Number(count))
    return t(`${done}. It can be done in ${count}.`, `${done}。${count}手でも消せます。`);
  return minimal
    ? t(`${done}: none can do better!`, `${done}。最短です！`)
    : t(`${done}!`, `${done}！`);
}
