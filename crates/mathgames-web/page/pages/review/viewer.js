// One game of a record, move by move.

import { Notice, button, panel } from "../../lib/controls.js";
import { fill, h, onKeys } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";
import { address } from "../../lib/page.js";
import { cardBack } from "../../lib/playing-card.js";
import { cardRow, inNumbers, revolutionBadge } from "../prime/cards.js";
import { isKind, seatOf, tell } from "../prime/events.js";
import { cards } from "../prime/words.js";
import { adviceOn, markOf, summary } from "./coach.js";
import { inJapanese } from "./faults.js";

/** @import { ReviewGame as Game, ReviewPosition as Position } from "../../api.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Page } from "../../lib/page.js" */

/**
 * @param {Page} page
 * @param {string[]} lines The record's.
 * @param {Game} game
 * @param {(line: number) => Child} again Offers to play a turn again.
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function viewer(page, lines, game, again, signal) {
  const { positions } = game;
  const last = positions.length - 1;
  if (last < 0) return h("div", {}, contradiction(lines, game));
  const [cloth, story] = [
    h("div", { class: "cloth" }),
    h("div", { class: "story stack tight", role: "status" }),
  ];
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("Move", "手数") });
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  const moves = positions.map((position, index) =>
    h(
      "button",
      { on: { click: () => go(index) } },
      h("span", { class: "muted" }, index || ""),
      h("span", { class: "mono" }, index ? lines[position.line - 1] : t("The deal", "初期手札")),
      markOf(game, position.line),
    ),
  );
  const list = h("div", { class: "moves" }, moves);
  let step = 0;

  /** @param {number} wanted */
  function go(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    page.remember({ step });
    slider.value = `${step}`;
    moves.forEach((move, index) => (move.ariaCurrent = `${index === step}`));
    list.scrollTop = moves[step].offsetTop - list.clientHeight / 2;
    const position = positions[step];
    fill(cloth, table(game.players, position));
    fill(
      story,
      h(
        "p",
        {},
        position.events.map((event) =>
          h(
            "span",
            {},
            tell(event, (seat) => game.players[seat]),
            " ",
          ),
        ),
      ),
      adviceOn(game, position.line),
      step > 0 && again(position.line),
    );
  }

  /** @type {[string, string, string, () => number][]} */
  const controls = [
    ["Home", "«", t("The deal", "最初へ"), () => 0],
    ["ArrowLeft", "‹", t("Back", "戻る"), () => step - 1],
    ["ArrowRight", "›", t("Forward", "進む"), () => step + 1],
    ["End", "»", t("The end", "最後へ"), () => last],
  ];
  onKeys(signal, (pressed) =>
    controls.some(([key, , , to]) => key === pressed && (go(to()), true)),
  );
  const keys = controls.map(([, mark, label, to]) =>
    button(mark, () => go(to()), { "aria-label": label, title: label }),
  );
  /** @param {number} line */
  function visit(line) {
    go(positions.findIndex((position) => position.line === line));
    story.scrollIntoView({ block: "nearest" });
  }
  go(page.integer("step", 0));
  return h(
    "div",
    { class: "split" },
    h(
      "div",
      { class: "stack tight" },
      contradiction(lines, game),
      h("div", { class: "stepper" }, keys.slice(0, 2), slider, keys.slice(2)),
      cloth,
      story,
    ),
    panel(outcome(game), summary(game, visit), list),
  );
}

/**
 * The hands and the field. After a cut or a foul, the play is shown although it is not the field's.
 * @param {string[]} players
 * @param {Position} position
 * @returns {Child}
 */
function table(players, { hands, cards: held, field, stock, events }) {
  const move = events.find((event) => !isKind(event, "dealt"));
  const mover = move instanceof Object ? seatOf(move) : undefined;
  const seats = hands.map((hand, seat) => {
    const position = {
      hand,
      field: (seat !== mover && field.top) || "",
      revolution: field.revolution ? "1" : "",
    };
    const unseen = Array.from({ length: held[seat] - hand.length }, cardBack);
    const row = cardRow(hand);
    row.append(...unseen);
    row.style.setProperty("--count", `${held[seat] || 1}`);
    const analysis =
      hand && !unseen.length && h("a", { href: address("hand", position) }, t("Analyse", "分析"));
    const caption = h(
      "div",
      { class: "row" },
      h("b", {}, seat === mover && "▸ ", players[seat]),
      h("span", { class: "caption" }, cards(held[seat])),
      analysis,
    );
    return h("div", { class: "seat" }, caption, row);
  });
  const fouled = events.find((event) => isKind(event, "fouled"))?.fouled;
  const laid = fouled ?? events.find((event) => isKind(event, "played"))?.played;
  const play = laid?.play ?? field.top;
  let caption = field.top ? t("On the field", "場のカード") : t("The field is empty", "場は空です");
  if (fouled) caption = t("✕ Foul: taken back", "✕ 反則：手札に戻す");
  else if (laid && !field.top) caption = t("✓ Cut: the field is cleared", "✓ 場が流れる");
  const middle = h(
    "div",
    { class: `spread centre ${laid ? "arriving" : ""} ${fouled ? "fouled" : ""}` },
    play && [cardRow(play), h("b", { class: "figure" }, inNumbers(play))],
    h("span", { class: "caption" }, caption, t(` · ${stock} in the stock`, `・山札${stock}枚`)),
    field.revolution && revolutionBadge(),
  );
  return [seats[0], middle, ...seats.slice(1)];
}

/**
 * @param {Game} game
 * @returns {string}
 */
function outcome({ winner, turns }) {
  return winner === null
    ? t(`No winner after ${counted(turns, "turn")}`, `${turns}手まで（勝者なし）`)
    : t(`${winner} won in ${counted(turns, "turn")}`, `${turns}手で ${winner} の勝ち`);
}

/**
 * @param {string[]} lines
 * @param {Game} game
 * @returns {Child}
 */
function contradiction(lines, { error }) {
  if (!error) return null;
  const [notice, { line, reason, cause }] = [new Notice(), error];
  const words = t(
    `Line ${line} cannot be right: ${reason}.`,
    `${line}行目に誤りがあります。${inJapanese(cause)}`,
  );
  notice.say([h("p", {}, words), h("code", {}, lines[line - 1])], "bad");
  return notice.element;
}
