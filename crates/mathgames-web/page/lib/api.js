// Requests to the routes, which hold all the rules. No page knows whether a server answers them, or
// a worker on this device.

import { h } from "./dom.js";
import { language, t } from "./language.js";
import { isSite } from "./site.js";
import { showWorking } from "./working.js";

/** A request that failed. Its `code` is the server's, or `offline` if no answer came. */
export class Refusal extends Error {
  /** @param {{ code: string, message: string, detail?: Record<string, unknown> }} error */
  constructor({ code, message, detail }) {
    super(message);
    this.code = code;
    this.detail = detail;
  }
}

/** @typedef {{ signal?: AbortSignal, token?: string | null }} Options */

/**
 * An end of the transport. It posts if there is a body, which is a file or JSON.
 * @callback Send
 * @param {string} target Below `api/v1/`.
 * @param {Blob | string | undefined} body
 * @param {Options & { progress?: (done: number) => void }} options
 * @returns {Promise<{ ok: boolean, body: Blob }>}
 */

const door = isSite ? import("./door/workers.js") : import("./door/http.js");
/** What a game asks as it goes, which is never worth a progress bar. */
const ROUTINE = /^(rooms\/|dobble\/cards|\w+\/pictures\/)/;

/**
 * @template T
 * @param {string} path Below `/api/v1/`.
 * @param {Record<string, string | number | boolean | undefined>} query
 * @param {Options} options
 * @returns {Promise<T>}
 */
export async function get(path, query = {}, options = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return parsed(await request(`${path}?${search}`, undefined, options), options);
}

/**
 * @template T
 * @param {string} path
 * @param {object} body JSON, or a `Blob`.
 * @param {Options} options
 * @returns {Promise<T>}
 */
export async function post(path, body = {}, options = {}) {
  return parsed(await request(path, body, options), options);
}

/**
 * The JSON of an answer, unless its request was aborted while it was read.
 * @param {Blob} answer
 * @param {Options} options
 */
async function parsed(answer, { signal }) {
  const text = await answer.text();
  signal?.throwIfAborted();
  return JSON.parse(text);
}

/**
 * The whole body of an answer: to a POST if there is a `body`, and otherwise to a GET.
 * @param {string} path
 * @param {object | undefined} body
 * @param {Options} options
 * @returns {Promise<Blob>}
 */
export async function request(path, body, { signal, token } = {}) {
  const sent = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  const user = new AbortController();
  const cancel = () => user.abort(new Refusal({ code: "cancelled", message: "cancelled" }));
  const either = AbortSignal.any(signal ? [signal, user.signal] : [user.signal]);
  /** @param {(done: number) => void} [progress] */
  const ask = async (progress) =>
    untilAborted((await door).send(path, sent, { signal: either, token, progress }), either);
  try {
    const answer = await (ROUTINE.test(path) ? ask() : showWorking(cancel, ask));
    if (answer.ok) return answer.body;
    throw new Refusal(JSON.parse(await answer.body.text()).error);
  } catch (error) {
    either.throwIfAborted();
    // A failed fetch is a `TypeError`. On the site, anything else is a fault of the program.
    if (error instanceof Refusal || (isSite && !(error instanceof TypeError))) throw error;
    const message = isSite
      ? "a part of the site did not arrive; open it once with a network"
      : "the server does not answer";
    throw new Refusal({ code: "offline", message });
  }
}

/**
 * A job that fails as soon as it is aborted, even if it cannot be stopped.
 * @template T
 * @param {Promise<T>} job
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
function untilAborted(job, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    job.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** @type {Map<string, string | Promise<string>>} The pictures that workers have drawn. */
const drawn = new Map();
/** @type {WeakMap<Element, Promise<unknown>>} */
const coming = new WeakMap();

/**
 * Has an image show what a route draws.
 * @template {HTMLImageElement | SVGImageElement} I
 * @param {I} image
 * @param {string} path
 * @returns {I}
 */
export function showing(image, path) {
  /** @param {string} url */
  const show = (url) => image.setAttribute(image instanceof SVGElement ? "href" : "src", url);
  const draw = async () => {
    const url = URL.createObjectURL(await request(path, undefined));
    drawn.set(path, url);
    return url;
  };
  const url = isSite ? (drawn.get(path) ?? draw()) : `api/v1/${path}`;
  if (typeof url === "string") show(url);
  else {
    drawn.set(path, url);
    coming.set(
      image,
      url.then(show, () => drawn.delete(path)),
    );
  }
  return image;
}

/**
 * Waits until an image that is {@link showing} a route can be painted at once.
 * @param {HTMLImageElement} image
 * @returns {Promise<void>}
 */
export async function arrived(image) {
  await coming.get(image);
  await image.decode();
}

/**
 * Offers a file to the user.
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A source of signals, each of which aborts the one before: only the latest request is answered.
 * @param {AbortSignal} whole Aborts them all.
 * @returns {() => AbortSignal}
 */
export function latestOnly(whole) {
  let current = new AbortController();
  return () => {
    current.abort();
    current = new AbortController();
    return AbortSignal.any([whole, current.signal]);
  };
}

/** A fault of the user's input, which the page has worded itself. */
export class Complaint extends Error {}

/**
 * A failure that is neither a refusal nor a complaint. The browser's words go to its console.
 * @param {unknown} error
 * @returns {string}
 */
function mishap(error) {
  console.warn(error);
  // A script that does not arrive is a `TypeError`, which each browser words in its own way.
  const isLost = error instanceof Error && /TimeoutError|import|fetch|load/i.test(`${error}`);
  return isLost
    ? t(
        "The connection failed. Check it, and try again or reload the page.",
        "通信できませんでした。接続を確かめて、もう一度試すか再読み込みしてください。",
      )
    : t(
        "Something went wrong on this page. Reload it, and try again.",
        "ページで問題が起きました。再読み込みして、もう一度お試しください。",
      );
}

/**
 * @param {Record<string, unknown>} detail
 * @returns {string} Why a text is no SASUGE course, in Japanese.
 */
function courseFault({ index, name, least, most, line }) {
  const stage = typeof index === "number" ? `のステージ${index + 1}` : "";
  const opening = `コースファイル${stage}を読み取れません。`;
  if (line) return `${opening}${line}行目が JSON の書き方になっていません。`;
  const unit = name === "name" ? "文字" : name === "stages" ? "個" : "";
  if (most) return `${opening}「${name}」は ${least}〜${most}${unit} にしてください。`;
  if (name) return `${opening}「${name}」が抜けているか、そのつづりか値が正しくありません。`;
  return stage
    ? `${opening}項目の名前と値を確認してください。`
    : `${opening}別の種類のファイルか、新しい版で保存されたものかもしれません。`;
}

/**
 * A failure in the reader's language.
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  if (error instanceof Complaint) return error.message;
  if (!(error instanceof Refusal)) return mishap(error);
  const { message, code, detail = {} } = error;
  if (language() === "en")
    return message.charAt(0).toUpperCase() + message.slice(1).replace(/\.?$/, ".");
  const most = detail.most ? `（${Number(detail.most).toLocaleString("ja")}）` : "";
  /** @type {Record<string, string | undefined>} */
  const causes = {
    waiting: "ゲームはまだ始まっていません。",
    started: "ゲームはもう始まっています。",
    full: "満席です。",
    name_taken: "その名前はもう使われています。",
    elsewhere: "このゲームは別のタブで開かれています。ここで続けるには再読み込みしてください。",
    here: "その人はまだ席にいます。",
    not_over: "ゲームはまだ終わっていません。",
    unsaved: "ゲームを保存できません。保存先のフォルダーを確認してください。",
    name: "名前を入力してください。制御文字は使えません。",
    rules: "この設定では遊べません。ルールの組み合わせや人数、枚数を見直してください。",
    set: "取れる個数は、1,3,4 や 1〜5 のように入力してください（200種類まで。大きすぎる数は使えません）。",
    action: "その手は読み取れません。",
    dice: "サイコロの目を、0〜9 の数字3つで入力してください。",
    number: "0 以上の整数を入力してください。",
    list: `素数リスト${detail.line ? `の${detail.line}行目` : ""}を読み取れません。1行に1つ、1213 や QK、82X のように書いてください。`,
    progress: "学習の記録を読み取れません。新しい版で保存されたものかもしれません。",
    no_turn: "この行からは対局を再開できません。",
    stock_order: "山札に戻ったカードの順番が記録と合わないため、この局面からは再開できません。",
    regions:
      "盤面を読み取れません。正方形（25行まで）で、部屋の数が行の数と同じになるようにしてください。",
    colors: "解説ではわり算を使うため、色や状態の数は 2・3・5・7 のどれかにしてください。",
    octal: "0.77 や 4.3 のように、0. または 4. のあとに 0〜7 の数字を続けてください。",
    empty_hand: "手札のカードを入力してください。",
    saved_game:
      "記録ファイルを読み取れません。素数大富豪の記録か、書き換えられていないかを確認してください。",
    course: courseFault(detail),
  };
  /** @type {Record<string, string | undefined>} */
  const codes = {
    offline: isSite
      ? "必要なファイルを取得できません。一度オンラインで開いてください。"
      : "サーバーに接続できません。",
    cancelled: "中止しました。",
    busy: "サーバーが混み合っています。少し待ってからもう一度どうぞ。",
    too_slow: "送信が時間内に終わりませんでした。通信状態を確かめて、もう一度どうぞ。",
    out_of_time: "制限時間内に答えが見つかりませんでした。",
    foreign: "サーバーが表示したアドレスから開いてください。",
    no_seat: "この部屋にあなたの席がありません。",
    not_host: "ゲームを始められるのはホストだけです。",
    stale: "その間に場が変わりました。",
    bad_input: "入力またはリンクの内容を読み取れません。",
    too_large: `上限${most}を超えています。`,
    illegal: "その手は打てません。",
    not_found: "見つかりません。",
  };
  return causes[String(detail.cause)] ?? codes[code] ?? mishap(error);
}
