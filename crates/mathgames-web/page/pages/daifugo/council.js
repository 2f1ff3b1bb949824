// Between games: proposing a rule, voting on it, and naming the match.

import { button, field, form, input, submit } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/language.js";
import { ruleText } from "./words.js";

/** @import { Naming, Proposing, Table, Voting } from "./types.js" */

/**
 * @param {Table} table
 * @param {Proposing | Voting | Naming} phase
 * @returns {HTMLElement}
 */
export function council(table, phase) {
  const who = listed(table.view.awaited.map((seat) => table.name(seat)));
  if (phase.name === "voting") return vote(table, phase, who);
  if (table.mayAct)
    return phase.name === "proposing" ? proposal(table, phase) : naming(table, phase);
  const doing =
    phase.name === "proposing"
      ? t(`${who} is thinking of a rule…`, `${who} がルールを考えています…`)
      : t(`${who} is naming the game…`, `${who} がゲームの名前を考えています…`);
  return h("p", { class: "panel", role: "status" }, doing);
}

/**
 * @param {Table} table
 * @param {Proposing} phase
 * @returns {HTMLElement}
 */
function proposal(table, { choices, name_limit, text_limit }) {
  const name = input({ maxlength: name_limit, pattern: "[^:：]*" });
  const text = input({ maxlength: text_limit });
  const writing = field(
    t("What it says; the players enforce it", "内容（判定はプレイヤー同士で）"),
    text,
  );
  const radios = [...choices.map(({ id }) => id), ""].map((value) =>
    h("input", { type: "radio", name: "rule", value, required: true }),
  );
  const own = h("b", {}, t("A rule of my own", "自分で考えたルール"));
  const labels = radios.map((radio, index) =>
    h(
      "label",
      { class: "toggle" },
      radio,
      choices[index] ? ruleText({ rule: choices[index] }) : own,
    ),
  );
  const chosen = () => radios.find((radio) => radio.checked)?.value;
  const change = () => {
    name.required = text.required = chosen() === "";
    writing.hidden = !text.required;
  };
  change();
  const send = () =>
    table.act(
      chosen() ? `propose ${chosen()} ${name.value}` : `write ${name.value}: ${text.value}`,
    );
  return form(
    "panel stack",
    send,
    h("h2", {}, t("Add a rule", "ルールを追加")),
    h("div", { class: "rules scroll", role: "radiogroup", on: { change } }, labels),
    writing,
    field(t("Give it a name", "ルールの名前"), name),
    table.notice.element,
    h(
      "div",
      { class: "row moves" },
      button(t("Add none", "追加しない"), () => table.act("pass")),
      submit(t("Propose", "提案する")),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Voting} phase
 * @param {string} who
 * @returns {HTMLElement}
 */
function vote(table, { proposal }, who) {
  const by = table.name(proposal.by ?? 0);
  const buttons = [
    button(t("Object", "反対"), () => table.act("object"), { "data-key": "object" }),
    button(t("Accept", "賛成"), () => table.act("accept"), {
      kind: "primary",
      "data-key": "accept",
    }),
  ];
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t(`A new rule from ${by}`, `${by} の提案`)),
    h("div", { class: "proposal" }, ruleText(proposal)),
    h(
      "p",
      { class: "muted small" },
      t(
        "One Accept adopts it: it falls only if all the others object.",
        "1人でも賛成すれば採用です。ほかの全員が反対したときだけ却下されます。",
      ),
    ),
    table.notice.element,
    table.mayAct
      ? h("div", { class: "row moves" }, buttons)
      : h("p", {}, t(`Waiting for ${who}.`, `${who} を待っています。`)),
  );
}

/**
 * @param {Table} table
 * @param {Naming} phase
 * @returns {HTMLElement}
 */
function naming(table, { name_limit }) {
  const name = input({ maxlength: name_limit, required: true });
  const asked = field(
    t("The match is yours. What is this game called?", "あなたの優勝です。このゲームの名前は？"),
    name,
  );
  return form(
    "panel stack",
    () => table.act(`name ${name.value}`),
    asked,
    table.notice.element,
    submit(t("Name it", "命名する")),
  );
}
