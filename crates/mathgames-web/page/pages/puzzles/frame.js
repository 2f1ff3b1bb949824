// What is round the board of a puzzle: figures, a message, tools, and the choice of another puzzle.

import { Refusal, explain, latestOnly } from "../../lib/api.js";
import { Notice, button, choice, copyLink, panel } from "../../lib/controls.js";
import { fill, h, onKeys, svg } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { address, linkTo } from "../../lib/page.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Page } from "../../lib/page.js" */
/** @typedef {keyof ReturnType<typeof tools>} Tool */

/** Each tool's label, icon and keys. */
function tools() {
  const bulb = "M9 17h6M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8";
  const eye = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0";
  /** @type {(label: string, icon: string, ...keys: string[]) => { label: string, icon: string, keys: string[] }} */
  const tool = (label, icon, ...keys) => ({ label, icon, keys });
  return {
    undo: tool(t("Undo", "戻す"), "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3", "u", "Backspace"),
    restart: tool(t("Restart", "最初から"), "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6"),
    check: tool(t("Check", "確認"), "M4 13l5 5L20 6", "c"),
    hint: tool(t("Hint", "ヒント"), bulb, "h"),
    solution: tool(t("Solution", "答え"), eye),
    clear: tool(t("Clear", "全部消す"), "M6 6l12 12M18 6 6 18"),
    fill: tool(t("All on", "全部点灯"), "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"),
    play: tool(t("Play it", "これで遊ぶ"), "M7 4v16l13-8z"),
  };
}

export class Frame {
  notice = new Notice();
  #figures = h("dl", { class: "figures" });
  #modes = h("div", { class: "modes" });
  #board = h("div", { class: "stage" });
  #controls = h("div", { class: "controls" });
  #settings = h("div", { class: "stack" });
  /** @type {Map<string, HTMLButtonElement>} */
  #tools = new Map();
  /** @type {Record<string, string>} */
  #puzzle = {};
  /** Whether the board is one that the reader drew, or has begun to play. */
  #isWork = false;
  #isBegun = false;
  /** Whether the next board is another, and not the same one with a further stroke. */
  #isReplacing = false;
  /** @type {Map<string, Record<string, string>>} The game on each board that the editor has left. */
  #games = new Map();
  #back = button(t("↶ Bring back the last board", "↶ 前の盤面に戻す"), () => history.back(), {
    hidden: !history.state?.replaces,
  });
  #page;
  #nextView;
  #nextLoad;

  /**
   * @param {Page} page
   * @param {() => unknown} another Is called for a new puzzle.
   */
  constructor(page, another) {
    this.#page = page;
    this.#nextView = latestOnly(page.signal);
    this.#nextLoad = latestOnly(page.signal);
    const link = () => linkTo(address(page.id, this.#puzzle));
    const next = button(t("New puzzle", "新しい問題"), another, { kind: "primary" });
    const print = button(t("Print", "印刷"), () => {
      const own = new URLSearchParams(this.#puzzle).toString();
      location.hash = address("worksheets", { kind: page.id, own });
    });
    this.element = h(
      "div",
      { class: "puzzle" },
      h("div", { class: "tally" }, this.#figures, this.#modes),
      this.#board,
      h("div", { class: "desk" }, this.notice.element, this.#controls),
      panel(
        null,
        next,
        this.#back,
        h("div", { class: "pair" }, copyLink(link), print),
        this.#settings,
      ),
    );
    // The arrows are the board's again once a setting is chosen, unless it was chosen with them.
    let isSteered = false;
    this.element.addEventListener("pointerdown", () => (isSteered = false));
    this.element.addEventListener("keydown", ({ key }) => (isSteered = key.startsWith("Arrow")));
    /** @param {Event} event */
    const release = ({ target }) => !isSteered && target instanceof HTMLElement && target.blur();
    this.element.addEventListener("change", release, { capture: true });
  }

  /**
   * Opens the puzzle of the address. If there is none, or it cannot be read, it makes another.
   * @param {((signal: AbortSignal) => Promise<unknown>) | false} open
   * @param {() => Promise<unknown>} another
   */
  async start(open, another) {
    try {
      await (open ? open(this.#nextLoad()) : another());
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "offline") throw error;
      await another();
      const instead = t("Here is a new puzzle instead.", "代わりに新しい問題を出しました。");
      this.notice.say(`${explain(error)} ${instead}`, "bad");
    }
    return this.element;
  }

  /**
   * Does a job that replaces the board, in place of any that is under way.
   * @param {(signal: AbortSignal) => unknown} job
   */
  async load(job) {
    const signal = this.#nextLoad();
    this.#board.ariaBusy = "true";
    this.#isReplacing = true;
    await this.notice.attempt(async () => {
      try {
        await job(signal);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "out_of_time")) throw error;
        const cause = t(
          "The search found none. Try again, or choose other settings.",
          "見つかりませんでした。もう一度試すか、設定を変えてください。",
        );
        this.notice.say(cause, "bad");
      }
    });
    if (!signal.aborted) [this.#board.ariaBusy, this.#isReplacing] = ["false", false];
  }

  /** Makes the next change of a drawing a new board, so that the old one can be brought back. */
  wipe() {
    this.#isReplacing = true;
  }

  /** Ends the last board's keys and requests. The signal ends those of the next. */
  clear() {
    return this.#nextView();
  }

  /**
   * @param {AbortSignal} signal From `clear`.
   * @param {Element} board
   * @param {Partial<Record<Tool, () => unknown>>} actions
   * @param {Child[]} controls They come before the tools.
   */
  show(signal, board, actions, ...controls) {
    this.#tools.clear();
    for (const [name, action] of Object.entries(actions)) {
      const { label, icon, keys } = tools()[/** @type {Tool} */ (name)];
      const picture = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: icon }));
      const use = () => this.notice.attempt(action);
      const look = { class: "button tool", "aria-keyshortcuts": keys.join(" "), "data-key": name };
      const tool = button([picture, label], () => tool.ariaDisabled !== "true" && use(), look);
      // Fast typing is ahead of what the buttons allow, so a key always acts.
      onKeys(
        signal,
        (key) => keys.includes(key.length > 1 ? key : key.toLowerCase()) && Boolean(use()),
      );
      this.#tools.set(name, tool);
    }
    onKeys(signal, (key) => {
      const cell = key.startsWith("Arrow") && board.querySelector("button:not([tabindex='-1'])");
      if (cell instanceof HTMLElement) cell.focus();
      return Boolean(cell);
    });
    fill(this.#board, board);
    fill(this.#controls, ...controls, h("div", { class: "tools" }, [...this.#tools.values()]));
  }

  /**
   * A tool that is not allowed can keep the focus, which a disabled button would drop.
   * @param {Partial<Record<Tool, boolean>>} allowed
   */
  allow(allowed) {
    for (const [name, isAllowed] of Object.entries(allowed)) {
      this.#tools.get(name)?.setAttribute("aria-disabled", String(!isAllowed));
    }
  }

  /** @param {[label: string, value: Child][]} figures */
  count(...figures) {
    const items = figures.map(([label, value]) =>
      h("div", {}, h("dt", {}, label), h("dd", { class: "figure" }, value)),
    );
    fill(this.#figures, items);
  }

  /**
   * Offers the choice between playing and editing.
   * @param {boolean} isEditing
   * @param {(isEditing: boolean) => unknown} change
   */
  modes(isEditing, change) {
    /** @type {[boolean, string][]} */
    const options = [
      [false, t("Play", "遊ぶ")],
      [true, t("Edit", "編集")],
    ];
    fill(this.#modes, choice(t("Mode", "モード"), options, isEditing, change));
  }

  /** @returns {boolean} Whether the reader drew the board. */
  get isDrawn() {
    return this.#page.text("drawn") === "1";
  }

  /**
   * @param {string} name
   * @returns {string} A part of the progress on the board, as it was last remembered.
   */
  progress(name) {
    return this.#page.text(name);
  }

  /**
   * Writes the address of a board that is being drawn. A change ends the game on it, and undoing
   * the change brings that back.
   * @param {Record<string, string>} puzzle
   * @param {string[]} names Those of the game's progress.
   */
  rememberDrawing(puzzle, ...names) {
    const last = Object.keys(puzzle).map((name) => this.progress(name));
    this.#games.set(
      JSON.stringify(last),
      Object.fromEntries(names.map((name) => [name, this.progress(name)])),
    );
    const game = this.#games.get(JSON.stringify(Object.values(puzzle)));
    const progress = Object.fromEntries(names.map((name) => [name, game?.[name] ?? ""]));
    const isBegun = Object.values(progress).some(Boolean);
    this.remember(puzzle, { ...progress, edit: "1" }, isBegun && ["Half played", "プレイ途中"]);
  }

  /** @param {Child[]} fields */
  settings(...fields) {
    fill(this.#settings, ...fields);
  }

  /**
   * Writes the address. A copied link has the puzzle, and not the progress. The home page offers a
   * puzzle that is half played or that the reader drew, and still does when another is opened. It is
   * then a step back in the browser's history, too.
   * @param {Record<string, string>} puzzle
   * @param {Record<string, string>} progress
   * @param {[en: string, ja: string] | false} halfPlayed How far it has come, if it is.
   * @param {boolean} isOwn Whether a new puzzle is the reader's: pasted, or drawn under other rules.
   */
  remember(puzzle, progress, halfPlayed = false, isOwn = false) {
    const page = this.#page;
    const isOther = Object.entries(puzzle).some(([name, value]) => page.text(name) !== value);
    const isDrawn = isOther ? progress.edit === "1" || isOwn : this.isDrawn;
    const isStroke = !this.#isReplacing && progress.edit === "1" && !this.#isBegun;
    if (isOther && !isStroke) {
      if (this.#isWork) {
        history.pushState({ replaces: true }, "");
        this.#back.hidden = false;
      }
      page.setAside();
    }
    if (isOther) this.#isReplacing = false;
    [this.#isWork, this.#isBegun] = [isDrawn || Boolean(halfPlayed), Boolean(halfPlayed)];
    this.#puzzle = Object.fromEntries(Object.entries(puzzle).filter(([, value]) => value));
    page.remember({ ...puzzle, ...progress, drawn: isDrawn ? 1 : "" });
    if (halfPlayed) page.keep(...halfPlayed);
    else if (isDrawn) page.keep("A board of your own", "自作の盤面");
    else page.finish();
  }
}

/**
 * The whole numbers of a range as a list's options, and `chosen` even if it is outside.
 * @param {number} least
 * @param {number} most
 * @param {number} chosen
 * @returns {[number, string][]}
 */
export function numbers(least, most, chosen) {
  const all = new Set(Array.from({ length: most - least + 1 }, (_, index) => least + index));
  return [...all.add(chosen)].sort((a, b) => a - b).map((number) => [number, String(number)]);
}

/**
 * Lets `fill` keep the focus on a control.
 * @template {HTMLElement} E
 * @param {string} key
 * @param {E} control
 */
export function keyed(key, control) {
  (control.querySelector("input") ?? control).dataset.key = key;
  return control;
}
