// A player's own cards and controls. A play can be laid out while the others think.

import { post } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h, onKeys } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import {
  cardRow,
  eraseKey,
  handKeys,
  handTokens,
  inNumbers,
  jokerKeys,
  lay,
  signKeys,
  typeInto,
} from "../prime/cards.js";
import { Draft, tokensOf } from "../prime/draft.js";
import { seatOf } from "../prime/events.js";
import { known } from "../prime/known.js";

/** @import { PrimeDaifugoEvent as Event } from "../../api.js" */
/** @import { Table } from "./board.js" */

/**
 * @param {Table} table
 * @returns {{ element: HTMLElement, update: (news: Event[]) => void }}
 */
export function ownSeat(table) {
  const draft = new Draft();
  const [tray, keys] = [h("div", { class: "spread tray" }), h("div", { class: "stack tight" })];
  const element = h("div", { class: "stack tight" }, tray, table.notice.element, keys);

  const isChoosing = () => table.mayAct && table.view.phase === "choosing";
  const mayPlay = () => table.mayAct && table.view.phase === "playing";

  /** @returns {{ label: string, action: string | false }} What the main button does, if it can. */
  function main() {
    if (table.view.phase === "studying")
      return { label: t("Ready", "準備完了"), action: table.mayAct && "ready" };
    if (!isChoosing())
      return { label: t("Play", "出す"), action: mayPlay() && draft.isWhole && draft.text };
    const chosen = draft.tokens.flatMap(({ mark, from }) => (from ? [mark] : [])).join("");
    return { label: t("Discard", "捨てる"), action: chosen !== "" && `discard ${chosen}` };
  }

  async function hint() {
    const { hand, field } = table.view;
    const position = { hand, field: field.top ?? "", revolution: field.revolution };
    /** @type {{ play: string | null }} */
    const { play } = await post(
      "prime/hint",
      { ...position, known: known(), rules: table.rules },
      table,
    );
    if (play) {
      draft.set("");
      for (const token of tokensOf(play)) lay(table.view.hand, draft, token);
      draft.name(undefined);
      return changed();
    }
    table.notice.say(
      t("No play was found. Draw or pass.", "出せる手は見つかりません。引くかパスしましょう。"),
    );
  }

  function changed() {
    table.notice.clear();
    draw();
  }

  function draw() {
    const { hand, aside, may_draw } = table.view;
    const { label, action } = main();
    const hadFocus = element.contains(document.activeElement);
    const laid = [
      cardRow(draft.tokens, (token) => (draft.remove(token), changed())),
      !isChoosing() && h("b", {}, inNumbers(draft.tokens)),
    ];
    fill(
      tray,
      draft.tokens.length
        ? laid
        : h(
            "span",
            { class: "muted small" },
            t("Tap cards in the order that you want", "出したい順にカードをタップ"),
          ),
    );
    const signs = [
      ...(table.rules.composites && !isChoosing() ? signKeys(draft, changed) : []),
      eraseKey(() => (draft.remove(), changed())),
      table.isAlone &&
        button(t("Hint", "ヒント"), () => table.notice.attempt(hint), {
          disabled: !mayPlay(),
          "data-key": "hint",
        }),
    ];
    const moves = [
      button(t("Draw", "引く"), () => table.act("draw"), {
        disabled: !(mayPlay() && may_draw),
        "data-key": "draw",
      }),
      button(t("Pass", "パス"), () => table.act("pass"), {
        disabled: !mayPlay(),
        "data-key": "pass",
      }),
      button(label, () => action && table.act(action), {
        kind: "primary",
        disabled: !action,
        "data-key": "play",
      }),
    ];
    const usual = [
      handKeys(hand, draft, changed),
      aside &&
        h(
          "div",
          { class: "row centred aside muted small" },
          t("To discard", "捨てる予定"),
          cardRow(aside),
        ),
      h(
        "div",
        { class: "controls" },
        h("div", { class: "signs" }, signs),
        h("div", { class: "moves" }, moves),
      ),
    ];
    fill(keys, draft.unnamed && !isChoosing() ? jokerKeys(draft, changed) : usual);
    if (hadFocus && draft.unnamed) keys.querySelector("button")?.focus({ preventScroll: true });
  }

  onKeys(table.signal, (key) => {
    /** @type {Record<string, string | false | undefined>} */
    const actions = { enter: main().action, d: mayPlay() && "draw", p: mayPlay() && "pass" };
    const action = actions[key.toLowerCase()];
    if (action) void table.act(action);
    else if (typeInto(table.view.hand, draft, key)) changed();
    else return false;
    return true;
  });

  /** @param {Event[]} news */
  function update(news) {
    const { hand, players } = table.view;
    const held = handTokens(hand).map(({ from }) => from);
    const own = news
      .filter((event) => typeof event !== "string")
      .filter((event) => seatOf(event) === table.seat);
    const isSpent = own.some((event) =>
      ["played", "fouled", "set_aside"].some((kind) => kind in event),
    );
    if (isSpent || draft.tokens.some(({ from }) => from && !held.includes(from))) draft.set("");
    element.hidden = Boolean(table.winners) || !players[table.seat ?? 0].active;
    if (own.length > 0) table.notice.clear();
    draw();
    const drawn = own.findLast((event) => "drew" in event)?.drew;
    if (drawn)
      [...keys.querySelectorAll(`[data-card="${drawn.card}"]`)].at(-1)?.classList.add("drawn");
  }

  return { element, update };
}
