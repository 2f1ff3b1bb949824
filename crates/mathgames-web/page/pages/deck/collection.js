// The photos, words and built-in pictures of a deck, each under the id that the server knows it by.

import { Refusal } from "../../lib/api.js";
import { pictureName } from "../../lib/spot-card.js";
import { addressOf, describe, isSample, readAddress } from "./address.js";
import { Typesetter } from "./lettering.js";
import { reason, refusal } from "./photos.js";
import { inLanes, prepareFile, upload } from "./uploads.js";

/** @import { PictureCatalogue as Catalogue } from "../../api.js" */
/** @import { Page } from "../../lib/page.js" */
/** @import { Notes } from "./address.js" */
/** @import { Prepared } from "./uploads.js" */

/**
 * Its `partner` is the id of its caption.
 * @typedef {Prepared & Notes & { kind: "photo" | "word" | "builtin", name: string, file?: File, attachment?: string, partner?: string }} Entry
 */

/** The refusals that are a picture's own fault. */
const UNSOUND = ["bad_input", "too_large"];

export class Collection {
  /**
   * What was not taken, and why.
   * @type {{ name: string, why: string, copy?: Entry }[]}
   */
  refused = [];
  /** @type {Entry | undefined} What the backs show. */
  back;
  /** @type {{ at: number, entry: Entry }[][]} What was removed, the latest last. */
  removals = [];
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Promise<unknown>} */
  #refilling = Promise.resolve();
  #page;

  /**
   * @param {Page} page
   * @param {Catalogue} catalogue
   */
  constructor(page, { builtin, limits }) {
    this.#page = page;
    this.builtin = builtin;
    this.limits = limits;
    this.typesetter = new Typesetter(page);
  }

  /** @returns {Entry[]} The built-in ones come last, and so are the first to be left out. */
  get entries() {
    return ["photo", "word", "builtin"].flatMap((kind) => this.of(kind));
  }

  /** @returns {Entry[]} In the order in which a deck takes them. */
  get preferred() {
    return this.entries.sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  }

  /** @returns {[key: string, entry: Entry][]} What a back may show. Namesakes are numbered from 2. */
  get backs() {
    const own = this.entries.filter(({ kind }) => kind !== "builtin");
    return own.map((entry, at) => {
      const before = own.slice(0, at).filter(({ name }) => name === entry.name).length;
      return [`${before ? before + 1 : ""}:${entry.name}`, entry];
    });
  }

  get isSample() {
    return isSample(this.#page);
  }

  /** @returns {string[]} The built-in pictures that are not in the deck. */
  get spare() {
    return this.builtin.filter((id) => !this.#entries.some((entry) => entry.id === id));
  }

  /**
   * Takes in what the address names.
   * @param {(share: number) => void} progress
   * @returns {Promise<boolean>} Whether it names photos that this browser does not have.
   */
  async restore(progress) {
    const page = this.#page;
    const { photos: ids, words, builtin, captions, notes } = readAddress(page, this);
    const font = page.text("font") && (await page.attached(page.text("font")));
    let isWhole = font !== undefined;
    if (font) await this.typesetter.useFont(font, page.text("font"));
    /** @type {(id: string, at: number) => Promise<() => unknown>} */
    const prepare = async (id, at) => {
      const file = await page.attached(id);
      return file ? this.#prepareAgain(file, id, notes(at)) : () => (isWhole = false);
    };
    await inLanes(this.#page, ids, prepare, (done) => progress(done / ids.length));
    this.#takeBuiltin(builtin, (at) => notes(ids.length + words.length + at));
    await this.#takeWords(words, captions, (entry, at) =>
      this.#admit({ ...entry, ...notes(ids.length + at) }),
    );
    await this.#setCaptions(this.#entries);
    this.back = this.backs.find(([key]) => key === page.text("backs"))?.[1];
    if (isWhole) this.keep();
    return !isWhole;
  }

  /** Offers the deck on the home page, if any of it is the user's own. */
  keep() {
    const [page, words] = [this.#page, this.of("word").map(({ name }) => name)];
    const typed = page.text("typed").trim();
    if (!this.isSample && this.#entries.length)
      page.keep(...describe(this.of("photo").length, words, this.of("builtin").length));
    else if (typed) page.keep(typed.slice(0, 40), typed.slice(0, 40));
    else page.finish();
  }

  /**
   * @param {File[]} files
   * @param {(done: number) => void} progress
   */
  async addFiles(files, progress) {
    const room = this.limits.symbols - (this.isSample ? 0 : this.#entries.length);
    /** @type {(file: File, index: number) => Promise<() => unknown>} */
    const prepare = async (file, index) => {
      try {
        if (index >= room) throw refusal("count");
        const [prepared, light] = await prepareFile(this.#page, file, this.limits);
        const kept = new File([light], file.name, { type: light.type });
        return async () => this.#add(photo(prepared, kept, await this.#page.attach(kept)));
      } catch (error) {
        return () => this.refuse(file.name, error);
      }
    };
    await inLanes(this.#page, files, prepare, progress);
  }

  /**
   * @param {string[]} words
   * @param {string[]} partners
   */
  async addWords(words, partners = []) {
    const language = this.typesetter.language;
    await this.#takeWords(words, partners, (entry, at) =>
      this.#add({ ...entry, caption: partners[at] }),
    );
    await this.#settle(
      language,
      this.#entries.filter(({ partner }) => !partner),
    );
  }

  /** @param {string[][]} pairs Each names a photo or word of the deck, or else is a new word; and its caption. */
  async addPairs(pairs) {
    const key = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase();
    /** @param {string} wanted */
    const named = (wanted) => {
      const exact = this.#entries.filter(
        ({ name, kind }) => name === wanted && (kind !== "builtin" || !this.isSample),
      );
      const near = this.of("photo").filter(({ name }) =>
        [name, name.replace(/\.\w+$/, "")].map(key).includes(key(wanted)),
      );
      return exact.length ? exact : near;
    };
    /** @type {[Entry, string][]} */
    const captions = [];
    /** @type {string[][]} */
    const words = [];
    for (const [name, caption] of pairs) {
      const found = named(name);
      if (found.length === 1) captions.push([found[0], caption]);
      else if (found.length) this.refuse(name, refusal("namesakes"));
      else if (!caption || /\.(jpe?g|png|webp|gif|bmp|tiff?|svg|hei[cf]|avif)$/i.test(name))
        this.refuse(name, refusal("absent"));
      else words.push([name, caption]);
    }
    if (captions.length) await this.caption(captions);
    if (words.length)
      await this.addWords(
        words.map(([word]) => word),
        words.map(([, partner]) => partner),
      );
  }

  /** @param {[Entry, string][]} captions An empty one is taken off. */
  async caption(captions) {
    for (const [entry, text] of captions)
      Object.assign(entry, { caption: text.trim(), partner: undefined });
    this.#remember();
    await this.#settle(
      this.typesetter.language,
      captions.map(([entry]) => entry),
    );
  }

  /** @param {File} [file] Without it, the built-in font is used again. */
  async useFont(file) {
    if (file) await this.typesetter.useFont(file);
    else this.typesetter.font = undefined;
    await this.#setAll();
    this.#remember();
  }

  /**
   * @param {Entry} entry
   * @param {boolean} isWanted Whether it is to be the last that is left out, or the first.
   */
  prefer(entry, isWanted) {
    const ranks = this.#entries.map(({ rank }) => rank ?? 0);
    entry.rank = isWanted ? Math.min(...ranks) - 1 : Math.max(...ranks) + 1;
    this.#remember();
  }

  /** @param {Entry} copy Stays in the deck, or comes back to it. */
  keepAnyway(copy) {
    copy.stays = true;
    if (!this.#entries.includes(copy)) this.#admit(copy);
    this.#remember();
  }

  /** Puts back what was last removed. */
  undo() {
    for (const { at, entry } of this.removals.pop() ?? []) this.#entries.splice(at, 0, entry);
    this.#remember();
  }

  /** @param {string[]} ids */
  addBuiltin(ids) {
    this.#takeBuiltin(ids);
    this.#remember();
  }

  /**
   * @param {Entry[]} entries
   * @param {boolean} isUndoable
   */
  remove(entries, isUndoable = true) {
    const places = this.#entries
      .map((entry, at) => ({ at, entry }))
      .filter(({ entry }) => entries.includes(entry));
    if (isUndoable && places.length) this.removals.push(places);
    this.#entries = this.#entries.filter((entry) => !entries.includes(entry));
    this.#remember();
  }

  /** Empties the deck. What it was stays on the home page, in case that was a slip. */
  clear() {
    this.#page.setAside();
    this.remove(this.#entries);
  }

  /**
   * @param {string} name
   * @param {unknown} error
   * @param {Entry} [copy] What the user may keep all the same.
   */
  refuse(name, error, copy) {
    if (copy && this.refused.some((other) => other.copy === copy)) return;
    this.refused.push({ name, why: reason(error, this.limits), copy });
  }

  /**
   * Does a job that names pictures by their ids. If the server has dropped some, they are sent
   * again, which changes their ids, and the job is done anew.
   * @template T
   * @param {() => Promise<T>} job
   * @returns {Promise<T>}
   */
  async supplied(job) {
    try {
      return await job();
    } catch (error) {
      /** @type {{ missing?: string[] }} */
      const { missing } = Object(error instanceof Refusal ? error.detail : null);
      if (!missing) throw error;
      const refill = () => this.#refill(missing);
      await (this.#refilling = this.#refilling.then(refill, refill));
      return job();
    }
  }

  /** @param {string[]} missing */
  async #refill(missing) {
    // The server drops the oldest first, and all at a restart: the rest may be gone as well.
    if (
      !this.#entries.some(
        ({ id, partner }) => missing.includes(id) || missing.includes(partner ?? ""),
      )
    )
      return;
    await this.#setAll();
    for (const entry of this.#entries) {
      if (entry.file) entry.id = (await upload(this.#page, entry.name, entry.file)).id;
    }
  }

  /** @returns {string[]} */
  get #texts() {
    return this.#entries.flatMap(({ kind, name, caption }) => [
      kind === "word" ? name : "",
      caption ?? "",
    ]);
  }

  /** @param {Entry[]} entries */
  async #setCaptions(entries) {
    const due = entries.filter(({ caption }) => caption);
    const set = await this.typesetter.set(
      due.map(({ caption }) => caption ?? ""),
      this.#texts,
    );
    for (const [at, word] of set.entries()) {
      if (word instanceof Refusal) this.refuse(due[at].caption ?? "", word);
      due[at].partner = word instanceof Refusal ? undefined : word.id;
    }
  }

  async #setAll() {
    const words = this.of("word");
    const set = await this.typesetter.set(
      words.map(({ name }) => name),
      this.#texts,
    );
    set.forEach((word, at) =>
      word instanceof Refusal ? this.refuse(words[at].name, word) : (words[at].id = word.id),
    );
    await this.#setCaptions(this.#entries);
  }

  /**
   * Sets some captions, and everything again if the words have turned out to be in another language.
   * @param {string} language As it was.
   * @param {Entry[]} entries
   */
  async #settle(language, entries) {
    await this.#setCaptions(entries);
    if (language && language !== this.typesetter.language) await this.#setAll();
  }

  /**
   * @param {string[]} words
   * @param {string[]} among
   * @param {(entry: Entry, at: number) => unknown} take
   */
  async #takeWords(words, among, take) {
    const set = await this.typesetter.set(words.slice(0, this.limits.symbols), [
      ...this.#texts,
      ...among,
    ]);
    for (const [at, name] of words.entries()) {
      const word = set.at(at) ?? refusal("count");
      if (word instanceof Refusal) this.refuse(name, word);
      else take({ ...word, kind: "word" }, at);
    }
  }

  /**
   * @param {File} file
   * @param {string} attachment
   * @param {Notes} notes
   * @returns {Promise<() => unknown>} Takes in a photo that was kept.
   */
  async #prepareAgain(file, attachment, notes) {
    try {
      const prepared = await upload(this.#page, file.name, file);
      return () => this.#admit({ ...photo(prepared, file, attachment), ...notes });
    } catch (error) {
      return () => {
        // Going on without a sound photo would lose it at the next change.
        if (!(error instanceof Refusal && UNSOUND.includes(error.code))) throw error;
        this.refuse(file.name, error);
      };
    }
  }

  /**
   * @param {string[]} ids
   * @param {(at: number) => Notes} notes
   */
  #takeBuiltin(ids, notes = () => ({})) {
    for (const [at, id] of ids.entries()) {
      if (this.spare.includes(id))
        this.#admit({ id, bytes: 0, kind: "builtin", name: pictureName(id), ...notes(at) });
    }
  }

  /** @param {Entry} entry One of the user's own. */
  #add(entry) {
    if (this.isSample) [this.#entries, this.removals] = [[], []];
    this.#admit(entry);
    this.#remember();
  }

  /** @param {Entry} entry */
  #admit(entry) {
    const bytes = this.#entries.reduce((sum, { bytes }) => sum + bytes, entry.bytes);
    if (this.#entries.length >= this.limits.symbols) this.refuse(entry.name, refusal("count"));
    else if (bytes > this.limits.deck_bytes) this.refuse(entry.name, refusal("weight"));
    else this.#entries.push(entry);
  }

  #remember() {
    this.#page.remember({
      ...(this.back && { backs: this.backs.find(([, entry]) => entry === this.back)?.[0] }),
      font: this.typesetter.font?.attachment,
      ...addressOf(this.entries, this.builtin),
      turns: undefined,
    });
    this.keep();
  }

  /**
   * @param {string} kind
   * @returns {Entry[]}
   */
  of(kind) {
    return this.#entries.filter((entry) => entry.kind === kind);
  }
}

/**
 * @param {Prepared} prepared
 * @param {File} file
 * @param {string} attachment Its id in this browser's store.
 * @returns {Entry}
 */
function photo(prepared, file, attachment) {
  return { ...prepared, kind: "photo", name: file.name, file, attachment };
}
