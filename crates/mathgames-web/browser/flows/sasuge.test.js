// Whole runs of SASUGE, and what lies round them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, assertFits, onSite } from "../harness.js";
import { Runner, middle } from "./sasuge/runner.js";
import { object } from "./sasuge/solvers.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "../harness.js" */

/**
 * A built-in course as a file, with other limits: by default, all the time that a course may have.
 * @param {string} name
 * @param {object} changes
 */
function course(name, changes = {}) {
  const text = readFileSync(
    new URL(`../../../sasuge/courses/${name}.json`, import.meta.url),
    "utf8",
  );
  const untimed = JSON.parse(text, (key, value) =>
    ["seconds", "hesitation"].includes(key) ? undefined : value,
  );
  return JSON.stringify({ ...untimed, seconds: 10_800, ...changes });
}

/** @param {Record<string, string>} values */
const address = (values) => `#/sasuge?${new URLSearchParams(values)}`;

/**
 * @param {Page} page
 * @param {typeof DESKTOP} device
 */
async function start(page, device) {
  await page.getByRole("button", { name: /Start the run|Practise stage/ }).click();
  const runner = new Runner(page, await page.context().newCDPSession(page), device === PHONE);
  return { runner, view: await runner.look() };
}

/** @param {Site} site */
async function byTouch({ open }) {
  const page = await open("#/sasuge", PHONE);
  const upload = (/** @type {string} */ text) =>
    page.locator("[type=file]").setInputFiles({
      name: "mine.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });
  await upload(course("first", { stages: [{ kind: "spot_it", cards: 0 }] }));
  await page.getByText(/Stage 1: "cards"/).waitFor();
  await upload(`\uFEFF${course("first", { name: "<b>Mine</b>" })}\r\n`);
  await page.getByText("<b>Mine</b>").waitFor();
  await page.getByLabel("Seed").fill("７");
  const { runner, view: first } = await start(page, PHONE);
  let view = await runner.clear(await runner.clear(first));

  await runner.move(view);
  view = await runner.look();
  await page.reload();
  await page.getByRole("button", { name: "Card 2", pressed: true }).waitFor();
  assert.equal(await page.locator('.piece[data-state="placed"]').count(), 1);
  view = await runner.clear(await runner.clear(view));

  await runner.move(view);
  view = await runner.look();
  await page.waitForTimeout(460);
  await page
    .locator(".answer")
    .nth((object(view.table.ghost_blitz).index + 1) % 5)
    .tap();
  await page.getByRole("status").getByText("Back to 0").waitFor();
  await page.getByText("0 / 10").waitFor();
  await page.waitForTimeout(460);
  view = await runner.look();
  while (!view.ending) view = await runner.clear(view);

  await page.getByRole("heading", { name: "<b>Mine</b> cleared!" }).waitFor();
  await page.getByText("1 mistake", { exact: true }).waitFor();
  await assertFits(page);
  const time = await page.locator(".finish .clock").innerText();
  const [minutes, seconds] = time.split(":").map(Number);
  assert.equal(
    Math.round(600 * minutes + 10 * seconds),
    Math.floor(Number(view.ending.finished) / 100),
  );
  assert.deepEqual(await page.locator(".splits .mistakes").allInnerTexts(), [
    "",
    "",
    "",
    "",
    "1",
    "",
    "",
    "",
  ]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download the record" }).tap(),
  ]);
  const record = JSON.parse(readFileSync(await download.path(), "utf8"));
  /** @type {string[]} */
  const verbs = record.moves.flatMap(
    (/** @type {{ action?: string }} */ { action }) => action?.split(" ")[0] ?? [],
  );
  const counts = [...new Set(verbs)].map(
    (verb) => `${verbs.filter((one) => one === verb).length} ${verb}`,
  );
  assert.deepEqual([record.game, record.seed], ["sasuge", "7"]);
  assert.equal(counts.join(), "20 name,5 play,1 reach,10 place,22 grab,20 call,1 submit");

  const link = new URL(await page.locator(".link").innerText());
  assert.equal(link.pathname, new URL(page.url()).pathname);
  await page.getByRole("link", { name: "Change the course" }).tap();
  assert.equal(await page.locator(".scoreboard dd").last().innerText(), time);
  assert.equal(await page.locator(".stage-tile .best").count(), 8);

  const friend = await open(link.hash);
  await friend.getByText("To beat").waitFor();
  assert.deepEqual(await friend.locator(".scoreboard dd").allInnerTexts(), ["180:00", time, "–"]);
  assert.deepEqual((await start(friend, DESKTOP)).view.table, first.table);
}

/** @param {Site} site */
async function byKeys({ open }) {
  const shortened = course("second").replaceAll('"cards":30', '"cards":8');
  const page = await open(address({ course: shortened, language: "english", seed: "3" }));
  const { runner, view: first } = await start(page, DESKTOP);
  let view = first;
  while (!view.ending) view = await runner.clear(view);
  await page.getByRole("heading", { name: "2nd Stage cleared!" }).waitFor();
  await page.getByText("No mistakes").waitFor();
  await page.getByRole("button", { name: "Play again" }).click();
  await page.locator(".running").waitFor();
  assert.match(page.url(), /seed=(?!3&)\d+&room/);
  assert.match(await page.locator(".splits tbody tr").last().innerText(), /–\s+\d+:\d\d\.\d/);
}

/** @param {Site} site */
async function strayPieces({ open }) {
  const page = await open(address({ course: course("first"), seed: "7" }));
  await page.getByRole("button", { name: "Ubongo Extreme" }).click();
  const { runner, view } = await start(page, DESKTOP);
  await runner.move(view);
  await runner.look();
  await page.getByText("1 / 4").waitFor();
  const piece = page.locator('.piece[data-piece="0"]');
  const mat = (await page.locator(".mat").boundingBox()) ?? assert.fail();
  const state = (/** @type {string} */ name) =>
    piece.and(page.locator(`[data-state=${name}]`)).waitFor();
  await runner.settle();
  await runner.drag(await middle(piece.locator("text")), { x: mat.x + 90, y: mat.y + 150 });
  await state("loose");
  await page.getByText("0 / 4").waitFor();
  const way = await piece.getAttribute("data-way");
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await piece.and(page.locator(`:not([data-way="${way}"])`)).waitFor();
  await page.getByRole("button", { name: "Take off" }).click();
  await state("resting");
}

/** @param {Site} site */
async function outOfTime({ open }) {
  const page = await open(address({ course: course("first", { seconds: 1 }) }), {
    ...PHONE,
    locale: "ja",
  });
  await page.getByRole("button", { name: "スタート" }).tap();
  await page.getByRole("heading", { name: "ドブルで時間切れ" }).waitFor();
  await page.getByRole("link", { name: "コースを選び直す" }).tap();
  assert.equal(await page.locator(".scoreboard dd").last().innerText(), "–");
}

/** @param {Site} site */
async function resumed({ open }) {
  const page = await open(address({ course: course("first"), seed: "7", stage: "8" }), PHONE);
  await start(page, PHONE);
  for (const key of ["r", "ArrowUp", "g", "ArrowLeft"]) await page.keyboard.press(key);
  await page.reload();
  await page.getByRole("button", { name: "Submit 2 moves" }).waitFor();
  await page.getByRole("link", { name: "Leave the run" }).tap();
  await page.getByRole("link", { name: "Continue: Under way" }).tap();
  await page.getByRole("button", { name: "Submit 2 moves" }).waitFor();
}

/** @param {Site} site */
async function doubleTap({ open }) {
  const page = await open(address({ course: course("first"), seed: "7", stage: "5" }), PHONE);
  const { runner, view } = await start(page, PHONE);
  const answer = page.locator(".answer").nth(object(view.table.ghost_blitz).index);
  await answer.dblclick({ delay: 60 });
  await page.getByText("1 / 10").waitFor();
  await page.waitForTimeout(300);
  const { table, splits } = await runner.look();
  assert.deepEqual([table.ghost_blitz["streak"], splits[0].mistakes], [1, 0]);
}

/** @param {Site} site */
async function sideways({ open }) {
  const device = { ...PHONE, viewport: { width: 640, height: 360 } };
  const page = await open("", device);
  for (const stage of ["1", "2", "3", "5", "7", "8"]) {
    await page.goto(
      new URL(address({ course: course("first"), seed: "7", stage }), page.url()).href,
    );
    await (await start(page, device)).runner.assertFits();
  }
}

/** @param {Site} site */
async function inAnotherLanguage({ open }) {
  const page = await open(address({ stage: "2", seed: "3" }));
  const { runner, view } = await start(page, DESKTOP);
  await runner.clear(view);
  const time = await page.locator(".finish .clock").innerText();
  await page.getByRole("button", { name: "日本語" }).click();
  await page.goto(new URL(address({ stage: "2" }), page.url()).href);
  await page.getByText(`自己ベスト${time}`).waitFor();
  await page.getByLabel("日本語", { exact: true }).check();
  await page.getByText(`英語でのベスト${time}`).waitFor();
}

/** @param {Site} site */
async function unsoundInJapanese({ open }) {
  const unsound = course("first", { stages: [{ kind: "spot_it", cards: 0 }] });
  const page = await open(address({ course: unsound }), { ...PHONE, locale: "ja" });
  await page
    .getByText(/ステージ1を読み取れません。「cards」は \d+〜\d+ にしてください。$/)
    .waitFor();
}

/** @type {[string, (site: Site) => Promise<void>][]} */
const FLOWS = [
  ["a run by touch outlasts a reload, and leaves a record, bests and a link", byTouch],
  ["the second course is run by keys and mouse", byKeys],
  ["a piece that does not fit hovers, and can be taken off", strayPieces],
  ["a run that is out of time sets no best", outOfTime],
  ["a plan outlasts a reload, and a run its ✕", resumed],
  ["a double tap answers one card", doubleTap],
  ["every kind of stage fits a phone that is held sideways", sideways],
  ["a best stays in sight in another language", inAnotherLanguage],
  ["the Japanese page gives the cause of an unsound course", unsoundInJapanese],
];

test("SASUGE", (suite) =>
  onSite(async (site) => {
    /** @type {Page[]} Their clocks would slow the next flow. */
    const pages = [];
    /** @type {Site["open"]} */
    const open = (...given) => site.open(...given).then((page) => (pages.push(page), page));
    for (const [name, flow] of FLOWS) {
      await suite.test(name, () => flow({ ...site, open }));
      await Promise.all(pages.splice(0).map((page) => page.close()));
    }
  }));
