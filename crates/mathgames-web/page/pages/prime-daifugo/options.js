// The rules that the host chooses.

import { get, post } from "../../lib/api.js";
import { Notice, choice, field, select, toggle } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { HeadCount } from "../../lib/room/head-count.js";
import { knownChoice, ownList } from "../prime/known.js";
import { penalties, presets } from "../prime/words.js";
import { playingCard } from "../../lib/playing-card.js";

/** @import { Page } from "../../lib/page.js" */
/** @import { Options } from "../../lib/room.js" */

/** @type {(values: number[]) => [number, string][]} */
const numbers = (values) => values.map((value) => [value, `${value}`]);

/**
 * @param {Page} page
 * @returns {Promise<Options>}
 */
export async function options(page) {
  /** @type {[Record<string, object>, { cards: number }]} */
  const [known, pack] = await Promise.all([
    get("prime/presets", {}, page),
    get("prime/pack", {}, page),
  ]);
  let preset = "tournament";
  /** @type {Record<string, unknown>} */
  const chosen = { players: 2, deal: 11, packs: 1, penalty: "all" };
  /** @type {(name: string) => (value: unknown) => void} */
  const set = (name) => (value) => void (chosen[name] = value);

  const deal = h("div");
  /** Offers the deals that leave a stock. */
  const drawDeal = () => {
    const most = (pack.cards * Number(chosen.packs)) / Number(chosen.players);
    const sizes = [3, 5, 7, 11].filter((size) => size < most);
    if (!sizes.includes(Number(chosen.deal))) chosen.deal = sizes.at(-1);
    fill(deal, choice(t("Cards each", "配る枚数"), numbers(sizes), chosen.deal, set("deal")));
  };
  /** @type {(name: string) => (value: number) => void} */
  const resize = (name) => (value) => {
    chosen[name] = value;
    drawDeal();
  };
  drawDeal();
  const players = new HeadCount([2, 3, 4, 5, 6], 2, resize("players"));

  /** @type {(bank: number, turn: number, study: number) => object} */
  const timing = (bank_seconds, turn_seconds, study_seconds) => ({
    bank_seconds,
    turn_seconds,
    study_seconds,
  });
  /** @type {[object, string][]} */
  const clocks = [
    [timing(0, 0, 0), t("None", "なし")],
    [timing(0, 20, 0), t("20 s a turn", "1手20秒")],
    [timing(0, 60, 60), t("1 min to study, 1 min a turn", "考慮1分・1手1分")],
    [timing(300, 15, 60), t("1 min to study, 5 min + 15 s", "考慮1分・持ち時間5分＋15秒")],
  ];
  const [listed, notice] = [h("div"), new Notice()];
  let isListed = false;
  async function teachBots() {
    const label = t("The bots know only my list", "ボットも自分のリストの素数だけを使う");
    fill(
      listed,
      ownList().trim() &&
        toggle(label, isListed, (on) => ((isListed = on), notice.attempt(teachBots))),
    );
    delete chosen.bot_list;
    if (isListed && ownList().trim())
      chosen.bot_list = (await post("prime/known", { text: ownList() }, page)).numbers;
  }
  await teachBots();
  const controls = [
    h("div", { class: "row fields" }, players.element, deal),
    h(
      "details",
      { class: "more" },
      h("summary", {}, t("Clock and house rules", "時計とローカルルール")),
      h(
        "div",
        { class: "row fields" },
        choice(t("Rules", "ルール"), presets(), preset, (name) => (preset = name)),
        choice(t("Packs", "トランプの組数"), numbers([1, 2]), 1, resize("packs")),
        field(
          t("Clock", "時計"),
          select(clocks, clocks[0][0], (times) => Object.assign(chosen, times)),
        ),
        field(t("A foul draws", "反則で引く枚数"), select(penalties(), "all", set("penalty"))),
      ),
      h(
        "p",
        { class: "muted small note" },
        t(
          "In the casual game nobody draws against a lone king, and if a penalty empties the stock, the others discard what it was short of.",
          "カジュアルでは、K の1枚出しに対してドローできず、ペナルティで山札が足りなければ、その枚数だけほかの人が手札を捨てます。",
        ),
      ),
      toggle(t("Draw lots for the first turn", "先攻をくじで決める"), false, set("lot")),
      toggle(t("Play on for the lower places", "2位以下も決める"), false, set("play_on")),
      toggle(t("Shuffle cleared cards", "流れたカードを混ぜる"), false, set("shuffle_cleared")),
      toggle(t("Start in revolution", "革命状態で始める"), false, set("revolution")),
    ),
    h(
      "details",
      { class: "more" },
      h("summary", {}, t("Hints and my own primes", "ヒントと自分の素数リスト")),
      knownChoice(page.signal, () => notice.attempt(teachBots)),
      listed,
      notice.element,
    ),
  ];
  const cards = ["Q", "K"].map((rank) => playingCard(rank));
  const claim = h("b", { class: "figure" }, t("1213 is prime", "1213 は素数"));
  const showcase = h("div", { class: "showcase" }, cards, claim);
  return {
    controls: [showcase, ...controls],
    players,
    rules: () => ({ ...known[preset], ...chosen }),
  };
}
