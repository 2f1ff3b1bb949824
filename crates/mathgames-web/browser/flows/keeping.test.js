// Nothing is lost to a reload, a closed tab or a trip to the home page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { PHONE, assertFits, onSite, use } from "../harness.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "../harness.js" */

const DARK_5X5 = "00000/00000/00000/00000/00000";

/** @type {(page: Page, row: number, column: number) => Promise<void>} */
const press = (page, row, column) => page.getByLabel(`row ${row}, column ${column}:`).click();
/** @type {(page: Page, text: string) => Promise<void>} */
const resume = (page, text) => page.locator(".offer a", { hasText: text }).click();
/** @type {(page: Page, hash: string) => Promise<unknown>} */
const go = (page, hash) => page.goto(new URL(hash, page.url()).href);
/** @type {(name: string) => Promise<string>} */
const sample = (name) => readFile(new URL(`../stored/${name}.json`, import.meta.url), "utf8");

/** @param {() => Promise<boolean>} holds */
async function eventually(holds) {
  for (let tries = 120; !(await holds()); tries -= 1) {
    assert.ok(tries, `never: ${holds}`);
    await setTimeout(500);
  }
}

/**
 * Another tab of the same browser.
 * @param {Page} page
 * @param {string} hash
 */
async function tab(page, hash) {
  const other = await page.context().newPage();
  await other.goto(new URL(hash, page.url()).href);
  return other;
}

/**
 * Closes a tab, and opens the home page in a new one.
 * @param {Page} page
 */
async function comeBack(page) {
  const home = new URL("#/", page.url()).href;
  await page.close();
  const next = await page.context().newPage();
  await next.goto(home);
  return next;
}

/**
 * Goes home, and waits until just this is offered there, the latest first.
 * @param {Page} page
 * @param {string[]} expected
 */
async function assertOffered(page, expected) {
  await page.locator(".brand").click();
  await page.locator(".home").waitFor();
  await page.locator(".offer").nth(expected.length).waitFor({ state: "detached" });
  assert.deepEqual(await page.locator(".offer h3 + p").allTextContents(), expected);
}

/**
 * Where each picture lies on each card, once the deck is drawn.
 * @param {Page} page
 * @param {string} headline
 */
async function cards(page, headline) {
  await page.getByRole("heading", { name: headline }).waitFor();
  await page.waitForFunction(() => !document.querySelector('.deck-card:not([aria-busy="false"])'));
  return page
    .locator(".deck-card")
    .evaluateAll((all) =>
      all.map((card) => [
        card.ariaLabel,
        ...[...card.querySelectorAll(".spot")].map((spot) => spot.getAttribute("style")),
      ]),
    );
}

/**
 * @param {Page} page
 * @param {string} text
 */
function openProject(page, text) {
  const file = { name: "deck.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator(".deck-project input").setInputFiles(file);
}

/** @param {Page} page */
async function savedProject(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    use(page, "Save the project"),
  ]);
  return readFile(await download.path(), "utf8");
}

/**
 * Puts a sample of what a browser stores into this one.
 * @param {Page} page
 * @param {string} name
 */
async function plant(page, name) {
  await page.locator(".home").waitFor();
  await page.evaluate(
    async ({ local, indexed = {} }) => {
      for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
      const opening = indexedDB.open("mathgames", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction("kept", "readwrite");
      for (const [key, { bytes, ...rest }] of Object.entries(indexed)) {
        const { buffer } = Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0));
        writing.objectStore("kept").put({ ...rest, bytes: buffer }, key);
      }
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    JSON.parse(await sample(name)),
  );
  await page.reload();
}

/** @param {Page} page */
function attachments(page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open("mathgames");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const keys = opening.result.transaction("kept").objectStore("kept").getAllKeys();
    await new Promise((resolve) => (keys.onsuccess = resolve));
    return keys.result.filter((key) => String(key).startsWith("attachment.")).length;
  });
}

/** @type {Record<string, (site: Site) => Promise<void>>} */
const flows = {
  async "puzzles and a drawn board wait on the home page until they are solved"({ open }) {
    let page = await open("#/lights-out?board=100/111/100", PHONE);
    await press(page, 1, 1);
    await use(page, "New puzzle");
    await page.waitForURL((url) => !url.hash.includes("moves="));
    await go(page, `#/lights-out?board=${DARK_5X5}&edit=1`);
    await use(page, "All on");
    await page.getByText("Solvable in 15").waitFor();
    await use(page, "Play it");
    await page.getByText("Turn every light off").waitFor();
    await go(page, "#/queens?n=4&queens=1-2");
    await press(page, 2, 4);
    await go(page, "#/ricochet?puzzle=3x3-a1c1-Rb3--0");
    await page.getByText("Stop the red robot").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/moves=0E$/);

    page = await comeBack(page);
    const all = ["1 move made", "2 of 4 queens", "A board of your own", "3 × 3, 1 press"];
    await assertOffered(page, all);
    await assertFits(page);
    await resume(page, "N-Queens");
    await press(page, 3, 1);
    await press(page, 4, 3);
    await page.getByText("Solved:").waitFor();
    await go(page, "#/lights-out");
    await page.getByRole("link", { name: "Continue: 3 × 3, 1 press" }).click();
    await page.getByLabel("row 3, column 4:").waitFor({ state: "detached" });
    await press(page, 3, 1);
    await press(page, 2, 2);
    await page.getByText("Lights out in 3 presses").waitFor();
    await assertOffered(page, ["1 move made", "A board of your own"]);

    await use(page, /^Remove Ricochet/);
    await assertOffered(page, ["A board of your own"]);
    await use(page, "Undo");
    await assertOffered(page, ["1 move made", "A board of your own"]);
    await resume(page, "of your own");
    await page.getByText("Turn every light off").waitFor();
    assert.equal(await page.getByLabel(/: on$/).count(), 25);
  },

  async "a bare page, a link and a second tab each leave earlier work alone"({ open }) {
    const page = await open("#/hand");
    /** @type {(page: Page, hand: string) => Promise<void>} */
    const type = (page, hand) => page.getByLabel("Or type the hand").fill(hand);
    await type(page, "KQ");
    const other = await tab(page, "#/hand");
    await type(other, "KQ");
    await type(other, "KQ7");
    await go(other, "#/hand?hand=A23&packs=1");
    await other.getByText("3 cards").first().waitFor();
    await assertOffered(other, ["A23", "KQ7", "KQ"]);
    await resume(other, "A23");
    await go(page, new URL(other.url()).hash);
    await type(page, "A234");
    await type(other, "A235");
    await type(page, "A2346");
    await assertOffered(page, ["A2346", "A235", "KQ7", "KQ"]);
  },

  async "a record is kept as it is pasted, and a quiz as it is answered"({ open, url }) {
    let page = await open("#/quiz");
    await use(page, "I don't know");
    await page.getByText("Remember this").waitFor();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(page, "Copy link");
    await page.getByText("Copied").waitFor();
    assert.ok(
      (await page.evaluate(() => navigator.clipboard.readText())).startsWith(`${url}#/quiz?`),
    );
    await go(page, "#/review");
    await page.getByText("Open or paste a record").click();
    const unsound = "花子:(257)\n太郎:(468)\n花子:!!";
    await page.getByLabel("Record", { exact: true }).fill(unsound);
    await page.waitForURL(/record=/);
    const stranger = await open(new URL(page.url()).hash);
    await stranger.getByText("A link does not carry its record").waitFor();
    page = await comeBack(page);
    await assertOffered(page, ["A record of 3 lines", "1 of 10 answered"]);
    await resume(page, "A record");
    assert.equal(await page.getByLabel("Record", { exact: true }).inputValue(), unsound);
  },

  async "games are offered until they are over or gone"({ open }) {
    let page = await open("#/sasuge?stage=1&seed=7");
    await use(page, "Practise stage 1");
    await page.locator(".running").waitFor();
    const run = page.url();
    await go(page, "#/chinchiro");
    await page.getByLabel("A call may start with 0").check();
    await page.getByLabel("Your name").fill("Ann");
    await use(page, "Play against bots");
    const dice = await page.locator(".bowl", { has: page.locator("button") }).innerText();

    page = await comeBack(page);
    await assertOffered(page, ["Ann, Bot 1, Bot 2", "Under way"]);
    await resume(page, "SASUGE");
    await page.locator(".running").waitFor();
    assert.equal(page.url(), run);
    await page.getByRole("link", { name: "Leave the run" }).click();
    await page.locator(".brand").click();
    await use(page, /^Remove SASUGE/);
    await assertOffered(page, ["Ann, Bot 1, Bot 2"]);
    await resume(page, "Ann");
    await page.getByText("Your throw").waitFor();
    assert.equal(await page.locator(".bowl").innerText(), dice);

    // The bots finish the game while Ann is away.
    const bowl = await page.locator(".bowl button").all();
    for (const die of bowl) await die.click();
    await use(page, /^Call/);
    await page.getByText(/Bot 1 throws/).waitFor();
    await page.locator(".brand").click();
    await page.locator(".home").waitFor();
    await eventually(async () => {
      await page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
      return (await page.locator(".offer").count()) === 0;
    });
  },

  async "a deck keeps its photos, words and settings, in the browser and in a file"({ open }) {
    const project = await sample("deck-project.v1");
    /** @type {{ photos: { name: string, type: string, data: string }[] }} */
    const { photos } = JSON.parse(project);
    let page = await open("#/deck", PHONE);
    await page.locator(".deck-drop input").setInputFiles(
      photos.map(({ name, type, data }) => ({
        name,
        mimeType: type,
        buffer: Buffer.from(data, "base64"),
      })),
    );
    await page.locator(".deck-words textarea").fill("ねこ, sun");
    await use(page, "Add");
    await page.getByText("Built-in pictures", { exact: true }).click();
    for (const name of ["apple", "dolphin", "sun"]) await use(page, `Add ${name}`);
    await cards(page, "7 pictures make 7 cards");
    await page.getByLabel("Hexagon").check();
    await page.getByLabel("Size").selectOption("70 mm");
    await page.getByLabel("Backs").selectOption("red.png");
    await use(page, /^Reshuffle card 2/);
    await page.locator(".deck-words textarea").fill("not yet added");
    const made = await cards(page, "7 pictures make 7 cards");
    await assertFits(page);
    await page.reload();
    assert.deepEqual(await cards(page, "7 pictures make 7 cards"), made);

    page = await comeBack(page);
    await resume(page, "2 photos, 2 words");
    assert.deepEqual(await cards(page, "7 pictures make 7 cards"), made);
    assert.equal(await page.locator(".deck-words textarea").inputValue(), "not yet added");
    assert.deepEqual(JSON.parse(await savedProject(page)), JSON.parse(project));

    const friend = await open(new URL(page.url()).hash);
    await friend.getByText("photos that are not in this browser").waitFor();
    await openProject(friend, `\uFEFF${project}`);
    assert.deepEqual(await cards(friend, "7 pictures make 7 cards"), made);
    assert.deepEqual(JSON.parse(await savedProject(friend)), JSON.parse(project));

    // A slip on Clear loses nothing. Removing the deck deletes its photos.
    await use(page, "Clear");
    await page.getByText("Not enough for a deck yet").waitFor();
    await page.locator(".deck-words textarea").clear();
    await assertOffered(page, ["2 photos, 2 words (ねこ…), 3 pictures"]);
    assert.equal(await attachments(page), 2);
    await use(page, /^Remove Deck/);
    await page.reload();
    await eventually(async () => (await attachments(page)) === 0);
  },

  async "a deck that another tab removes is whole again at its next change"({ open }) {
    const page = await open("#/deck");
    await openProject(page, await sample("deck-project.v1"));
    await cards(page, "7 pictures make 7 cards");
    const other = await tab(page, "#/");
    await use(other, /^Remove Deck/);
    await other.reload();
    await eventually(async () => (await attachments(other)) === 0);
    await use(page, "Remove apple");
    await eventually(async () => (await attachments(other)) === 2);
    await resume(other, "2 photos, 2 words (ねこ…), 2 pictures");
    await cards(other, "6 pictures make 4 cards");
  },

  async "an unsound project is refused, and the open deck stays"({ open }) {
    const text = await sample("deck-project.v1");
    const changed = (/** @type {object} */ keys) =>
      JSON.stringify({ ...JSON.parse(text), ...keys });
    const page = await open("#/deck?builtin=7");
    const before = await cards(page, "7 pictures make 7 cards");
    for (const [unsound, words] of [
      [changed({ version: 2 }), "is of version 2, and needs a later mathgames"],
      [text.slice(0, 300), "is not a project of the deck maker, or is cut short"],
      [changed({ words: ["sun", 7] }), "is damaged in its “words”"],
      [changed({ format: "mathgames-record" }), "is not a project"],
      [changed({ builtin: ["yeti"] }), "is damaged in its “builtin”"],
      [changed({ photos: [{ name: "a", type: "", data: "?" }] }), "is damaged in its “photos”"],
      [changed({ settings: null }), "is damaged in its “settings”"],
      [changed({ words: Array(200).fill("sun") }), "more than the 183 pictures"],
    ]) {
      await openProject(page, unsound);
      await page.getByText(words).waitFor();
    }
    assert.deepEqual(await cards(page, "7 pictures make 7 cards"), before);
  },

  async "what a browser has stored opens whole, and a later version is left alone"({ open }) {
    const page = await open("");
    await plant(page, "browser.v1");
    const later = JSON.stringify({ format: "mathgames-work", version: 2 });
    await page.evaluate((later) => localStorage.setItem("mathgames.work.later", later), later);
    // The sample's room is gone.
    await assertOffered(page, ["A record of 4 lines", "2 photos, 2 words (ねこ…), 3 pictures"]);
    await resume(page, "2 photos");
    await cards(page, "7 pictures make 7 cards");
    const project = JSON.parse(await sample("deck-project.v1"));
    assert.deepEqual(JSON.parse(await savedProject(page)), project);
    await page.locator(".brand").click();
    await resume(page, "A record");
    await page.getByText("花子").first().waitFor();
    assert.equal(await page.evaluate(() => localStorage.getItem("mathgames.work.later")), later);

    // Its seats, with the tokens of a room that exists.
    await go(page, "#/quadruplet");
    await use(page, /Another person/);
    await use(page, "Play on this device");
    await page.getByText("Ann: turn a card").waitFor();
    const { local } = JSON.parse(await sample("browser.v1"));
    const old = Object.entries(local).find(([key]) => key.includes(".seats."))?.[1];
    await page.evaluate((old) => {
      const key = `mathgames.seats.${location.hash.split("room=")[1]}`;
      const tokens = localStorage[key].match(/"token":"\w+"/g);
      localStorage[key] = old.replace(/"token":"\w+"/g, () => tokens.shift());
    }, old);
    await page.reload();
    await page.getByText("Ann: turn a card").waitFor();
  },

  async "the name, bests, record and seats of 0.1.0 are honoured"({ open }) {
    const page = await open("");
    await plant(page, "browser.0.1.0");
    await go(page, "#/review?record=last");
    await page.getByText("花子").first().waitFor();
    await go(page, "#/sasuge");
    await page.getByText("★ 0:12.3").waitFor();
    await go(page, "#/quadruplet");
    assert.equal(await page.getByLabel("Your name").inputValue(), "Ann");
    await use(page, "Play against bots");
    await page.getByText("Ann (you)").waitFor();
    await page.evaluate(() => {
      const isNew = (/** @type {string} */ key) => !key.startsWith("mathgames.seat.");
      for (const key of Object.keys(localStorage).filter(isNew)) localStorage.removeItem(key);
    });
    await page.reload();
    await page.getByText("Ann (you)").waitFor();
    await assertOffered(page, ["Ann, Bot 1"]);
  },

  async "a full or forbidden store is reported once, and the work goes on"({ open }) {
    const project = await sample("deck-project.v1");
    for (const [name, words] of [
      ["QuotaExceededError", "storage is full"],
      ["SecurityError", "lets the page store nothing"],
    ]) {
      const page = await open("", PHONE);
      await page.addInitScript((name) => {
        Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
          throw new DOMException("refused", name);
        };
      }, name);
      await go(page, "#/deck");
      await page.reload();
      await openProject(page, project);
      const made = await cards(page, "7 pictures make 7 cards");
      await page.getByText(words).waitFor();
      await assertFits(page);
      await use(page, "OK");
      await page.locator(".brand").click();
      await resume(page, "2 photos");
      assert.deepEqual(await cards(page, "7 pictures make 7 cards"), made);
      await page.getByLabel("Square").check();
      assert.equal(await page.getByText(words).count(), 0);
    }
  },
};

test("keeping", (suite) =>
  onSite(async (site) => {
    for (const [name, flow] of Object.entries(flows)) await suite.test(name, () => flow(site));
  }));
