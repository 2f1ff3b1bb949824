// Events, faults and rules, in the reader's language.

import { h } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";

/**
 * @import {
 *   DaifugoAdded as Added, DaifugoNeed as Need, DaifugoWording as Wording
 * } from "../../api.js"
 */
/** @import { Event, Fault, Play, Refusal, Table } from "./types.js" */

/**
 * @param {Wording} wording
 * @returns {string}
 */
export const say = ({ en, ja }) => t(en, ja);

/**
 * @param {Added} added
 * @returns {string}
 */
const nameOf = ({ name, rule }) => name ?? (rule ? say(rule.name) : "");

/**
 * @param {string} card
 * @returns {string}
 */
const spelt = (card) => (card === "X" ? t("joker", "ジョーカー") : card);

/**
 * @param {Play} play
 * @returns {string}
 */
const thrown = ({ cards, word }) => cards.map(spelt).join(" ") + (word ? `「${word}」` : "");

/**
 * A rule's name over what it does.
 * @param {Pick<Added, "rule"> & Partial<Added>} added
 * @returns {HTMLElement}
 */
export function ruleText({ rule, name, text }) {
  const does = rule
    ? say(rule.summary)
    : t(`${text} (The players enforce this.)`, `${text}（判定はプレイヤー同士で）`);
  const title = h("b", {}, rule?.number && `${rule.number}. `, name ?? (rule && say(rule.name)));
  return h("span", { class: "rule" }, title, h("span", { class: "muted small" }, does));
}

/**
 * What it takes to follow the table.
 * @param {Need} need
 * @param {boolean} reversed
 * @returns {string}
 */
export function demand({ count, shape, beat, first, suits }, reversed) {
  const cards =
    shape === "run"
      ? t(`A run of ${count}`, `${count}枚の階段`)
      : t(counted(count, "card"), `${count}枚`);
  const order = t(
    `${reversed ? "below" : "above"} ${spelt(beat)}`,
    `${spelt(beat)}より${reversed ? "下" : "上"}`,
  );
  const parts = first
    ? [cards, t(`start with ${first}`, `「${first}」から`), t(`end ${order}`, `語尾は${order}`)]
    : [cards, order];
  return [
    ...parts,
    ...(suits.length ? [t(`only ${suits.join("")}`, `${suits.join("")}縛り`)] : []),
  ].join(" · ");
}

/**
 * @param {Fault} fault
 * @returns {string | undefined}
 */
function blame(fault) {
  if (typeof fault === "string") {
    return {
      out_of_turn: t("It is another player's lead.", "親が出すまで待ってください。"),
      passed: t("A pass lasts until the next play.", "パスは次に誰かが出すまで続きます。"),
      not_a_unit: t("Those cards do not make one play.", "その組み合わせでは出せません。"),
      no_word: t("A word must go with the cards.", "カードと一緒に言葉が必要です。"),
      ends_in_n: t("No word may end in ん.", "「ん」で終わる言葉は使えません。"),
    }[fault];
  }
  const {
    not_held,
    count,
    shape,
    suits,
    first_kana,
    last_kana,
    length,
    unknown_word,
    too_weak,
    no_call,
    forbidden,
  } = fault;
  if (not_held)
    return t(`${not_held.card} is not in the hand.`, `${not_held.card} は手札にありません。`);
  if (count)
    return t(`The table takes ${counted(count.count, "card")}.`, `場は${count.count}枚出しです。`);
  if (shape?.shape === "run") return t("The table takes a run.", "階段でしか出せません。");
  if (shape) return t("The table takes cards of one rank.", "同じ数字の組でしか出せません。");
  if (suits)
    return t(
      `The round is locked to ${suits.suits.join("")}.`,
      `${suits.suits.join("")} の縛りです。`,
    );
  if (first_kana)
    return t(
      `The word must start with ${first_kana.first ?? "あ–わ"}.`,
      `「${first_kana.first ?? "あ〜わ"}」で始まる言葉が必要です。`,
    );
  if (last_kana)
    return t(
      `The word must end in ${last_kana.endings.join(", ")}.`,
      `「${last_kana.endings.join("・")}」で終わる言葉が必要です。`,
    );
  if (length) {
    const { shortest, longest, found } = length;
    return t(
      `The word needs ${longest ? "" : "at least "}${shortest} characters, not ${found}.`,
      `${shortest}文字${longest ? "" : "以上"}の言葉が必要です（${found}文字でした）。`,
    );
  }
  if (unknown_word)
    return t(
      `${unknown_word.word} is not among the dictionary's nouns.`,
      `「${unknown_word.word}」は辞書の名詞にありません。`,
    );
  if (too_weak) {
    const { beat, reversed } = too_weak;
    return t(
      `The play must be ${reversed ? "below" : "above"} ${spelt(beat)}.`,
      `${spelt(beat)}より${reversed ? "下" : "上"}でないと出せません。`,
    );
  }
  if (no_call)
    return t(
      `“${no_call.call.phrase.en}” must be said ${no_call.call.when.en}.`,
      `「${no_call.call.phrase.ja}」の宣言が必要です（${no_call.call.when.ja}）。`,
    );
  return (
    forbidden &&
    t(`${forbidden.rule.name.en} forbids that.`, `「${forbidden.rule.name.ja}」により出せません。`)
  );
}

/**
 * @param {Refusal} refusal
 * @returns {string | undefined}
 */
export function refusal(refusal) {
  if (refusal === "must_lead") return t("The leader may not pass.", "親はパスできません。");
  if (refusal === "not_now") return t("That cannot be done now.", "今はできません。");
  if (typeof refusal === "string") return undefined;
  const { wrong, locked_out, keep, text_length, text_character } = refusal;
  if (locked_out) return t("You are still spinning.", "まだ回転中です。");
  if (keep)
    return t(
      `Keep exactly ${counted(keep.count, "card")}.`,
      `ちょうど${keep.count}枚選んでください。`,
    );
  if (text_length)
    return t(
      `That needs 1 to ${text_length.most} characters.`,
      `1〜${text_length.most}文字で入力してください。`,
    );
  if (text_character)
    return t(
      `“${text_character.character}” cannot be used there.`,
      `「${text_character.character}」は使えません。`,
    );
  return wrong ? blame(wrong) : undefined;
}

/**
 * @param {Table} table
 * @param {Event} event
 * @returns {string | undefined}
 */
export function tell(table, event) {
  /** @type {(seat: number | null, english: string, japanese: string) => string} */
  const did = (seat, english, japanese) => table.name(seat ?? 0) + t(` ${english}`, japanese);
  const {
    dealt,
    rolled,
    hands_passed,
    played,
    wrong,
    forgot,
    flipped,
    locked,
    restarted,
    passed,
    stopped,
    cleared,
  } = event;
  if (dealt)
    return (
      t(`Game ${dealt.game}: `, `第${dealt.game}戦：`) +
      did(dealt.starter, "had the 3♦.", "が3♦で親です。")
    );
  if (rolled) {
    const { seat, face, counts_as, keep } = rolled;
    const counted =
      face === counts_as ? "" : t(`, which counts as ${counts_as}`, `（${counts_as}とみなします）`);
    return did(
      seat,
      `rolled ${face}${counted}. Everybody chooses ${keep}.`,
      `の出目は${face}${counted}。全員${keep}枚選びます。`,
    );
  }
  if (hands_passed)
    return hands_passed.shift < 0
      ? t("The hands went to the right.", "手札を右隣に渡しました。")
      : t("The hands went to the left.", "手札を左隣に渡しました。");
  if (played) return did(played.seat, `played ${thrown(played)}.`, `：${thrown(played)}`);
  if (wrong)
    return (
      did(
        wrong.seat,
        `took back ${thrown(wrong)} and spun. `,
        `は ${thrown(wrong)} でお手付き、一回転。`,
      ) + (blame(wrong.fault) ?? "")
    );
  if (forgot)
    return did(
      forgot.seat,
      `forgot “${forgot.call.phrase.en}” and spun.`,
      `は「${forgot.call.phrase.ja}」を忘れて一回転。`,
    );
  if (event.tie)
    return t("A dead heat: the plays count clockwise.", "同時でした。時計回りの順に判定します。");
  if (flipped) {
    const order = flipped.reversed
      ? t("Weak beats strong.", "弱いカードが勝ちます。")
      : t("Strong beats weak again.", "強さが元に戻りました。");
    return (flipped.revolution ? t("Revolution! ", "革命！") : "") + order;
  }
  if (locked) return blame({ suits: locked });
  if (restarted)
    return t(`The round goes on from ${restarted.kana}.`, `「${restarted.kana}」から続けます。`);
  if (passed) return did(passed.seat, "passed.", "：パス");
  if (stopped) return did(stopped.seat, "ended the turn.", "：ターン終了");
  if (cleared)
    return (
      t("The table cleared, and ", "場が流れ、") +
      did(cleared.leader, "got the lead.", "が親です。")
    );
  const { lead_lost, won, proposed, declined, voted, adopted, vetoed, named } = event;
  if (lead_lost?.timed_out)
    return did(
      lead_lost.seat,
      "ran out of time, and lost the lead.",
      "は時間切れで親を失いました。",
    );
  if (lead_lost)
    return did(
      lead_lost.seat,
      "had no play, and lost the lead.",
      "は出せる手がなく親を失いました。",
    );
  if (won) return did(won.seat, `won game ${won.game}.`, `が第${won.game}戦の大富豪です。`);
  if (proposed)
    return did(
      proposed.by,
      `proposed “${nameOf(proposed)}”.`,
      `が「${nameOf(proposed)}」を提案しました。`,
    );
  if (declined) return did(declined.seat, "proposed nothing.", "は提案を見送りました。");
  if (voted)
    return voted.objects
      ? did(voted.seat, "objected.", "：反対")
      : did(voted.seat, "accepted.", "：賛成");
  if (adopted)
    return t(`“${nameOf(adopted)}” is now a rule.`, `「${nameOf(adopted)}」が採用されました。`);
  if (vetoed)
    return t(`“${nameOf(vetoed)}” was vetoed.`, `「${nameOf(vetoed)}」は却下されました。`);
  return (
    named &&
    did(
      named.seat,
      `named the game “${named.name}”.`,
      `がこのゲームを「${named.name}」と命名しました。`,
    )
  );
}
