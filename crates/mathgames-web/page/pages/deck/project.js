// A deck as a file, with its photos inside: saving it, and opening it again.

import { download } from "../../lib/api.js";
import { Notice, button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { envelopeFault, enveloped, fromJson } from "../../lib/envelope.js";
import { t } from "../../lib/language.js";
import { redraw } from "../../lib/page.js";
import { describe } from "./address.js";

/** @import { Page } from "../../lib/page.js" */
/** @import { Collection } from "./collection.js" */

/** @typedef {{ name: string, type: string, data: string }} Photo Its bytes are in Base64. */
/** @typedef {{ builtin: string[], words: string[], photos: File[], font?: File, settings: Record<string, string> }} Project */

const FORMAT = "mathgames-deck-project";
/** The values of the address that are not the pictures. */
const SETTINGS = [
  "seed",
  "turns",
  "shape",
  "size",
  "paper",
  "backs",
  "least",
  "captions",
  "ranks",
  "kept",
];
/** Half of the longest string that every browser can hold. */
const FILE_MEBIBYTES = 256;

/** A fault whose message is in the reader's language. */
class Worded extends Error {}

/**
 * @param {Page} page
 * @param {Collection} collection
 * @returns {HTMLElement}
 */
export function projectFile(page, collection) {
  const notice = new Notice();
  /** @param {() => Promise<void>} job */
  const attempt = (job) =>
    notice.attempt(() =>
      job().catch((error) => {
        if (!(error instanceof Worded)) throw error;
        notice.say(error.message, "bad");
      }),
    );
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) void attempt(async () => open(page, await read(file, collection)));
  });
  const save = async () => download(await written(page, collection), "deck.json");
  const buttons = h(
    "div",
    { class: "row" },
    button(t("Save the project", "ファイルに保存"), () => attempt(save)),
    button(t("Open…", "開く…"), () => picker.click()),
  );
  return h("div", { class: "stack deck-project" }, buttons, picker, notice.element);
}

/**
 * @param {Page} page
 * @param {Collection} collection
 * @returns {Promise<Blob>}
 */
async function written(page, collection) {
  const files = collection.of("photo").flatMap(({ file }) => file ?? []);
  const settings = SETTINGS.filter((name) => page.text(name));
  const project = enveloped(FORMAT, {
    settings: Object.fromEntries(settings.map((name) => [name, page.text(name)])),
    builtin: collection.of("builtin").map(({ id }) => id),
    words: collection.of("word").map(({ name }) => name),
    photos: await Promise.all(files.map(encoded)),
    font: collection.typesetter.font && (await encoded(collection.typesetter.font.file)),
  });
  const file = new Blob([JSON.stringify(project, null, 2), "\n"], { type: "application/json" });
  if (file.size > FILE_MEBIBYTES * 2 ** 20) throw tooLarge();
  return file;
}

/**
 * @param {File} file
 * @param {Collection} collection
 * @returns {Promise<Project>}
 */
async function read(file, { limits, builtin: known }) {
  /** @type {(english: string, japanese: string) => Error} */
  const refusal = (english, japanese) =>
    new Worded(t(`“${file.name}” ${english}`, `「${file.name}」${japanese}`));
  if (file.size > FILE_MEBIBYTES * 2 ** 20) throw tooLarge();
  const found = fromJson(await file.text());
  const fault = envelopeFault(FORMAT, found);
  if (fault === "foreign") {
    throw refusal(
      "is not a project of the deck maker, or is cut short.",
      "はデッキのプロジェクトではないか、途中で切れています。",
    );
  } else if (fault === "later") {
    throw refusal(
      `is of version ${found.version}, and needs a later mathgames.`,
      `はバージョン${found.version}のファイルです。新しい mathgames で開いてください。`,
    );
  }

  /** @param {string} key */
  const damaged = (key) => refusal(`is damaged in its “${key}”.`, `の ${key} が壊れています。`);
  /** @type {<T>(key: string, take: (item: unknown) => T | undefined | false) => T[]} */
  const list = (key, take) => {
    const taken = Array.isArray(found[key]) && found[key].flatMap((item) => take(item) || []);
    if (!taken || taken.length < found[key].length) throw damaged(key);
    return taken;
  };
  const builtin = list("builtin", (id) => known.find((other) => other === id));
  const words = list("words", (word) => isText(word) && !word.includes("\n") && word);
  const photos = list("photos", decoded);
  const [{ settings }, font] = [found, decoded(found.font)];
  if (found.font && !font) throw damaged("font");
  if (!(settings instanceof Object && Object.values(settings).every(isText)))
    throw damaged("settings");
  if (builtin.length + words.length + photos.length > limits.symbols) {
    throw refusal(
      `has more than the ${limits.symbols} pictures that a deck may have.`,
      `の絵は、上限の${limits.symbols}個を超えています。`,
    );
  }
  return { builtin, words, photos, font, settings };
}

/**
 * Goes to a project. The deck that was open stays on the home page.
 * @param {Page} page
 * @param {Project} project
 */
async function open(page, { builtin, words, photos, font, settings }) {
  const fontId = font && (await page.attach(font));
  const ids = await Promise.all(photos.map((photo) => page.attach(photo)));
  page.signal.throwIfAborted();
  page.setAside();
  page.remember({
    ...Object.fromEntries(SETTINGS.map((name) => [name, settings[name]])),
    builtin: builtin.join() || 0,
    words: words.join("\n"),
    photos: ids.join(),
    font: fontId,
    typed: "",
  });
  page.keep(...describe(photos.length, words, builtin.length));
  redraw();
}

/**
 * @param {File} file
 * @returns {Promise<Photo>}
 */
function encoded(file) {
  const [{ name, type }, reader] = [file, new FileReader()];
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve({ name, type, data: String(reader.result).split(";base64,")[1] });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * @param {unknown} photo
 * @returns {File | undefined}
 */
function decoded(photo) {
  const { name, type, data } = Object(photo);
  if (![name, type, data].every(isText)) return undefined;
  try {
    const binary = atob(data);
    const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
    return new File([bytes], name, { type });
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
function isText(value) {
  return typeof value === "string";
}

function tooLarge() {
  const limit = `${FILE_MEBIBYTES} MiB`;
  return new Worded(t(`A project may have ${limit}.`, `プロジェクトは${limit}までです。`));
}
