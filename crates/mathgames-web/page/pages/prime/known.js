// The plays that advice may use: a level's, or the reader's own list. The browser keeps both.

import { latestOnly, post } from "../../lib/api.js";
import { Notice, button, field, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";
import { keep, recall } from "../../lib/memory.js";
import { TextFile } from "../../lib/text-file.js";
import { levels } from "./words.js";

/** @import { PrimeOwnList as OwnList } from "../../api.js" */

const LIST_BYTES = 128 << 10;
const OWN = "list";

/** @returns {string} The text of the reader's list. */
export function ownList() {
  return recall("prime.list") ?? "";
}

/** @returns {{ level: string } | { list: string } | null} A request's `known`, if one is chosen. */
export function known() {
  const chosen = recall("prime.known") ?? "";
  if (chosen === OWN) return ownList().trim() ? { list: ownList() } : null;
  return Object.hasOwn(levels(), chosen) ? { level: chosen } : null;
}

/**
 * The choice of what advice may use.
 * @param {AbortSignal} signal
 * @param {() => unknown} changed
 * @returns {HTMLElement}
 */
export function knownChoice(signal, changed) {
  const { element } = listEditor(signal, changed);
  const chosen = recall("prime.known") ?? "";
  /** @type {[string, string][]} */
  const options = [
    ["", t("Every prime", "すべての素数")],
    ...Object.entries(levels()).slice(0, -1),
    [OWN, t("My own list", "自分の素数リスト")],
  ];
  /** @param {string} value */
  const choose = (value) => {
    keep("prime.known", value);
    element.hidden = value !== OWN;
    changed();
  };
  element.hidden = chosen !== OWN;
  const label = t("Advise with the primes of", "アドバイスに使う素数");
  return h("div", { class: "stack tight" }, field(label, select(options, chosen, choose)), element);
}

/**
 * A box for the reader's list, which says what it read.
 * @param {AbortSignal} signal
 * @param {() => unknown} changed
 * @returns {{ element: HTMLElement, add: (line: string) => unknown }}
 */
export function listEditor(signal, changed) {
  const placeholder = t("QK\n2129  easy to remember\n82X", "QK\n2129  ニクク\n82X");
  const text = h("textarea", { class: "input mono", rows: 4, spellcheck: "false", placeholder });
  const [notice, fresh] = [new Notice(), latestOnly(signal)];
  text.value = ownList();

  async function read() {
    if (!text.value.trim()) return notice.clear();
    /** @type {OwnList} */
    const { numbers, composites } = await post(
      "prime/known",
      { text: text.value },
      { signal: fresh() },
    );
    const odd = composites.slice(0, 5).join(t(", ", "、")) + (composites.length > 5 ? "…" : "");
    notice.say([
      t(`${counted(numbers.length, "number")}. `, `${numbers.length}個を読み取りました。`),
      odd &&
        t(
          `Not prime, so played with their factors: ${odd}.`,
          `${odd} は素数ではないので、合成数出しとして使います。`,
        ),
    ]);
  }

  /** @param {string} value */
  async function set(value) {
    keep("prime.list", (text.value = value));
    await notice.attempt(read);
    changed();
  }

  /** @param {string} lines */
  const add = (lines) => set(`${text.value.trimEnd()}\n${lines}`.trimStart());
  text.addEventListener("input", () => keep("prime.list", text.value));
  text.addEventListener("change", () => set(text.value));
  const file = new TextFile(LIST_BYTES, add);
  void notice.attempt(read);
  const element = h(
    "div",
    { class: "stack tight" },
    field(t("The primes that I know", "覚えている素数"), text),
    notice.element,
    h(
      "div",
      {},
      button(t("Add from a file…", "ファイルから追加…"), () => file.choose()),
    ),
    file.element,
  );
  return { element, add };
}
