// The subtraction game, against a bot or a friend.

import { choice, field, input, toggle } from "../lib/controls.js";
import { Complaint } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { gamePage } from "../lib/room.js";
import { HeadCount } from "../lib/room/head-count.js";
import { board, stones } from "./subtraction/board.js";

/** @import { Page } from "../lib/page.js" */
/** @import { Options } from "../lib/room.js" */

const MOST_STONES = 10_000;

export const help = () =>
  t(
    [
      "Two players take turns to remove stones from a heap. Only the amounts that you choose here may be taken. Whoever cannot move loses.",
      "Some heaps are lost for the player to move, and they repeat in a pattern. Find it, and always leave your opponent one of those.",
      "After the game, the page shows which heaps lose and why.",
    ],
    [
      "2人が交互に山から石を取ります。取れるのは決めた個数だけで、取れなくなった人の負けです。",
      "手番の人が必ず負ける石の数があり、規則的にくり返します。それを見抜いて、いつも相手に残しましょう。",
      "対局のあとに、どの山が負けなのか、その理由と一緒に表示します。",
    ],
  );

/** @type {import("../lib/page.js").PageModule["render"]} */
export const render = (page) =>
  gamePage(page, {
    game: "subtraction",
    sharing: "open",
    options: () => options(page),
    bots: {
      random: t("Careless", "でたらめ"),
      fallible: t("Slips sometimes", "ときどき間違える"),
      perfect: t("Perfect", "完璧"),
    },
    board,
  });

/**
 * @param {Page} page
 * @returns {Options}
 */
function options(page) {
  const set = input({ value: page.text("set", "1,3,4"), size: 11 });
  const sizes = input({
    value: page.text("stones"),
    size: 11,
    placeholder: t("random", "おまかせ"),
  });
  let heaps = page.integer("heaps", 1);
  const count = choice(
    t("Heaps", "山の数"),
    [1, 2, 3].map((count) => [count, count]),
    heaps,
    (chosen) => page.remember({ heaps: (heaps = chosen) }),
  );
  const note = () => {
    count.hidden = sizes.value.trim() !== "";
    page.remember({ set: set.value, stones: sizes.value });
  };
  count.hidden = sizes.value !== "";
  for (const line of [set, sizes]) line.addEventListener("input", note);

  function rules() {
    const given = (sizes.value.normalize("NFKC").match(/[^\s,、]+/g) ?? []).map(Number);
    if (given.some((size) => !Number.isInteger(size) || size < 0 || size > MOST_STONES))
      throw new Complaint(
        t(
          "Type the stones in each heap, up to 10000: such as 21, or 7, 9.",
          "山ごとの石の数を、21 や 7, 9 のように 10000 以下で入力してください。",
        ),
      );
    return {
      set: set.value,
      heaps: given.length ? { given } : { drawn: heaps },
      misere: page.text("misere") === "1",
    };
  }

  const controls = [
    h("div", { class: "showcase" }, stones(10, 3)),
    h(
      "div",
      { class: "row fields" },
      field(t("Amounts you may take", "取れる個数"), set),
      field(t("Stones", "石の数"), sizes),
      count,
    ),
    toggle(
      t("Whoever cannot move wins (misère)", "取れなくなった人の勝ち（逆形）"),
      page.text("misere") === "1",
      (on) => page.remember({ misere: on ? 1 : "" }),
    ),
  ];
  const misfit = t(
    "Give 1 to 6 heaps, and one at least from which an amount can be taken.",
    "山は1〜6個にして、少なくとも1つの山から石を取れるようにしてください。",
  );
  return { controls, players: new HeadCount([2], 2, () => {}), rules, misfit };
}
