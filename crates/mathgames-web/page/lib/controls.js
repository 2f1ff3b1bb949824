// The controls that every page is made of.

import { explain } from "./api.js";
import { fill, h } from "./dom.js";
import { t } from "./language.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {Child} label
 * @param {() => unknown} click
 * @param {Attributes & { kind?: "primary" | "quiet" }} attributes
 * @returns {HTMLButtonElement}
 */
export function button(label, click, { kind, ...attributes } = {}) {
  const look = kind ? `button ${kind}` : "button";
  return h("button", { type: "button", class: look, on: { click }, ...attributes }, label);
}

/**
 * A form that is sent by Enter or by its submit button, and does not leave the page.
 * @param {string} look Its classes.
 * @param {() => unknown} send
 * @param {Child[]} children
 * @returns {HTMLFormElement}
 */
export function form(look, send, ...children) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    send();
  };
  return h("form", { class: look, on: { submit } }, ...children);
}

/**
 * @param {string} label
 * @returns {HTMLButtonElement}
 */
export function submit(label) {
  return h("button", { class: "button primary" }, label);
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @returns {HTMLLabelElement}
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", { class: "label" }, label), control);
}

/**
 * A line to type in, which a phone does not try to correct.
 * @param {Attributes} attributes
 * @returns {HTMLInputElement}
 */
export function input(attributes = {}) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h("input", { class: "input", ...plain, ...attributes });
}

/**
 * A drop-down list, for many or long options.
 * @template T
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} change
 * @returns {HTMLSelectElement}
 */
export function select(options, chosen, change) {
  const items = options.map(([value, label]) => h("option", { selected: value === chosen }, label));
  const list = h("select", { class: "input" }, items);
  list.addEventListener("change", () => change(options[list.selectedIndex][0]));
  return list;
}

let groups = 0;

/**
 * A few short options side by side, under a label.
 * @template T
 * @param {string} label
 * @param {[T, Child][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} change
 * @returns {HTMLFieldSetElement}
 */
export function choice(label, options, chosen, change) {
  const name = `choice-${(groups += 1)}`;
  const items = options.map(([value, text], index) => {
    const on = { change: () => change(value) };
    const radio = {
      type: "radio",
      name,
      checked: value === chosen,
      "data-key": `${label}-${index}`,
    };
    return h("label", {}, h("input", { ...radio, on }), text);
  });
  const legend = h("legend", { class: "label" }, label);
  return h("fieldset", { class: "field" }, legend, h("div", { class: "choices" }, items));
}

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @returns {HTMLLabelElement}
 */
export function toggle(label, checked, change) {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("change", () => change(box.checked));
  return h("label", { class: "toggle" }, box, h("span", {}, label));
}

/**
 * A box with a heading.
 * @param {string | null} title
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function panel(title, ...children) {
  return h("section", { class: "panel stack" }, title && h("h2", {}, title), ...children);
}

/**
 * A table that scrolls sideways if it must.
 * @param {Child[]} head
 * @param {Child[][]} rows
 * @returns {HTMLElement}
 */
export function dataTable(head, rows) {
  const top = h(
    "tr",
    {},
    head.map((cell) => h("th", { scope: "col" }, cell)),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((cell) => h("td", {}, cell)),
    ),
  );
  const table = h("table", { class: "data" }, h("thead", {}, top), h("tbody", {}, body));
  return h("div", { class: "scroll", tabindex: 0 }, table);
}

/** A place for a message, which screen readers speak and which takes no room while it is empty. */
export class Notice {
  element = h("div", { class: "notice", role: "status" });

  /**
   * @param {Child} message
   * @param {"plain" | "good" | "bad"} tone
   */
  say(message, tone = "plain") {
    this.element.dataset.tone = tone;
    fill(this.element, h("div", {}, message));
  }

  clear() {
    fill(this.element);
  }

  /**
   * Does a job, and shows why if it fails. A request that was aborted is no failure.
   * @param {() => unknown} job
   * @returns {Promise<void>}
   */
  async attempt(job) {
    if (this.element.dataset.tone === "bad") this.clear();
    try {
      await job();
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      this.say(explain(error), "bad");
      // Whoever is typing is looking at their field.
      if (!document.activeElement?.matches("input, textarea"))
        this.element.scrollIntoView({ block: "nearest" });
    }
  }
}

/**
 * Copies a link: by default, this page's address as it is at the click.
 * @param {() => string} link
 * @returns {HTMLButtonElement}
 */
export function copyLink(link = () => location.href) {
  const label = t("Copy link", "リンクをコピー");
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(link());
      copy.textContent = t("Copied ✓", "コピーしました ✓");
      setTimeout(() => (copy.textContent = label), 2000);
    } catch {
      // Browsers keep the clipboard from a page that comes by plain HTTP from another device.
      prompt(label, link());
    }
  });
  return copy;
}
