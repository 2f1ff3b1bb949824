// A run: the clock, the way through the stages, and the stage in play.

import { fill, h } from "../../lib/dom.js";
import { clock, t } from "../../lib/language.js";
import { address } from "../../lib/page.js";
import * as word_basket from "./basket.js";
import { Best } from "./bests.js";
import * as ghost_blitz from "./ghost.js";
import { begin, choices } from "./order.js";
import { preload } from "./pictures.js";
import { challenge, splits, verdict } from "./result.js";
import * as ricochet from "./robots.js";
import * as cockroach_salad from "./salad.js";
import * as spot_it from "./spot.js";
import * as tiling from "./tiling.js";
import { lead, stageName, tenths } from "./words.js";

/** @import { SasugeSplit as Split } from "../../api.js" */
/** @import { Page } from "../../lib/page.js" */
/** @import { Board } from "../../lib/room.js" */
/** @import { Event, Kind, Run, Stage } from "./types.js" */

/** @type {Record<string, Kind | undefined>} */
const KINDS = { spot_it, word_basket, tiling, ghost_blitz, cockroach_salad, ricochet };
const HURRY_MILLISECONDS = 30_000;

/**
 * @param {Page} page
 * @returns {(table: Run) => Board<Event>}
 */
export function run(page) {
  return (table) => board(page, table);
}

/**
 * @param {Page} page
 * @param {Run} table
 * @returns {Board<Event>}
 */
function board(page, table) {
  const { room } = table.snapshot;
  const { course } = table.rules;
  const bests = table.view.splits.map(({ best_key }) => new Best(best_key));
  const whole = new Best(table.view.best_key);
  const toBeat = bests.map((best) => (table.seat === null ? undefined : best.time(room)));

  const [title, time] = [h("div", { class: "title" }), h("b", { class: "clock", role: "timer" })];
  const [track, sheet] = [h("ol", { class: "track", "aria-hidden": true }), h("div")];
  const [how, keys] = [
    h("p", { class: "how-to", "aria-live": "polite" }),
    h("p", { class: "keys muted small" }),
  ];
  const arena = h("div", { class: "arena", inert: table.seat === null, on: { mousedown } });
  const href = address(page.id, choices(page, { seed: "", beat: "" }));
  const exit = { href, class: "button quiet", "aria-label": t("Leave the run", "中断する") };
  const bar = h("header", {}, h("a", exit, "✕"), title, time);
  const news = h("div", { class: "news" }, table.notice.element);
  const element = h(
    "div",
    { class: "sasuge running" },
    h("section", { class: "playing" }, bar, track, how, arena, news),
    h("aside", { class: "panel stack" }, sheet, keys),
  );

  /** @type {{ index: number, stage: Stage<never, never>, over: AbortController } | undefined} */
  let current;
  void preload();

  /** @param {string} action */
  const answer = (action) => table.act(action, () => {});

  /** @param {string} kind */
  function reveal(kind) {
    current?.over.abort();
    const [over, { current: index, splits }] = [new AbortController(), table.view];
    const signal =
      table.seat === null ? AbortSignal.abort() : AbortSignal.any([table.signal, over.signal]);
    const [stageOfDraft, draft = ""] = page.text("draft").split(":");
    const context = {
      table,
      rules: course.stages[splits[index].stage - 1],
      signal,
      answer,
      draft: stageOfDraft === `${index}` ? draft : "",
      keepDraft: (/** @type {string} */ text) =>
        page.remember({ draft: text && `${index}:${text}` }),
    };
    const stage = /** @type {Kind} */ (KINDS[kind]).open(context, table.view.table[kind]);
    fill(arena, h("div", { class: "stage", "data-kind": kind }, stage.content));
    const watching = t("You are watching this run.", "観戦中です。");
    fill(how, table.seat === null ? watching : stage.how);
    fill(keys, h("b", {}, t("Keys: ", "キー操作：")), stage.keys);
    return (current = { index, stage, over });
  }

  /** @param {Event[]} events */
  function play(events) {
    const { splits: all, current: index } = table.view;
    const [[kind, view]] = Object.entries(table.view.table);
    const isNew = current?.index !== index;
    const { stage } = current && !isNew ? current : reveal(kind);
    /** @type {never[]} */
    const own = isNew ? [] : events.flatMap((event) => (kind in event ? [event[kind]] : []));
    stage.draw(view, own);

    const [done, total] = stage.progress?.(view) ?? [0, 0];
    const facts = [
      t(`Stage ${all[index].stage}`, `ステージ${all[index].stage}`),
      total > 0 && `${done} / ${total}`,
      all[index].mistakes > 0 && `✕ ${all[index].mistakes}`,
    ];
    const named = h("h2", {}, stageName(all[index].title));
    fill(
      title,
      h(
        "p",
        {},
        facts.map((fact) => fact && h("span", {}, fact)),
      ),
      named,
    );
    const share = (/** @type {number} */ at) =>
      at === index ? done / (total || 1) : +(at < index);
    fill(
      track,
      all.map((_, at) => h("li", { "aria-current": at === index, style: { "--done": share(at) } })),
    );
    fill(sheet, splits(table.view, toBeat));

    const last = events.findLast((event) => tell(event));
    if (last?.cleared) table.notice.say(tell(last), "good");
    else if (last) {
      table.notice.say(tell(last), "bad");
      if (!isNew) flinch(arena);
    }
  }

  /** @param {Split} split */
  function cleared({ stage, title, time }) {
    const best = toBeat[table.view.splits.findIndex((split) => split.stage === stage)];
    const against = best && time ? ` (${lead(time, best)})` : "";
    const [name, took] = [stageName(title), tenths(time ?? 0) + against];
    return t(`${name} cleared in ${took}`, `${name} クリア ${took}`);
  }

  /** @param {Event} event */
  function tell(event) {
    const [[kind, detail]] = Object.entries(event);
    return event.cleared
      ? cleared(event.cleared)
      : KINDS[kind]?.mistake?.(/** @type {never} */ (detail));
  }

  function keepTimes() {
    table.view.splits.forEach(({ time }, at) => time !== null && bests[at].offer(time, room));
    const finished = table.view.ending?.finished;
    if (finished !== undefined) whole.offer(finished, room);
  }

  function conclude() {
    current?.over.abort();
    current = undefined;
    element.classList.remove("running");
    const all = h("section", { class: "panel" }, splits(table.view, toBeat));
    fill(element, all, challenge(page, table));
  }

  return {
    element,
    tell: (event) => tell(event) && `${event.cleared ? "✓" : "✕"} ${tell(event)}`,
    update(events) {
      element.dataset.version = String(table.snapshot.version);
      if (table.seat !== null) keepTimes();
      if (table.view.ending) conclude();
      else play(events);
    },
    position: () => (current?.stage.isPlanned ? current.index : undefined),
    tick() {
      if (!current) return;
      const { until, limit, since } = table.view;
      const left = until - table.now();
      time.textContent = left < HURRY_MILLISECONDS ? tenths(left) : clock(left + 999);
      time.classList.toggle("hurry", left < HURRY_MILLISECONDS);
      time.dataset.note = until < limit ? t("for this stage", "このステージの残り") : "";
      sheet
        .querySelector("[aria-current=true] .time")
        ?.replaceChildren(tenths(table.now() - since));
      current.stage.tick?.();
    },
    refusal(/** @type {Record<string, never>} */ refusal) {
      const [[kind, detail]] = Object.entries(refusal);
      return KINDS[kind]?.refusal?.(detail);
    },
    result: () =>
      verdict(
        table.view,
        table.seat === null ? undefined : whole.time(room),
        page.integer("beat", 0),
      ),
    again: () => begin(page, table.rules, choices(page, { seed: "", beat: "" })),
  };
}

/**
 * A click on a button leaves the focus alone: Enter stays the stage's, and a phone's keyboard stays up.
 * @param {MouseEvent} event
 */
function mousedown(event) {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}

/** @param {HTMLElement} element */
function flinch(element) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate({ translate: ["0", "-7px", "6px", "-3px", "0"] }, 240);
}
