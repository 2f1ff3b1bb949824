// After a game: which heaps lose, and why.

import { button, panel } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { listed, t } from "../../lib/language.js";
import { address } from "../../lib/page.js";

/** @import { SubtractionLesson as Lesson, SubtractionTake as Take } from "../../api.js" */
/** @import { Table } from "./board.js" */

/** @param {number} heap */
export const heapName = (heap) => String.fromCharCode(65 + heap);

/**
 * `3`, or `3 from B`.
 * @param {Take} take
 * @param {number} heaps How many there are.
 * @returns {string}
 */
export function taking({ heap, stones }, heaps) {
  const name = heapName(heap);
  return heaps > 1
    ? t(`${stones} from ${name}`, `${name} から${stones}個`)
    : t(`${stones}`, `${stones}個`);
}

/**
 * @param {Table} table
 * @param {Lesson} found
 * @returns {HTMLElement}
 */
export function lesson(table, found) {
  const { values, pattern, slips } = found;
  const count = table.view.heaps.length;
  const why = h("p", { class: "why", role: "status" });
  /** @param {number} chosen */
  const choose = (chosen) => {
    sizes.forEach((size, at) => (size.ariaPressed = String(at === chosen)));
    fill(why, reason(found, chosen));
  };
  const sizes = values.map((value, size) => {
    const fate = value ? t("wins", "勝ち") : t("loses", "負け");
    const face = [h("b", {}, size), h("small", {}, count > 1 ? value : value ? "" : fate)];
    const look = { class: value ? "size" : "size losing", "aria-label": `${size}: ${fate}` };
    return button(face, () => choose(size), look);
  });
  choose(values.lastIndexOf(0));
  const slipped = slips.map(({ seat, heaps, take, better }) => {
    const [took, wins] = [take, better].map((move) => taking(move, count));
    const [name, at] = [table.name(seat), heaps.join(" + ")];
    return t(
      `At ${at}, ${name} took ${took}. Taking ${wins} would have won.`,
      `${at} の場面で、${name} は${took}取りました。${wins}取れば勝てました。`,
    );
  });
  const from = pattern?.from
    ? t(`From ${pattern.from} on, the`, `${pattern.from}個から先は、`)
    : t("The", "");
  return panel(
    t("Which heaps lose?", "負けの山はどれ？"),
    h(
      "p",
      {},
      t(
        "A dark heap loses for the player to move. Tap any heap to see why. ",
        "色の濃い数は、手番の人が負ける山です。タップすると理由が分かります。",
      ),
      pattern &&
        t(
          `${from} pattern repeats every ${pattern.every}.`,
          `${from}${pattern.every}個ごとに同じ並びをくり返します。`,
        ),
    ),
    why,
    h("div", { class: "sizes" }, sizes),
    count > 1 &&
      !table.rules.misere &&
      h(
        "p",
        {},
        t(
          "The small figure is a heap's value: the least number that is not the value of a heap that it can become. Several heaps lose when their values, added in binary with no carrying, make 0. Two heaps do when their values are equal.",
          "小さい数字は山の値（グランディ数）で、1手で行ける山の値に現れない最小の数です。山がいくつかあるときは、値を2進法でくり上がりなしに足して 0 なら負けです。2山なら、値が等しいと負けです。",
        ),
      ),
    slipped.length
      ? h(
          "ul",
          {},
          slipped.map((words) => h("li", {}, words)),
        )
      : h("p", {}, t("Nobody let a win go.", "勝ちを逃した手はありませんでした。")),
    h(
      "a",
      { href: address("clouds", { set: table.rules.set }) },
      t("Watch the pattern grow", "この並びができるようすを見る"),
    ),
  );
}

/**
 * @param {Lesson} lesson
 * @param {number} size
 * @returns {string}
 */
function reason({ winning_takes, amounts }, size) {
  const take = winning_takes[size];
  if (take !== null)
    return t(
      `${size} wins: take ${take}, and leave ${size - take}, which loses.`,
      `${size}個は勝ち。${take}個取って、負けの${size - take}個を相手に残せます。`,
    );
  const left = amounts.filter((amount) => amount <= size).map((amount) => `${size - amount}`);
  return left.length
    ? t(
        `${size} loses: its moves leave ${listed(left)}, and each of those wins for the other player.`,
        `${size}個は負け。どう取っても残りは ${left.join("・")}個で、どれも相手の勝ちです。`,
      )
    : t(`${size} loses: there is no move.`, `${size}個は負け。取れる手がありません。`);
}
