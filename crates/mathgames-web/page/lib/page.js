// What a page is given: its address, which is all that it needs to be drawn again.
//
// So that nothing is lost, a page puts its state in the address with `remember`, and anything too
// large for that in a file with `attach`. That outlasts a reload. Once the state is the reader's own
// work, the page calls `keep`, and it then outlasts the tab too, until `finish`.

import { Work } from "./work.js";

/**
 * What `pages/ID.js` exports: a few lines of instructions, and its content.
 * @typedef {{ help: () => string[], render: (page: Page) => Node | Promise<Node> }} PageModule
 */

/** One visit to `#/ID?name=value`. */
export class Page {
  #values;
  #work;

  /**
   * @param {string} hash
   * @param {AbortSignal} signal Aborts when the reader leaves, or changes the language.
   */
  constructor(hash, signal) {
    const { id, values } = readAddress(hash);
    this.id = id;
    this.signal = signal;
    /** Whether it was opened with no values. */
    this.isBare = values.size === 0;
    this.#values = values;
    this.#work = new Work(this.#address());
  }

  /**
   * @param {string} name
   * @param {string} otherwise
   * @returns {string}
   */
  text(name, otherwise = "") {
    return this.#values.get(name) ?? otherwise;
  }

  /**
   * @param {string} name
   * @param {number} otherwise
   * @returns {number}
   */
  integer(name, otherwise) {
    return /^-?\d{1,15}$/.test(this.text(name)) ? Number(this.text(name)) : otherwise;
  }

  /**
   * Changes some values of the address, and draws nothing. An empty or missing value is removed.
   * @param {Record<string, string | number | undefined>} values
   */
  remember(values) {
    if (this.signal.aborted) return;
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined || value === "") this.#values.delete(name);
      else this.#values.set(name, String(value));
    }
    const now = this.#address();
    this.#work.save(now);
    // Safari throws at more than 100 of these in 10 seconds.
    if (now !== location.hash) history.replaceState(history.state, "", now);
  }

  /**
   * Offers this address on the home page, as it is now and after each `remember`.
   * @param {string} en A few words that tell it from other work on this page, such as `24 names`.
   * @param {string} ja
   */
  keep(en, ja) {
    if (!this.signal.aborted) this.#work.save(this.#address(), { en, ja });
  }

  /** Takes this address off the home page, since nothing is left to continue. */
  finish() {
    if (!this.signal.aborted) this.#work.finish();
  }

  /** Leaves the work so far on the home page. What is remembered from now on is something else. */
  setAside() {
    this.#work.setAside();
  }

  /**
   * Stores a file, for as long as an address that is kept holds its id.
   * @param {File} file
   * @returns {Promise<string>} The id.
   */
  attach(file) {
    return this.#work.attach(file);
  }

  /**
   * @param {string} id
   * @returns {Promise<File | undefined>} Nothing if the address came from another browser.
   */
  attached(id) {
    return this.#work.attached(id);
  }

  /** @returns {string} */
  #address() {
    return address(this.id, Object.fromEntries(this.#values));
  }
}

/**
 * @param {string} hash
 * @returns {{ id: string, values: URLSearchParams }}
 */
export function readAddress(hash) {
  const [id, ...query] = hash.replace(/^#\/?/, "").split("?");
  return { id, values: new URLSearchParams(query.join("?")) };
}

/**
 * The whole link of an address, below whatever path the pages are served from.
 * @param {string} hash
 * @returns {string}
 */
export function linkTo(hash) {
  return new URL(hash, location.href).href;
}

/** Draws the page anew from its address. */
export function redraw() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * The address of a page, for a link or for `location.hash`.
 * @param {string} id
 * @param {Record<string, string>} values
 * @returns {string}
 */
export function address(id, values = {}) {
  const query = new URLSearchParams(values).toString().replace(/%2C|%2F|%3A/g, decodeURIComponent);
  return query ? `#/${id}?${query}` : `#/${id}`;
}

/**
 * A seed that is short enough to read out to a friend.
 * @returns {string}
 */
export function freshSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
