// The start line: the course, its options, and the times to beat.

import { latestOnly } from "../../lib/api.js";
import {
  Notice,
  button,
  choice,
  copyLink,
  field,
  form,
  input,
  panel,
  toggle,
} from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { clock, t } from "../../lib/language.js";
import { keep, recall } from "../../lib/memory.js";
import { freshSeed } from "../../lib/page.js";
import { TextFile } from "../../lib/text-file.js";
import { Best } from "./bests.js";
import { begin, choices, fetchCourse, isBuiltIn } from "./order.js";
import { emblem, preload } from "./pictures.js";
import { stageName, tenths } from "./words.js";

/** @import { Page } from "../../lib/page.js" */

/** A course travels in the address, and browsers bound that. */
const FILE_BYTES = 128 << 10;

/** @param {Page} page */
export async function start(page) {
  const [notice, latest] = [new Notice(), latestOnly(page.signal)];
  const [line, options] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const go = h("button", { class: "button primary go" });
  const seed = input({ value: page.text("seed"), inputmode: "numeric", size: 12 });
  const file = new TextFile(FILE_BYTES, load);
  // Times are kept for each language of words, so that does not follow the language of the page.
  const usualLanguage = () =>
    page.text("language", recall("sasuge.words") ?? t("english", "japanese"));
  const usual = await fetchCourse({}, page.signal);
  let chosen = usual;
  let pending = Promise.resolve();
  /** @type {number[]} Those of the same course with words in the other language. */
  let otherKeys = [];

  const practised = () => {
    const stage = page.integer("stage", 0);
    return chosen.titles[stage - 1] ? stage : undefined;
  };

  /**
   * Takes up some choices, if the server finds that they make a course.
   * @param {Record<string, string>} changes
   */
  function choose(changes) {
    const job = async () => {
      const [wanted, signal] = [choices(page, changes), latest()];
      chosen = await fetchCourse(wanted, signal);
      const language = wanted.language === "english" ? "japanese" : "english";
      otherKeys = wanted.language
        ? (await fetchCourse({ ...wanted, language }, signal)).best_keys
        : [];
      const isFile = changes.course && !isBuiltIn(changes.course);
      if (changes.course) page.setAside();
      page.remember(isFile ? { ...changes, course: JSON.stringify(chosen.course) } : changes);
      if (isFile) page.keep(chosen.course.name, chosen.course.name);
    };
    pending = pending.then(() => notice.attempt(job)).then(draw);
    return pending;
  }

  /** @param {Record<string, string>} changes Those that need no other course. */
  function adjust(changes) {
    page.remember({ ...changes, beat: "" });
    drawLine();
  }

  /** @param {string} text */
  function load(text) {
    const course = text || " ";
    return choose({ course, language: "", advanced: "", hesitation: "", stage: "", beat: "" });
  }

  async function launch() {
    go.disabled = true;
    await Promise.all([pending, preload()]);
    await notice.attempt(() => {
      if (!/^\d*$/.test(page.text("seed")))
        return notice.say(
          t("A seed is a whole number.", "シードは整数で入力してください。"),
          "bad",
        );
      if (page.text("language")) keep("sasuge.words", page.text("language"));
      return begin(page, { course: chosen.course, stage: practised() }, choices(page));
    });
    go.disabled = false;
  }

  /** @type {(title: string, index: number) => HTMLElement} */
  function tile(title, index) {
    const [stage, best] = [index + 1, new Best(chosen.best_keys[index + 1]).time()];
    const face = [
      h("span", { class: "number" }, stage),
      emblem(title),
      h("b", {}, stageName(title)),
      best && h("span", { class: "best" }, `★ ${tenths(best)}`),
    ];
    const pick = () => adjust({ stage: stage === practised() ? "" : String(stage) });
    const state = { "aria-pressed": stage === practised(), "data-key": `stage-${stage}` };
    return h("li", {}, button(face, pick, { class: "stage-tile", ...state }));
  }

  function drawLine() {
    const [{ course, titles }, stage] = [chosen, practised()];
    const [best, beat] = [new Best(chosen.best_keys[stage ?? 0]).time(), page.integer("beat", 0)];
    const fact = (/** @type {string} */ label, /** @type {string} */ value) =>
      h("div", {}, h("dt", {}, label), h("dd", {}, value));
    go.textContent = stage
      ? t(`Practise stage ${stage}`, `ステージ${stage}を練習`)
      : t("Start the run", "スタート");
    const otherKey = otherKeys.at(stage ?? 0);
    const other =
      otherKey && otherKey !== chosen.best_keys[stage ?? 0] && new Best(otherKey).time();
    const otherWords =
      page.text("language") === "english"
        ? t("With Japanese words", "日本語でのベスト")
        : t("With English words", "英語でのベスト");
    const facts = [
      fact(course.name, clock(course.seconds * 1000)),
      beat > 0 && fact(t("To beat", "目標タイム"), tenths(beat)),
      fact(t("Your best", "自己ベスト"), best ? tenths(best) : "–"),
      other && fact(otherWords, tenths(other)),
    ];
    fill(
      line,
      h("dl", { class: "scoreboard" }, facts),
      h("ol", { class: "course" }, titles.map(tile)),
    );
  }

  function draw() {
    const course = page.text("course", "1st");
    const flag = (/** @type {string} */ name, /** @type {string} */ label) => {
      const change = (/** @type {boolean} */ on) => choose({ [name]: on ? "1" : "", beat: "" });
      const box = toggle(label, page.text(name) === "1", change);
      box.control?.setAttribute("data-key", name);
      return box;
    };
    const courses = choice(
      t("Course", "コース"),
      ["1st", "2nd"].map((name) => [name, name]),
      course,
      (course) => choose({ course, language: usualLanguage(), beat: "" }),
    );
    const languages = choice(
      stageName("Word Basket"),
      [
        ["japanese", "日本語"],
        ["english", "English"],
      ],
      page.text("language"),
      (language) => choose({ language, beat: "" }),
    );
    const own = button(t("Course file…", "ファイル…"), () => file.choose(), { "data-key": "file" });
    fill(
      options,
      h("div", { class: "row fields" }, courses, own),
      isBuiltIn(course) && languages,
      course !== "2nd" &&
        h(
          "div",
          {},
          flag("advanced", t("Advanced Ghost Blitz", "おばけキャッチの上級ルール")),
          flag("hesitation", t("3 seconds a call in the salad", "ごきぶりサラダの3秒ルール")),
        ),
    );
    drawLine();
  }

  /** A link needs a seed, or it would deal another run. */
  function link() {
    if (!seed.value.trim()) adjust({ seed: (seed.value = freshSeed()) });
    return location.href;
  }

  seed.placeholder = t("random", "ランダム");
  seed.addEventListener("input", () => adjust({ seed: seed.value.normalize("NFKC").trim() }));
  await choose(isBuiltIn(page.text("course", "1st")) ? { language: usualLanguage() } : {});
  if (chosen === usual) {
    // The address made no course, and the notice says why. It must tell the one that is shown.
    page.remember({ course: "", language: "japanese", advanced: "", hesitation: "", beat: "" });
    draw();
  }
  void preload();
  return form(
    "split start-line",
    launch,
    panel(null, line, notice.element, go),
    panel(
      t("Options", "オプション"),
      options,
      file.element,
      h("div", { class: "row fields" }, field(t("Seed", "シード"), seed), copyLink(link)),
    ),
  );
}
