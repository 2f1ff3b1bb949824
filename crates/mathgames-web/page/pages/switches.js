// Linked switches: tap in what each button does, and get the fewest presses.

import { latestOnly, post } from "../lib/api.js";
import { field, select, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { counted, t } from "../lib/language.js";
import { Frame, keyed, numbers } from "./puzzles/frame.js";
import { lessonFold } from "./puzzles/lesson.js";
import { addressOf, nameOf, panelOf, puzzleOf } from "./switches/panel.js";

/** @import { SwitchesPlan as Plan } from "../api.js" */
/** @import { Puzzle } from "./switches/panel.js" */
/** @import { Page } from "../lib/page.js" */

/** @type {Puzzle} */
const SAMPLE = {
  effects: [
    [1, 1, 0, 0],
    [1, 1, 1, 0],
    [0, 1, 1, 1],
    [0, 0, 1, 1],
  ],
  colors: 3,
  levels: [0, 2, 1, 2],
  target: null,
};
const ROUTE = "lightsout/switches";

export const help = () =>
  t(
    [
      "Many games have levers, torches or turning blocks of which each one changes several. Tap the top row until it shows how they stand now.",
      "Then try each button in your game, and in its row tap the things that it changed. Tap again if it turned one further. The answer appears as you go.",
      "A torch has 2 states, and a block with four faces has 4. The order of the presses never matters.",
    ],
    [
      "1つ動かすとほかも連動するレバー・燭台・回転ブロックの仕掛けを解きます。まず一番上の行をタップして、いまの状態に合わせます。",
      "次にゲームで各ボタンを試し、その行で、変化したものをタップします。2つ分進むならもう一度タップします。答えはすぐ下に出ます。",
      "燭台なら状態は2、4面のブロックなら4です。押す順番は結果に関係ありません。",
    ],
  );

/** @param {Page} page */
export function render(page) {
  let puzzle = SAMPLE;
  const frame = new Frame(page, another);
  const lesson = lessonFold(() => ({ switches: puzzle }), page.signal);
  /** @type {(edits: boolean) => Promise<void>} */
  const switchTo = (edits) => frame.load(() => open(puzzle, edits));

  /** @type {(next: Puzzle, edits: boolean) => Promise<unknown>} */
  function open(next, edits) {
    puzzle = next;
    lesson.removeAttribute("open");
    frame.modes(edits, switchTo);
    /** @type {(changes: Partial<Puzzle>) => unknown} */
    const change = (changes) => frame.load(() => open({ ...puzzle, ...changes }, true));
    /** @type {(lights: number, buttons: number, colors: number) => void} */
    const reshape = (lights, buttons, colors) => {
      const fit = (/** @type {number[]} */ row = []) =>
        Array.from({ length: lights }, (_, at) => (row[at] ?? 0) % colors);
      change({
        colors,
        levels: fit(puzzle.levels),
        target: puzzle.target && fit(puzzle.target),
        effects: Array.from({ length: buttons }, (_, at) => fit(puzzle.effects[at])),
      });
    };
    const shape = [puzzle.levels.length, puzzle.effects.length, puzzle.colors];
    const lists = [t("Lights", "明かり"), t("Buttons", "ボタン"), t("States", "状態の数")].map(
      (label, at) =>
        field(
          label,
          keyed(
            label,
            select(numbers(2, at < 2 ? 16 : 10, shape[at]), shape[at], (value) => {
              const [lights, buttons, colors] = shape.with(at, value);
              reshape(lights, buttons, colors);
            }),
          ),
        ),
    );
    const alike = toggle(
      t("Any goal with all alike will do", "すべて同じになればよい"),
      !puzzle.target,
      (on) => change({ target: on ? null : puzzle.levels.map(() => 1) }),
    );
    frame.settings(h("div", { class: "pair" }, lists), keyed("alike", alike), lesson);
    return edits ? edit() : play();
  }

  function edit() {
    const [signal, stage] = [frame.clear(), h("div", { class: "scroll" })];
    const nextQuestion = latestOnly(signal);
    /** @type {Puzzle[]} */
    const earlier = [];
    /** @param {Partial<Puzzle>} changes */
    const change = (changes) => (
      earlier.push(puzzle),
      frame.notice.attempt(() => stand({ ...puzzle, ...changes }))
    );
    /** @param {Puzzle} next */
    async function stand(next) {
      fill(stage, panelOf((puzzle = next), { change }));
      lesson.removeAttribute("open");
      frame.rememberDrawing(addressOf(puzzle), "moves");
      frame.allow({ undo: earlier.length > 0 });
      /** @type {Plan} */
      const plan = await post(ROUTE, puzzle, { signal: nextQuestion() });
      fill(stage, panelOf(puzzle, { change, times: plan.times }));
      frame.count([t("Fewest presses", "最短"), par(plan)]);
      frame.notice.say(verdict(plan, puzzle.colors), plan.times ? "good" : "bad");
    }
    const clear = () => (
      frame.wipe(),
      change({ effects: puzzle.effects.map((row) => row.map(() => 0)) })
    );
    frame.show(signal, stage, {
      undo: () => stand(earlier.pop() ?? puzzle),
      clear,
      play: () => switchTo(false),
    });
    return stand(puzzle);
  }

  async function play() {
    const [signal, stage] = [frame.clear(), h("div", { class: "scroll" })];
    const isSame = Object.entries(addressOf(puzzle)).every(
      ([name, value]) => page.text(name) === value,
    );
    const begun = [...(isSame ? page.text("moves") : "")]
      .slice(0, 200)
      .map((name) => name.charCodeAt(0) - 65);
    /** @type {(levels: number[], button: number) => Promise<{ levels: number[], plan: Plan, button: number }>} */
    const stateOf = async (levels, button) => ({
      levels,
      button,
      plan: await post(ROUTE, { ...puzzle, levels }, { signal }),
    });
    const states = [await stateOf(puzzle.levels, -1)];
    const now = () => states[states.length - 1];
    /** @param {number} at */
    const step = async (at) =>
      now().plan.next[at] && states.push(await stateOf(now().plan.next[at], at));
    /** @type {typeof states} The game that Restart ended, which Undo brings back. */
    let erased = [];
    let queue = Promise.resolve();
    /** @param {() => unknown} job */
    const inTurn = (job) =>
      (queue = queue.then(() => frame.notice.attempt(async () => (await job(), draw()))));

    /** @param {number[] | null} [times] */
    function draw(times) {
      const [{ levels, plan }, made] = [now(), states.length - 1];
      const isSolved = par(plan) === 0;
      fill(stage, panelOf({ ...puzzle, levels }, { press: (at) => inTurn(() => step(at)), times }));
      frame.count([t("Presses", "手数"), made], [t("Par", "最短"), par(states[0].plan)]);
      frame.allow({
        undo: made + erased.length > 0,
        restart: made > 0,
        hint: !isSolved,
        solution: !isSolved,
      });
      const moves = states
        .slice(1)
        .map(({ button }) => nameOf(button))
        .join("");
      frame.remember(
        addressOf(puzzle),
        { moves, edit: "" },
        made > 0 && !isSolved && [counted(made, "press", "presses"), `${made}手目まで`],
      );
      if (isSolved)
        frame.notice.say(
          t(`Solved in ${counted(made, "press", "presses")}!`, `${made}手で完成！`),
          "good",
        );
      else if (times !== undefined || !plan.times) frame.notice.say(verdict(plan, puzzle.colors));
      else
        frame.notice.say(
          puzzle.target
            ? t(
                "Press the buttons until the top row matches the goal.",
                "ボタンを押して、一番上の行を目標に合わせましょう。",
              )
            : t(
                "Press the buttons until the top row is all alike.",
                "ボタンを押して、一番上の行をすべて同じにしましょう。",
              ),
        );
    }
    function hint() {
      const at = now().plan.times?.findIndex(Boolean) ?? -1;
      if (at >= 0)
        frame.notice.say(
          t(
            `Press ${nameOf(at)}. From here it takes ${par(now().plan)}.`,
            `${nameOf(at)} を押しましょう。あと${par(now().plan)}手です。`,
          ),
        );
    }
    for (const at of begun) await step(at);
    frame.show(signal, stage, {
      undo: () =>
        inTurn(() => (states.length > 1 ? states.pop() : states.push(...erased.splice(0)))),
      restart: () => inTurn(() => (erased = states.splice(1))),
      hint,
      solution: () => draw(now().plan.times),
    });
    draw();
  }

  /** @returns {Promise<void>} */
  function another() {
    const { effects, levels } = puzzle;
    const random = (/** @type {number} */ count) => Math.floor(Math.random() * count);
    const wired = effects.map((_, at) =>
      levels.map((__, light) => Number(light === at % levels.length || random(3) === 0)),
    );
    return frame.load(async (signal) => {
      // Presses from the goal leave a puzzle that has a solution.
      const next = { ...puzzle, effects: wired, levels: puzzle.target ?? levels.map(() => 0) };
      for (let turn = 0, isDone = true; turn < 40 && (turn <= wired.length || isDone); turn += 1) {
        /** @type {Plan} */
        const plan = await post(ROUTE, next, { signal });
        isDone = par(plan) === 0;
        if (turn < wired.length || isDone) next.levels = plan.next[random(wired.length)];
      }
      await open(next, false);
    });
  }

  /** @param {AbortSignal} signal */
  async function linked(signal) {
    if (!page.text("effects")) return open(SAMPLE, true);
    const read = puzzleOf((name) => page.text(name));
    await post(ROUTE, read, { signal });
    return open(read, page.text("edit") === "1");
  }

  return frame.start(linked, another);
}

/** @param {Plan} plan */
const par = ({ times }) => times?.reduce((sum, count) => sum + count, 0) ?? "–";

/** @type {(plan: Plan, colors: number) => string} */
function verdict({ times, minimal, witness }, colors) {
  if (witness)
    return t(
      `No solution. Weigh the lights by ${witness.join(" ")} and add up: modulo ${colors}, no button changes that sum, and the goal has another. Check the rows.`,
      `解けません。明かりに重み ${witness.join(" ")} を掛けて足すと、${colors}で割った余りはどのボタンでも変わらず、目標とは違います。入力を見直してください。`,
    );
  if (!times)
    return t(
      "No solution: they can never be all alike. Check the rows.",
      "すべてを同じにすることはできません。入力を見直してください。",
    );
  const list = times
    .flatMap((count, at) => (count ? [`${nameOf(at)} ×${count}`] : []))
    .join(t(", ", "、"));
  const doubt = minimal ? "" : t(" Fewer may do.", "（最短とは限りません）");
  return list
    ? t(`Press ${list}, in any order.${doubt}`, `${list} を押します。順番は自由です。${doubt}`)
    : t("It is solved already.", "もう完成しています。");
}
