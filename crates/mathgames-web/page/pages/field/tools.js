// The calculator, factoring and row reduction.

import { Refusal, explain, post } from "../../lib/api.js";
import { Notice, field, form, input, select, submit } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { formula, stat } from "../explore/parts.js";

/** @import { FieldFactors, FieldReduction, FieldValue } from "../../api.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Page } from "../../lib/page.js" */

/** Each view's route, label, example and drawing. */
export const tools = () => ({
  calc: {
    route: "calculation",
    name: t("Calculator", "電卓"),
    label: t("Expression", "式"),
    example: "(g + 1)^2 / g",
    draw: value,
  },
  factor: {
    route: "factors",
    name: t("Factor", "因数分解"),
    label: t("Polynomial in x", "x の多項式"),
    example: "x^15 - 1",
    draw: factors,
  },
  rows: {
    route: "reduction",
    name: t("Row reduction", "行基本変形"),
    label: t("Matrix, a row on each line", "行列（1行ずつ）"),
    example: "0 g 1\n1 1 g\ng 0 1",
    draw: reduction,
  },
});

/**
 * @param {Page} page
 * @param {keyof ReturnType<typeof tools>} view
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function tool(page, view, signal) {
  const { route, label, example, draw } = tools()[view];
  const text =
    view === "rows"
      ? h("textarea", { class: "input mono", rows: 4, spellcheck: "false" })
      : input({ class: "input mono" });
  const modulus = input({
    value: page.text("modulus"),
    placeholder: t("default", "標準"),
    size: 14,
  });
  const [result, notice] = [h("div", { class: "stack worked", role: "status" }), new Notice()];
  text.value = page.text(view, example);

  async function work() {
    page.remember({ [view]: text.value, modulus: modulus.value });
    const asked = {
      order: page.text("order", "4"),
      modulus: modulus.value,
      text: text.value,
      format: page.text("format", "integer"),
    };
    try {
      const found = await post(`field/${route}`, asked, { signal });
      const [name, polynomial] = found.field.split(" modulo ");
      const about = polynomial.includes("^")
        ? t(`In ${name}, modulo ${polynomial}.`, `${name}（法 ${polynomial}）での計算。`)
        : name;
      notice.clear();
      fill(result, h("p", { class: "muted small" }, formula(about)), draw(found));
    } catch (error) {
      if (signal.aborted) return;
      fill(result);
      notice.say(t(explain(error), inJapanese(error)), "bad");
    }
  }

  /** @type {[string, string][]} */
  const formats = [
    ["integer", t("Integers", "整数")],
    ["hex", t("Hexadecimal", "16進数")],
    ["polynomial", t("Polynomials", "多項式")],
    ["power", t("Powers of g", "g の累乗")],
  ];
  const shown = select(
    formats,
    page.text("format", "integer"),
    (format) => (page.remember({ format }), work()),
  );
  const settings = h(
    "div",
    { class: "row fields" },
    field(t("Show elements as", "元の表し方"), shown),
    field(t("Modulus", "法多項式"), modulus),
    submit(t("Work it out", "計算する")),
  );
  await work();
  return h(
    "div",
    { class: "stack" },
    form("panel stack", work, field(label, text), settings),
    notice.element,
    result,
  );
}

/**
 * @param {FieldValue} found
 * @returns {Child}
 */
function value({ forms: [first, ...others] }) {
  return [
    h("strong", { class: "figure" }, formula(first)),
    others.map((other) => h("p", {}, formula(`= ${other}`))),
  ];
}

/**
 * @param {FieldFactors} found
 * @returns {Child}
 */
function factors({ polynomial, factored, irreducible, roots }) {
  const list = roots.join(t(", ", "、"));
  return [
    h("p", {}, formula(polynomial)),
    h(
      "strong",
      { class: "figure" },
      irreducible
        ? t("is irreducible.", "は既約です。")
        : formula(`= ${factored.replaceAll(" * (", " (").replaceAll("*", "·")}`),
    ),
    h(
      "p",
      {},
      formula(
        list
          ? t(`Roots: ${list}`, `根：${list}`)
          : t("It has no roots in this field.", "この体に根はありません。"),
      ),
    ),
  ];
}

/** @param {string[][]} rows */
const matrix = (rows) =>
  h(
    "div",
    { class: "scroll", tabindex: 0 },
    h(
      "table",
      { class: "matrix" },
      rows.map((row) =>
        h(
          "tr",
          {},
          row.map((entry) => h("td", {}, formula(entry))),
        ),
      ),
    ),
  );

/**
 * @param {FieldReduction} found
 * @returns {Child}
 */
function reduction({ matrix: first, steps, rank, determinant, kernel }) {
  const all = [{ operation: t("The matrix", "もとの行列"), matrix: first }, ...steps];
  return [
    h(
      "div",
      { class: "row facts" },
      stat(t("Rank", "階数"), rank),
      determinant && stat(t("Determinant", "行列式"), formula(determinant)),
    ),
    h(
      "ol",
      { class: "steps" },
      all.map((step) => h("li", {}, h("b", {}, formula(step.operation)), matrix(step.matrix))),
    ),
    kernel.length > 0 &&
      h(
        "div",
        {},
        h("b", {}, t("A basis of the kernel, in rows", "核の基底（各行）")),
        matrix(kernel),
      ),
  ];
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function inJapanese(error) {
  /** @type {Record<string, string | undefined>} */
  const causes = {
    order:
      "元の個数は、7 や 2^8 のような素数の累乗にしてください。2^32 以上（2^1024 未満）を使えるのは電卓だけです。",
    modulus: "法多項式は、この体の次数をもつモニックな既約多項式にしてください。",
    malformed:
      "式を読み取れません。整数、0x1b、x、a、g と + - * / ^、かっこが使えます（素体には x と a がありません）。",
    not_an_element: "この体にない数があります。使えるのは 0 から「元の個数 − 1」までです。",
    division_by_zero: "0 では割れません。",
    undefined: "その平方根・対数・位数は、この体には存在しません。",
    out_of_reach: "必要な素因数分解や離散対数が大きすぎて、計算できません。",
    too_large: "大きすぎます。行列は12行24列まで、多項式は2000次までです。",
    zero: "0 は因数分解できません。",
    matrix: "行列を読み取れません。各行の成分の個数をそろえ、この体の元を空白で区切ってください。",
  };
  return causes[String(error instanceof Refusal && error.detail?.cause)] ?? explain(error);
}
