// Records of Prime Daifugo: opening one, and choosing a game of it.

import { latestOnly, get, post, request } from "../lib/api.js";
import { Notice, button, choice, field, form, select, submit } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { botNamed, counted, t } from "../lib/language.js";
import { recall } from "../lib/memory.js";
import { address } from "../lib/page.js";
import { keepTickets } from "../lib/room/seats.js";
import { TextFile } from "../lib/text-file.js";
import { sweep } from "../lib/work.js";
import { known, knownChoice } from "./prime/known.js";
import { levels, presets, trouble } from "./prime/words.js";
import { viewer } from "./review/viewer.js";

/** @import { ReviewGame as Game } from "../api.js" */
/** @import { Page } from "../lib/page.js" */

/** @typedef {{ text: string, rules: object }} Written */

/** No request may be larger, so a larger file is not even read. */
const FILE_BYTES = 2 ** 20;

const SAMPLE = `Ann:(23455789TQK)
Bob:(A223469JJKX)
Ann:D(8)853
Bob:D(7)6AJ,P(46T)
Ann:2
Bob:J
Ann:K
Bob:X[IN]
Bob:46=2*23
Ann:57[GC]
Ann:D(3)89
Bob:D(Q)6K
Ann:D(9)%
Bob:D(2)A729[RR]
Ann:%
Bob:4QTJ#
`;

export const help = () =>
  t(
    [
      "Step through the game with the buttons or the arrow keys. ? marks a turn that threw away a forced win, by what that player could know. ! marks one on which they could have won at once.",
      "Open a record that a game here saved, or paste one in the players' notation: (…) is a starting hand, D(5) a draw, P(…) a penalty, % a pass and # the win. Your own hand is enough: write D(?) and P(?) for the cards that you did not see.",
    ],
    [
      "ボタンか矢印キーで一手ずつ進めます。「?」は必勝を逃した手（その人に見えていた情報で判断します）、「!」はその手番で上がれたのに見逃した場面です。",
      "ここで遊んだ対局の記録を開くか、数譜を貼り付けてください。(…) は初期手札、D(5) はドロー、P(…) はペナルティ、% はパス、# は上がりです。自分の手札だけでも検討できます。見えなかったカードは D(?)、P(?) と書きます。",
    ],
  );

/**
 * @param {Page} page
 * @returns {Promise<HTMLElement>}
 */
export async function render(page) {
  /** @type {Record<string, object>} */
  const rules = await get("prime/presets", {}, page);
  let preset = page.text("preset", "tournament");
  const text = h("textarea", { class: "input mono", rows: 8, spellcheck: "false" });
  const kept = await keptRecord(page);
  text.value = kept ?? SAMPLE;
  const keepText = keeper(page, text);
  text.addEventListener("input", keepText);
  const lost = new Notice();
  if (page.text("record") && kept === undefined) {
    lost.say(
      t(
        "A link does not carry its record. This is the sample.",
        "リンクには記録が含まれません。見本を表示しています。",
      ),
    );
  }
  const [notice, shown] = [new Notice(), h("div", { class: "stack tight" })];
  const fresh = latestOnly(page.signal);

  /** @param {boolean} isNew Whether to forget the place in the last record. */
  async function review(isNew) {
    const signal = fresh();
    const game = isNew ? 1 : Math.max(1, page.integer("game", 1));
    // The last record's buttons must not be taken for this one's.
    if (isNew) fill(shown, h("p", { role: "status" }, t("Reviewing…", "検討しています…")));
    try {
      const record = { text: text.value, rules: rules[preset] };
      /** @type {{ text: string, games: Game[] }} */
      const report = await post("prime/review", { ...record, known: known(), game }, { signal });
      if (isNew) {
        lost.clear();
        page.remember({ room: "", preset, game: "", step: "" });
      }
      source.open = isNew && report.games.length === 1 && !report.games[0].valid;
      notice.clear();
      const games = JSON.parse(JSON.stringify(report.games), (_, value) =>
        typeof value === "string" ? botNamed(value) : value,
      );
      show(report.text.split(/\r\n|\r|\n/).map(botNamed), games, record, signal);
    } catch (error) {
      if (signal.aborted) return;
      source.open = true;
      fill(shown);
      notice.say(trouble(error).message, "bad");
    }
  }

  /** @type {(lines: string[], games: Game[], record: Written, signal: AbortSignal) => void} */
  function show(lines, games, record, signal) {
    const first = games[page.integer("game", 1) - 1] ?? games[0];
    /** @param {Game} game */
    const change = (game) => {
      page.remember({ game: games.indexOf(game) + 1, step: "" });
      return review(false);
    };
    /** @type {[Game, string][]} */
    const options = games.map((game, index) => [
      game,
      `${index + 1}. ${game.players.join(" – ")}${game.error ? " ✕" : ""}`,
    ]);
    fill(
      shown,
      games.length > 1 && field(t("Game", "対局"), select(options, first, change)),
      viewer(page, lines, first, offer(page, record), signal),
    );
  }

  const file = new TextFile(FILE_BYTES, async (opened) => {
    text.value = opened;
    page.setAside();
    await keepText();
    return notice.attempt(() => review(true));
  });
  const source = h(
    "details",
    { class: "more source panel" },
    h("summary", {}, t("Open or paste a record", "記録を開く・貼り付ける")),
    form(
      "stack",
      () => review(true),
      field(t("Record", "数譜"), text),
      h(
        "div",
        { class: "row fields" },
        choice(
          t("Rules of the game", "対局のルール"),
          presets(),
          preset,
          (name) => (preset = name),
        ),
        submit(t("Review", "検討する")),
        button(t("Open a file…", "ファイルを開く…"), () => file.choose()),
      ),
      file.element,
    ),
  );
  const room = page.text("room");
  await notice.attempt(async () => {
    if (room) {
      const record = await request(`rooms/${encodeURIComponent(room)}/record`, undefined, page);
      text.value = await record.text();
      await keepText();
    }
    await review(Boolean(room));
  });
  return h(
    "div",
    { class: "stack tight tool" },
    source,
    lost.element,
    notice.element,
    shown,
    knownChoice(page.signal, () => review(false)),
  );
}

/**
 * @param {Page} page
 * @returns {Promise<string | undefined>} The text that the address names, if this browser has it.
 */
async function keptRecord(page) {
  const id = page.text("record");
  // Version 0.1.0 stored one record, and called it so.
  if (id === "last") return recall("review") ?? undefined;
  return id ? (await page.attached(id))?.text() : undefined;
}

/**
 * @param {Page} page
 * @param {HTMLTextAreaElement} text
 * @returns {() => Promise<void>} Keeps the text as it stands, whether or not it is a record yet.
 */
function keeper(page, text) {
  let [queue, last] = [Promise.resolve(), text.value];
  async function keep() {
    if (last === text.value) return;
    last = text.value;
    const lines = last.trim().split("\n").length;
    const record = last.trim() && (await page.attach(new File([last], "record.txt")));
    page.remember({ record, room: "", game: "", step: "" });
    if (record) page.keep(`A record of ${counted(lines, "line")}`, `${lines}行の記録`);
    else page.finish();
    await sweep();
  }
  return () => (queue = queue.then(keep));
}

/**
 * @param {Page} page
 * @param {Written} written
 * @returns {(line: number) => HTMLElement} The offer to take a turn's seat, against bots.
 */
function offer(page, written) {
  let bot = "amateur";
  return (line) => {
    const notice = new Notice();
    async function play() {
      const { record } = await post("prime/branch", { ...written, line, bot }, page);
      const name = recall("name") || t("You", "あなた");
      const opening = {
        game: "prime-daifugo",
        rules: written.rules,
        name,
        bot,
        record,
        start: true,
      };
      const ticket = await post("rooms", opening, page);
      keepTickets([ticket]);
      location.hash = address("prime-daifugo", { room: ticket.room });
    }
    const kinds = select(Object.entries(levels()), bot, (kind) => (bot = kind));
    kinds.ariaLabel = t("Bots", "ボットの強さ");
    const again = button(t("Play this turn again, against", "この手からボットと指し直す"), () =>
      notice.attempt(play),
    );
    return h(
      "div",
      { class: "stack tight" },
      h("div", { class: "row again" }, again, kinds),
      notice.element,
    );
  };
}
