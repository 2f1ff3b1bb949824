// Octal games: the values, their period, and a winning move.

import { Complaint, latestOnly, post } from "../lib/api.js";
import { Notice, button, field, form, input, submit } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { grouped, stat } from "./explore/parts.js";

/** @import { OctalStudy as Study } from "../api.js" */
/** @import { Page } from "../lib/page.js" */

export const help = () =>
  t(
    [
      "Two players take turns to remove stones from one heap, and may split what is left. Whoever cannot move loses.",
      "Each digit of the code says what taking so many stones may leave: add 1 for nothing, 2 for one heap and 4 for two. In Kayles, 0.77, you knock down one pin or two neighbours from a row.",
      "A heap of value 0 loses for the player to move. The page computes for a second; the command goes much further.",
    ],
    [
      "2人が交互に1つの山から石を取り、残りを2つに分けることもできます。動けなくなった人の負けです。",
      "コードの小数第 k 位は、k 個取ったあとに残せるものを表します（何も残さない 1、1山 2、2山 4 の和）。ケイルス（0.77）は、並んだピンを1本か隣り合う2本倒すゲームです。",
      "値（グランディ数）が 0 の山は、手番の人の負けです。このページでは1秒だけ計算します。コマンドならもっと先まで調べられます。",
    ],
  );

/**
 * @param {Page} page
 * @returns {Promise<HTMLElement>}
 */
export async function render(page) {
  const [game, heaps] = [
    input({ value: page.text("game", "0.77"), size: 10 }),
    input({ value: page.text("heaps", "5, 9"), size: 14 }),
  ];
  const [notice, result, fresh] = [
    new Notice(),
    h("div", { class: "stack" }),
    latestOnly(page.signal),
  ];

  const show = () =>
    notice.attempt(async () => {
      page.remember({ game: game.value, heaps: heaps.value });
      fill(result);
      const sizes = (heaps.value.normalize("NFKC").match(/[^\s,、]+/g) ?? []).map(Number);
      if (!sizes.every((size) => Number.isSafeInteger(size) && size >= 0))
        throw new Complaint(
          t(
            "Type the heaps as whole numbers, such as 5, 9.",
            "山の大きさを 5, 9 のように整数で入力してください。",
          ),
        );
      /** @type {Study} */
      const study = await post(
        "octal/study",
        { game: game.value, heaps: sizes },
        { signal: fresh() },
      );
      const { period, preperiod, computed, values, plot } = study;
      const open = t(
        `not proved by ${grouped(computed)} values`,
        `${grouped(computed)}個の値では証明できず`,
      );
      fill(
        result,
        h(
          "div",
          { class: "row figures" },
          stat(
            t("Period", "周期"),
            period === null ? "?" : grouped(period),
            period === null ? open : t("proved", "証明済み"),
          ),
          preperiod !== null && stat(t("From heap", "周期に入る山"), grouped(preperiod)),
        ),
        sizes.length > 0 && h("p", { role: "status" }, verdict(study, sizes)),
        h("img", {
          class: "plot",
          src: `data:image/svg+xml,${encodeURIComponent(plot)}`,
          alt: t("The value of each heap", "山ごとの値のグラフ"),
        }),
        h("p", { class: "mono small" }, `${values.join(" ")} …`),
      );
    });

  const examples = ["0.77", "0.137", "0.07", "0.156", "0.16", "0.6"].map((code) =>
    button(code, () => ((game.value = code), show())),
  );
  await show();
  const question = form(
    "row fields",
    show,
    field(t("Game", "ゲーム"), game),
    field(t("Heaps", "山"), heaps),
    submit(t("Show", "見る")),
  );
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "question" }, question, h("div", { class: "examples" }, examples)),
    notice.element,
    result,
  );
}

/**
 * @param {Study} study
 * @param {number[]} sizes
 * @returns {string}
 */
function verdict({ nim_sum: sum, winning_move: move }, sizes) {
  if (sum === null)
    return t(
      "The values did not reach so large a heap.",
      "その大きさの山までは計算できませんでした。",
    );
  if (!move)
    return t(
      "The second player wins, whatever the first does.",
      "先手がどう指しても、後手の勝ちです。",
    );
  const [from, left] = [sizes[move.heap], move.leaves.join(t(" and ", " と "))];
  return t(
    `The first player wins: take ${move.take} from ${from}, leaving ${left || "nothing"}.`,
    `先手の勝ちです。${from} の山から${move.take}個取り、${left ? `${left} を残します` : "山をなくします"}。`,
  );
}
