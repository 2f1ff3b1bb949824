// Builds elements. Strings become text nodes, and nothing here parses markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */

/**
 * Attributes by their HTML names, where `true` sets one and `false` leaves it out. `style` maps CSS
 * properties to values, and `on` maps events to listeners.
 * @typedef {{
 *   style?: Record<string, string | number>,
 *   on?: { [K in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[K]) => unknown },
 *   [name: string]: unknown,
 * }} Attributes
 */

/**
 * An HTML element.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[K]}
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children. If one with a `data-key` had the focus, its successor gets it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute("data-key") : null;
  parent.replaceChildren(...nodes(children));
  const successor = key ? parent.querySelector(`[data-key="${CSS.escape(key)}"]`) : focused;
  if (successor === document.activeElement || !parent.contains(successor)) return;
  if (successor instanceof HTMLElement || successor instanceof SVGElement) {
    successor.focus({ preventScroll: true });
  }
}

/**
 * Hears the keys that are pressed outside any field and without a modifier, until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {(key: string, event: KeyboardEvent) => boolean} press Says whether it used the key.
 */
export function onKeys(signal, press) {
  // A card or die that has the focus only because it was clicked leaves Enter for playing it.
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true), { signal });
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.key === "Tab") isPointing = false;
    const keys = isPointing && target.matches(".playing-card, .die") ? [" "] : ["Enter", " "];
    const activates = keys.includes(event.key) && target.closest("button, a, summary");
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (activates || target.closest("input, textarea, select")) return;
    if (press(event.key, event)) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal });
}

/**
 * Whether an event belongs to an input method, as in typing Japanese. Safari ends the composition
 * before it sends the Enter that confirmed it, and only that key's code gives it away.
 * @param {Event} event
 * @returns {boolean}
 */
export function isComposing(event) {
  if (event instanceof KeyboardEvent) return event.isComposing || event.keyCode === 229;
  return event instanceof InputEvent && event.isComposing;
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {E}
 */
function dress(element, { style = {}, on = {}, ...attributes }, children) {
  for (const [name, value] of Object.entries(attributes)) {
    const isState = name.startsWith("aria-");
    if (value === undefined || value === null || (value === false && !isState)) continue;
    element.setAttribute(name, value === true && !isState ? "" : String(value));
  }
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, String(value));
  for (const [name, listener] of Object.entries(on)) {
    element.addEventListener(name, /** @type {EventListener} */ (listener));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Child[]} children
 * @returns {(Node | string)[]}
 */
function nodes(children) {
  const shown = children.flat(2).filter((child) => child || child === 0);
  return shown.map((child) => (child instanceof Node ? child : String(child)));
}
