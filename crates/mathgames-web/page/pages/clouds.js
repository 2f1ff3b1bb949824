// Cloud-walking: a subtraction game, worked out feather by feather until it repeats.

import { Refusal, explain, get, latestOnly } from "../lib/api.js";
import { Notice, button, copyLink, field, form, input, submit } from "../lib/controls.js";
import { fill, h, onKeys } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { figures, folded, proof } from "./clouds/findings.js";
import { Player } from "./clouds/player.js";
import { LAST_HEAP, Walk } from "./clouds/walk.js";
import { causeOf } from "./explore/parts.js";

/** @import { SubtractionFeathers as Feathers, SubtractionPeriods as Periods } from "../api.js" */
/** @import { Page } from "../lib/page.js" */

export function help() {
  return t(
    [
      "Two players take stones from a heap in turn, only in the amounts of your set. Whoever cannot move loses.",
      "The first undecided heap is ground: a loss. Grow a feather there, with a hair for each amount. Each hair ends on sky: a win.",
      "Sooner or later the pattern repeats. Press Play, or step with ← → Home End.",
    ],
    [
      "2人が交互に山から石を取ります。取れるのは決めた個数だけで、取れなくなったら負けです。",
      "未定のいちばん左が「地」（負け）。そこから、取れる個数ごとの「毛」を束ねた「羽」を生やすと、毛の先が「天」（勝ち）になります。",
      "模様はいつか必ずくり返します。「再生」を押すか、← → Home End キーで進めましょう。",
    ],
  );
}

const examples = () => [
  ["1,2,3", t("the classic", "定番")],
  ["3,5,8", t("no eyes left", "目が残らない")],
  ["3,7,8", t("a false start", "途中から周期")],
  ["3,5,9", t("calms down", "やがて交互に")],
  ["4,6,11,14", t("two periods", "2つの周期")],
  ["4,9,13", t("a long wait", "長い周期")],
  ["1,12,17,28,29", t("out of sight", "はるか先")],
];

/** @param {Page} page */
export async function render(page) {
  const typed = input({ value: page.text("set", "3,7,8"), size: 11 });
  const notice = new Notice();
  const [presets, stage, findings] = ["examples", "stack", "findings"].map((look) =>
    h("div", { class: look }),
  );
  const latest = latestOnly(page.signal);
  /** @type {Player | undefined} */
  let player;
  /** @type {{ periods?: Periods, failure?: string }} */
  let search = {};

  function report() {
    const { periods, failure } = search;
    const repeat = player?.walk.repeat;
    if (!player || !repeat) {
      const cause = player ? outOfSight() : tooLargeToDraw();
      const wait = !periods && (failure ?? t("Searching further…", "先を調べています…"));
      return fill(findings, figures(periods, h("p", { role: "status" }, cause, " ", wait)));
    }
    if (!player.walk.hasRepeated(player.count)) {
      const hint = t("Go on until a row comes again.", "同じ並びが現れるまで進めましょう。");
      return fill(findings, figures(undefined, h("p", { class: "muted" }, hint)));
    }
    const rows = periods ? folded(player.walk.decided(player.count), periods.outcome) : failure;
    fill(findings, figures(periods, rows), proof(repeat));
  }

  /** @param {string} [chosen] */
  function drawPresets(chosen) {
    const chips = examples().map(([set, name]) =>
      button([set.replaceAll(",", ", "), h("small", {}, name)], () => grow((typed.value = set)), {
        "aria-pressed": set === chosen,
        "data-key": set,
      }),
    );
    fill(presets, chips);
  }

  /**
   * @param {string} set
   * @param {number} [step] Where to stand. With none, the walk plays from its start.
   */
  async function grow(set, step) {
    const signal = latest();
    // The period is sought meanwhile, since a long one takes seconds.
    const sought = get("subtraction/period", { set }, { signal }).then(
      (/** @type {Periods} */ periods) => ({ periods }),
      (error) => ({ failure: gaveUp(error), error }),
    );
    try {
      /** @type {Feathers | undefined} */
      const feathers = await get("subtraction/feathers", { set, to: LAST_HEAP }, { signal }).catch(
        async (error) => {
          if (!(error instanceof Refusal && error.code === "too_large")) throw error;
          const answer = await sought;
          if ("error" in answer) throw answer.error;
        },
      );
      notice.clear();
      player?.stop();
      search = {};
      player = feathers && new Player(page, new Walk(feathers), report);
      page.remember({ set: feathers?.set ?? set, step: "" });
      drawPresets(feathers?.set);
      fill(stage, player?.element);
      if (!player) report();
      if (step === undefined) player?.playOrPause();
      else player?.go(step);
    } catch (error) {
      if (!signal.aborted) notice.say(refusal(error), "bad");
      return;
    }
    void sought.then((answer) => {
      if (signal.aborted) return;
      search = answer;
      if (player) player.cycle = search.periods?.outcome;
      player?.draw();
      report();
    });
  }

  page.signal.addEventListener("abort", () => player?.stop());
  onKeys(page.signal, (key) => {
    if (!player) return false;
    /** @type {Record<string, number | undefined>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    const step = steps[key];
    if (step) player.go(player.count + step);
    return !!step;
  });
  drawPresets();
  await grow(typed.value, page.integer("step", Infinity));
  const question = form(
    "row fields",
    () => grow(typed.value),
    field(t("Amounts you may take", "取れる個数"), typed),
    submit(t("Grow", "羽を張る")),
    copyLink(),
  );
  const top = h("div", { class: "question" }, question, presets);
  return h("div", { class: "stack" }, top, notice.element, stage, findings);
}

const outOfSight = () =>
  t(
    `No row repeats up to heap ${LAST_HEAP}, where the picture ends. The figures come from carrying on the same work until one does.`,
    `図に描ける石 ${LAST_HEAP} 個までには、同じ並びが現れません。上の値は、現れるまで同じ計算を続けて求めます。`,
  );

const tooLargeToDraw = () =>
  t(
    "The picture takes up to 12 amounts, of up to 250 stones. This set is too large to draw, so only its figures are worked out.",
    "図に描けるのは、250 個までの個数を 12 種類までです。この組は大きすぎて描けないので、値だけを求めます。",
  );

/**
 * @param {unknown} error
 * @returns {string}
 */
function gaveUp(error) {
  if (!(error instanceof Refusal && error.code === "out_of_time")) return explain(error);
  return t(
    "The time ran out first. The command “mathgames subtraction period” searches with no limit.",
    "今回はその前に時間切れになりました。コマンド「mathgames subtraction period」なら制限なしで調べられます。",
  );
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function refusal(error) {
  if (error instanceof Refusal && error.code === "too_large") {
    return t(
      "A set may have up to 200 amounts, of up to 100,000 stones each.",
      "取れる個数は 100,000 個まで、200 種類までにしてください。",
    );
  }
  /** @type {{ cause: string } | undefined} */
  const detail = causeOf(error);
  if (!detail) return explain(error);
  /** @type {Record<string, string | undefined>} */
  const causes = {
    zero: t("A move takes at least 1 stone. ", "0 個は取れません。"),
    backwards: t("A range runs upwards. ", "範囲は小さい数から書きます。"),
    separators: t("Put just a comma between amounts. ", "区切りにはコンマだけを使います。"),
  };
  const example = t(
    "Type whole numbers, such as 3,7,8 or 1..5.",
    "3,7,8 や 1..5 のように整数を入力してください。",
  );
  return (causes[detail.cause] ?? "") + example;
}
