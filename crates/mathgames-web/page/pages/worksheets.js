// Worksheets of every puzzle, with a preview of the PDF.

import { Refusal, download, latestOnly, post, request } from "../lib/api.js";
import { Notice, button, choice, copyLink, field, input, panel, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { counted, language, t, usualPaper } from "../lib/language.js";
import { freshSeed } from "../lib/page.js";
import { Settings, kinds } from "./worksheets/kinds.js";

/** @import { WorksheetPreview } from "../api.js" */
/** @import { Page } from "../lib/page.js" */

/** @returns {string[]} */
export function help() {
  return t(
    [
      "Choose a puzzle and how hard it is. No puzzle comes twice, and the answers come last.",
      "The sheets are black on white, to be filled in with a pencil. A link gives the same sheets again.",
    ],
    [
      "パズルと難しさを選びます。同じ問題は2回出ません。答えは最後のページに付きます。",
      "白黒で印刷でき、鉛筆で書き込めます。リンクを開くと同じプリントになります。",
    ],
  );
}

/**
 * @param {Page} page
 * @returns {HTMLElement}
 */
export function render(page) {
  const [notice, latest] = [new Notice(), latestOnly(page.signal)];
  const [form, samples] = [h("div", { class: "stack" }), h("div", { class: "sheet-samples" })];
  const summary = h("p", { class: "muted", role: "status" });
  const settings = new Settings(page, () => void preview());
  const offered = () =>
    kinds().filter(({ id, made }) => made || (id === page.text("kind") && page.text("own")));
  const kind = () => offered().find(({ id }) => id === page.text("kind")) ?? kinds()[0];
  const paper = () => page.text("paper", usualPaper());
  /** @type {() => object} The puzzles that the form asks for. */
  let puzzles;
  const order = () => ({
    puzzles: puzzles(),
    count: page.integer("count", 6),
    seed: page.text("seed", "1"),
    paper: paper(),
    per_page: page.integer("per_page", 0) || undefined,
    language: page.text("language", language()),
    title: page.text("title").trim() || undefined,
    answers: page.text("answers") !== "0",
  });

  const fetchPdf = async () =>
    download(await request("worksheets/pdf", order(), page), `${kind().id}.pdf`);
  const save = button(t("Download the PDF", "PDFをダウンロード"), () => notice.attempt(fetchPdf), {
    kind: "primary",
  });
  const others = button(t("Other puzzles", "別の問題にする"), () => {
    page.remember({ seed: freshSeed(), own: "" });
    drawForm();
  });

  function drawForm() {
    const { id, isSingle, own, made } = kind();
    const given = page.text("own") && own ? own(new URLSearchParams(page.text("own"))) : undefined;
    const chosen = given || !made ? { fields: [], puzzles: () => given ?? {} } : made(settings);
    puzzles = chosen.puzzles;
    /** @param {string} other */
    const switchTo = (other) => {
      page.remember({ kind: other, own: "" });
      drawForm();
    };
    /** @type {[string, string][]} */
    const names = offered().map(({ id, title }) => [id, title]);
    const title = input({ value: page.text("title"), maxlength: 60, dir: "auto" });
    title.addEventListener("change", () => settings.set("title", title.value));
    /** @type {[string, string][]} */
    const papers = [
      ["a4", "A4"],
      ["letter", t("Letter", "レター")],
    ];
    /** @type {[string, string][]} */
    const languages = [
      ["en", "English"],
      ["ja", "日本語"],
    ];
    const many = !isSingle &&
      !given && [
        settings.number(t("Puzzles", "問題数"), "count", [1, 2, 4, 6, 8, 9, 12, 18, 24, 36, 48], 6)
          .field,
        settings.number(
          t("On a page", "1ページに"),
          "per_page",
          [0, 1, 2, 4, 6, 9, 12],
          0,
          t("Up to 6", "6問まで"),
        ).field,
      ];
    fill(
      form,
      h("div", { class: "sheet-kinds" }, choice(t("Puzzle", "パズル"), names, id, switchTo)),
      h("div", { class: "row fields" }, chosen.fields),
      many && h("div", { class: "row fields" }, many),
      field(t("Title", "タイトル"), title),
      h(
        "div",
        { class: "row fields" },
        choice(t("Paper", "用紙"), papers, paper(), (value) => settings.set("paper", value)),
        choice(t("Language", "言語"), languages, order().language, (value) =>
          settings.set("language", value),
        ),
      ),
      toggle(t("With answers", "答えを付ける"), order().answers, (isOn) =>
        settings.set("answers", isOn ? "" : "0"),
      ),
    );
    void preview();
  }

  function preview() {
    const [signal, asked] = [latest(), order()];
    save.disabled = true;
    samples.ariaBusy = "true";
    notice.clear();
    return notice.attempt(async () => {
      try {
        show(await post("worksheets/preview", asked, { signal }), asked.count);
      } catch (error) {
        signal.throwIfAborted();
        fill(samples);
        fill(summary);
        const words = reason(error);
        if (!words) throw error;
        notice.say(words, "bad");
      } finally {
        if (!signal.aborted) samples.ariaBusy = "false";
      }
    });
  }

  /**
   * @param {WorksheetPreview} sheets
   * @param {number} wanted
   */
  function show({ pages, samples: files, made, exhausted }, wanted) {
    const labels = [
      t("The first page of puzzles", "問題の最初のページ"),
      t("The first page of answers", "答えの最初のページ"),
    ];
    const source = (/** @type {string} */ svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
    fill(
      samples,
      files.map((svg, at) => h("img", { src: source(svg), alt: labels[at] })),
    );
    summary.textContent = t(counted(pages, "page"), `${pages}ページ`);
    save.disabled = false;
    if (made === null || made >= wanted || page.text("own")) return;
    notice.say(
      exhausted
        ? t(
            `There are only ${made} different puzzles of this kind.`,
            `この条件の問題は、全部で${made}問しかありません。`,
          )
        : t(
            `Only ${made} different puzzles were found.`,
            `ちがう問題は${made}問しか見つかりませんでした。`,
          ),
    );
  }

  if (page.isBare) page.remember({ seed: freshSeed() });
  drawForm();
  const tools = h("div", { class: "row sheet-tools" }, save, others, copyLink(), summary);
  return h(
    "div",
    { class: "split aside-first" },
    panel(null, form),
    h("div", { class: "stack" }, tools, notice.element, samples),
  );
}

/**
 * @param {unknown} error
 * @returns {string | undefined}
 */
function reason(error) {
  if (!(error instanceof Refusal)) return undefined;
  const none = t(
    "No such puzzle was found. Choose other settings.",
    "この条件の問題は見つかりませんでした。設定を変えてください。",
  );
  const character = error.detail?.character;
  /** @type {Record<string, string | undefined>} */
  const reasons = {
    none,
    out_of_time: t(
      "That takes too long. Choose fewer or easier puzzles.",
      "時間がかかりすぎます。問題を減らすか、やさしくしてください。",
    ),
    unsolvable: t("This puzzle has no solution.", "この問題には解がありません。"),
    character: t(
      `The title has “${character}”, which the font lacks.`,
      `タイトルの「${character}」がフォントにありません。`,
    ),
  };
  return reasons[String(error.detail?.cause)] ?? reasons[error.code];
}
