// Finite fields: their tables, and the projective planes that they make.

import { Refusal, explain, get, latestOnly } from "../lib/api.js";
import { Notice, button, choice, field, form, input, submit } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { causeOf, formula } from "./explore/parts.js";
import { planeView } from "./field/plane.js";
import { tables } from "./field/tables.js";
import { tool, tools } from "./field/tools.js";

/** @import { FieldTables as Field } from "../api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Page } from "../lib/page.js" */
/** @import { Plane } from "./field/cards.js" */
/** @typedef {{ setting: Child, element: HTMLElement }} View */

export function help() {
  return t(
    [
      "A finite field is a small world in which you can add, subtract, multiply and divide. There is one for each prime power.",
      "Tables: pick an entry, or move with the arrow keys, to see it worked out.",
      "Plane: pick two points to see their line, or two cards to see their point. That is why Dobble works.",
      "Calculator: write elements as 11, 0xb, x^3 + x + 1 or g^7, where g is the primitive element. It has log, sqrt, order, trace and norm, and takes orders such as 2^255-19. In a polynomial to factor, write a for the field's own x.",
    ],
    [
      "有限体は、たし算・ひき算・かけ算・わり算ができる小さな世界です。元の個数が素数の累乗のときにだけ存在します。",
      "演算表：マスを選ぶか矢印キーで動くと、計算のしかたが出ます。",
      "射影平面：2点を選ぶとそれを通る直線が、カードを2枚選ぶと交点が出ます。これがドブルのしくみです。",
      "電卓：元は 11、0xb、x^3 + x + 1、g^7（g は原始元）のように書きます。log・sqrt・order・trace・norm が使え、2^255-19 のような大きな体も扱えます。因数分解する多項式の係数では、体の x を a と書きます。",
    ],
  );
}

const EXAMPLES = [2, 3, 4, 5, 6, 7, 8, 9, 16, 25, 27].map(String);

/** @param {Page} page */
export async function render(page) {
  const typed = input({ required: true, size: 10 });
  const notice = new Notice();
  const presets = h("div", { class: "examples" });
  const [setting, heading, body] = [h("div"), h("div", { class: "summary" }), h("div")];
  const latest = latestOnly(page.signal);

  /** @param {string} order */
  function choose(order) {
    page.remember({ order, modulus: "", a: "", b: "", points: "", lines: "" });
    return show();
  }

  async function show() {
    const [order, signal] = [page.text("order", "4"), latest()];
    typed.value = order;
    const chips = EXAMPLES.map((example) =>
      button(example, () => choose(example), {
        "aria-pressed": example === order,
        "data-key": example,
      }),
    );
    fill(presets, chips);
    const chosen = /** @type {keyof ReturnType<typeof tools>} */ (page.text("view"));
    if (Object.hasOwn(tools(), chosen)) {
      const element = await tool(page, chosen, signal);
      if (signal.aborted) return;
      for (const part of [setting, heading, notice.element]) fill(part);
      return fill(body, element);
    }
    try {
      /** @type {Field} */
      const found = await get("field/tables", { order }, { signal });
      const view = page.text("view")
        ? planeView(page, await plane(order, signal))
        : tables(page, found);
      notice.clear();
      fill(heading, summary(found));
      fill(setting, view.setting);
      fill(body, view.element);
    } catch (error) {
      if (signal.aborted) return;
      for (const part of [setting, heading, body]) fill(part);
      notice.say(advice(error, order, choose));
    }
  }

  await show();
  const views = choice(
    t("Look at", "表示"),
    [
      ["", t("Tables", "演算表")],
      ["plane", t("Plane", "射影平面")],
      ...Object.entries(tools()).map(
        ([view, { name }]) => /** @type {[string, string]} */ ([view, name]),
      ),
    ],
    page.text("view"),
    (view) => {
      page.remember({ view });
      return show();
    },
  );
  const question = form(
    "row fields",
    () => choose(typed.value),
    field(t("Elements", "元の個数"), typed),
    submit(t("Show", "見る")),
  );
  const top = h("div", { class: "question" }, question, presets);
  const settings = h("div", { class: "row fields" }, views, setting, heading);
  return h("div", { class: "stack" }, top, settings, notice.element, body);
}

/**
 * @param {string} order
 * @param {AbortSignal} signal
 * @returns {Promise<Plane>}
 */
async function plane(order, signal) {
  /** @type {Omit<Plane, "symbols">} */
  const geometry = await get("field/plane", { order }, { signal });
  /** @type {{ builtin: string[] }} */
  const { builtin } = await get("dobble/pictures", {}, { signal });
  return { ...geometry, symbols: builtin };
}

/**
 * @param {Field} field
 * @returns {HTMLElement[]}
 */
function summary({ order, characteristic: p, degree, modulus_polynomial: modulus }) {
  const words =
    degree === 1
      ? t(`The whole numbers modulo ${p}.`, `整数を ${p} で割った余りの世界。`)
      : t(
          `${order} = ${p}^${degree}. Polynomials with coefficients modulo ${p}, taken modulo ${modulus}. As a number, each is its value at x = ${p}.`,
          `${order} = ${p}^${degree}。係数を ${p} で割った余りとする多項式を、${modulus} で割った余りの世界。番号は x = ${p} を代入した値です。`,
        );
  return [h("h2", {}, `GF(${order})`), h("p", { class: "muted small" }, formula(words))];
}

/**
 * Why an order cannot be shown, and which can.
 * @param {unknown} error
 * @param {string} order
 * @param {(order: string) => unknown} choose
 * @returns {Child}
 */
function advice(error, order, choose) {
  /** @type {(words: string, orders: unknown[]) => HTMLElement} */
  const offer = (words, orders) => {
    const offers = orders.map((near) => button(`GF(${near})`, () => choose(String(near))));
    const row = h("div", { class: "row" }, offers);
    return h("div", { class: "stack" }, h("p", {}, formula(words)), row);
  };
  if (error instanceof Refusal && error.code === "too_large") {
    const { most } = /** @type {{ most: string }} */ (error.detail);
    const words = t(
      `That would not fit on the page. This view goes up to ${most} elements.`,
      `大きすぎて描けません。この表示は元が ${most} 個の体までです。`,
    );
    return offer(words, [most]);
  }
  /** @type {{ factors: string | null, nearest: number[], plane: string | null } | undefined} */
  const cause = causeOf(error);
  if (!cause) {
    const isUnread = error instanceof Refusal && error.code === "bad_input";
    const example = t("Type a small whole number.", "小さな整数を入力してください。");
    return isUnread ? offer(example, [4, 9]) : explain(error);
  }
  if (!cause.factors) {
    const words = t("A field has at least 0 and 1.", "体には少なくとも 0 と 1 があります。");
    return offer(words, cause.nearest);
  }
  const why = t(
    `No field has ${order} elements: the number must be a power of one prime, and ${order} = ${cause.factors}. `,
    `元が ${order} 個の体はありません。個数は1つの素数の累乗に限られますが、${order} = ${cause.factors} です。`,
  );
  /** @type {Record<string, string | undefined>} */
  const planes = {
    ruled_out_by_bruck_ryser: t(
      "Nor is there any plane of this order, by the Bruck–Ryser theorem.",
      "この位数の射影平面も存在しません（ブルック＝ライザーの定理）。",
    ),
    ruled_out_by_computer: t(
      "Nor is there any plane of this order, as a long computer search proved.",
      "この位数の射影平面も存在しないことが、コンピューターで証明されています。",
    ),
    open: t(
      "Whether there is a plane of this order all the same, nobody knows.",
      "この位数の射影平面があるかどうかは、未解決問題です。",
    ),
  };
  return offer(why + (planes[String(cause.plane)] ?? ""), cause.nearest);
}
