// The player's own cards, and what goes with them: the word, the calls and the buttons.

import { get, latestOnly } from "../../lib/api.js";
import { button, form, input, submit } from "../../lib/controls.js";
import { fill, h, isComposing, onKeys } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { card } from "./card.js";
import { say } from "./words.js";

/** @import { Table } from "./types.js" */

/**
 * @param {Table} table
 * @returns {{ show: (place: Element) => void }}
 */
export function hand(table) {
  /** Places in the hand, in the order of picking: a joker in a run stands where it is put. */
  let picked = new Set(/** @type {number[]} */ ([]));
  const called = new Set(/** @type {string[]} */ ([]));
  let held = "";
  const cards = h("div", { class: "hand", role: "group", "aria-label": t("Your cards", "手札") });
  const calls = h("div", { class: "row calls" });
  const { word, saying } = wordField(table);
  const go = submit("");
  const pass = button("", () => send("pass"));
  const clear = button(t("Clear the table", "場を流す"), () => send("clear"));
  const hint = button(t("Hint", "ヒント"), () => table.notice.attempt(advise));

  /** Lays out the move that the game advises, ready to be played. */
  const advise = async () => {
    const parts = (await table.hint())?.split(" ") ?? [];
    [picked, word.value] = [new Set(), ""];
    called.clear();
    for (const part of parts) {
      const place = table.view.hand.findIndex((text, at) => text === part && !picked.has(at));
      if (place >= 0) picked.add(place);
      else if (part.startsWith("+")) called.add(part.slice(1));
      else if (picked.size) word.value = part;
    }
    word.dispatchEvent(new Event("input"));
    table.notice.say(
      picked.size
        ? t("A move is laid out for you.", "おすすめの手を選びました。")
        : t("No play comes to mind. Pass.", "出せる手が見つかりません。パスしましょう。"),
    );
    update();
  };

  /** @param {string} action */
  const send = async (action) => {
    // The table may change before the answer comes, and what is chosen meanwhile must stay.
    const sent = { held, places: [...picked], calls: [...called], word: word.value };
    if (await table.act(action)) {
      if (held === sent.held) sent.places.forEach((place) => picked.delete(place));
      sent.calls.forEach((id) => called.delete(id));
      if (word.value === sent.word) {
        word.value = "";
        word.dispatchEvent(new Event("input"));
        if (document.activeElement === word) move(1);
      }
    }
    update();
  };
  const play = () => {
    const { hand, phase, words } = table.view;
    const chosen = [...picked].map((place) => hand[place]);
    if (phase.name === "selecting") return send(`keep ${chosen.join(" ")}`);
    const said = words ? [word.value.replace(/\s/g, "")] : [];
    if (said[0] === "") return word.focus();
    return send([...chosen, ...said, ...[...called].map((id) => `+${id}`)].join(" "));
  };
  /** @type {<T>(set: Set<T>, item: T) => void} */
  const flip = (set, item) => {
    if (!set.delete(item)) set.add(item);
    update();
  };

  /** @param {number} step Moves the focus along the hand, or else to its first or last card. */
  const move = (step) => {
    const all = [...cards.querySelectorAll("button")];
    const from = all.findIndex((one) => one === document.activeElement);
    all.at(from < 0 ? Math.min(step, 0) : (from + step) % all.length)?.focus();
  };
  /**
   * The keys that work in the word's field too: a call's mark, and an arrow that has no text to cross.
   * @param {string} key
   * @param {boolean} isInText
   * @returns {boolean} Whether it was one.
   */
  const steer = (key, isInText) => {
    const call = table.view.calls.find(({ mark }) => mark === key);
    const step = isInText ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (call) flip(called, call.id);
    if (step) move(step);
    return Boolean(call ?? step);
  };

  /** Makes the buttons anew only when they change: one that is replaced loses a press under way. */
  const lay = () => {
    const { hand, calls: inForce } = table.view;
    if (hand.join() !== held) {
      [held, picked] = [hand.join(), new Set()];
      const faces = hand.map((text, place) =>
        card(text, { press: () => flip(picked, place), "data-key": `card-${place}` }),
      );
      fill(cards, faces);
      cards.style.setProperty("--cards", String(Math.max(1, hand.length)));
    }
    // Rules are only ever added.
    if (inForce.length === calls.children.length) return;
    const buttons = inForce.map(({ id, mark, phrase, when }) =>
      button([say(phrase), h("small", {}, `${say(when)} (${mark})`)], () => flip(called, id), {
        "aria-keyshortcuts": mark,
      }),
    );
    fill(calls, buttons);
  };

  const update = () => {
    const { hand, phase, offers, may_pass, may_clear, words } = table.view;
    const keep = phase.name === "selecting" ? phase.keep : undefined;
    const playable = new Set(offers.flatMap((offer) => offer.cards));
    lay();
    [...cards.children].forEach((face, place) => {
      face.ariaPressed = String(picked.has(place));
      face.toggleAttribute("data-playable", playable.has(hand[place]));
    });
    table.view.calls.forEach(({ id }, place) => {
      calls.children[place].ariaPressed = String(called.has(id));
    });
    calls.hidden = keep !== undefined;
    saying.hidden = !words || keep !== undefined;
    const fate =
      phase.name === "selecting" && phase.shift ? t("Hand on", "渡す") : t("Keep", "残す");
    go.textContent =
      keep === undefined
        ? t("Play", "出す")
        : fate + t(` ${picked.size} of ${keep}`, `（${picked.size}/${keep}）`);
    go.disabled = !table.mayAct || (keep === undefined ? !picked.size : picked.size !== keep);
    pass.textContent =
      phase.name === "playing" && phase.repeating
        ? t("End my turn", "ターン終了")
        : t("Pass", "パス");
    pass.disabled = !may_pass;
    pass.hidden = keep !== undefined;
    clear.hidden = !may_clear;
    // A leader may not pass, so one who knows no word would stop the match.
    hint.hidden = !(table.isAlone || (words && !may_pass));
    hint.disabled = !table.view.awaited.includes(table.seat ?? -1);
  };

  const element = form(
    "stack holding",
    play,
    cards,
    saying,
    calls,
    h("div", { class: "row moves" }, hint, pass, clear, go),
  );
  // Space picks the card that has the focus, which leaves Enter for playing.
  cards.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (event.preventDefault(), go.click()),
  );
  word.addEventListener("keydown", (event) => {
    if (isComposing(event)) return;
    const lacksCards = event.key === "Enter" && !picked.size;
    if (lacksCards) move(1);
    if (lacksCards || steer(event.key, word.value !== "")) event.preventDefault();
  });
  onKeys(table.signal, (key) => {
    if (!element.isConnected) return false;
    const pressed = { enter: go, p: pass, c: clear }[key.toLowerCase()];
    if (!pressed?.hidden) pressed?.click();
    return Boolean(pressed) || steer(key, false);
  });
  /** @param {Element} place */
  const show = (place) => {
    if (!element.isConnected) {
      // The council borrows the notice between games.
      calls.after(table.notice.element);
      fill(place, element);
    }
    update();
  };
  return { show };
}

/**
 * Where a word is typed, beside the kana that the server reads it as.
 * @param {Table} table
 * @returns {{ word: HTMLInputElement, saying: HTMLElement }}
 */
function wordField(table) {
  const label = t("Your word, in kana or romaji", "言葉（かな・ローマ字）");
  const word = input({
    "aria-label": label,
    placeholder: t("Kana or romaji", "かな・ローマ字"),
    maxlength: 64,
    lang: "ja",
    enterkeyhint: "send",
  });
  const reading = h("output", { lang: "ja" });
  const latest = latestOnly(table.signal);
  word.addEventListener("input", () => {
    /** @type {Promise<{ word: string | null, length: number }>} */
    const asked = get("words/reading", { text: word.value }, { signal: latest() });
    // The reading is only an aid, and a lost connection is reported elsewhere.
    asked.then(
      ({ word, length }) => fill(reading, word && `${word} (${length})`),
      () => undefined,
    );
  });
  const kinds = t(
    "Common nouns only: no names, verbs or adjectives, and none that ends in ん.",
    "普通名詞のみ。人名・地名、動詞、形容詞、「ん」で終わる言葉は使えません。",
  );
  const note = h("small", { class: "muted" }, kinds);
  return { word, saying: h("div", { class: "row saying" }, word, reading, note) };
}
