// The Prime Daifugo coach, and the tools for finite fields and octal games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertFits, onSite, shows, use } from "../harness.js";

const THROWN =
  "Ann:(A35689TJJKX)\nBob:(A237779TQQK)\nAnn:863\nBob:Q9A\nAnn:95J\nBob:QTK\nAnn:%\nBob:77723#";

test("a review finds the turning point, from which the game goes on", () =>
  onSite(async ({ open }) => {
    const page = await open("#/review", PHONE);
    await page.getByText("Open or paste a record").click();
    await page.getByLabel("Record").fill(THROWN);
    await use(page, "Review");
    await use(page, /Turning point: Ann threw away a win/);
    await shows(page, "? Ann threw away a forced win");
    await assertFits(page);
    await use(page, "Play this turn again, against");
    await shows(page, "Your turn");
    assert.equal(
      await page.getByRole("group", { name: "Your hand" }).getByRole("button").count(),
      5,
    );
  }));

test("a win in two is refused a weak play, and then solved", () =>
  onSite(async ({ open }) => {
    const page = await open("#/win-in?hand=2QK&opponent=46&plays=2", PHONE);
    await shows(page, "Win in 2 plays");
    for (const key of ["2", "Enter"]) await page.keyboard.press(key);
    await shows(page, "The opponent can beat that");
    for (const key of ["Escape", "q", "k", "Enter"]) await page.keyboard.press(key);
    await shows(page, "Nothing can beat that");
    await page.reload();
    await shows(page, "Nothing can beat that");
    for (const key of ["2", "Enter"]) await page.keyboard.press(key);
    await shows(page, "You win!");
  }));

test("Enter plays the cards that were clicked", () =>
  onSite(async ({ open }) => {
    const page = await open("#/win-in?hand=2QK&opponent=46&plays=2");
    for (const card of "QK") await page.locator(`.hand [data-card="${card}"]`).click();
    await page.keyboard.press("Enter");
    await shows(page, "Nothing can beat that");
  }));

test("the Japanese review calls a bot what the table called it", () =>
  onSite(async ({ open }) => {
    const page = await open("#/review", { locale: "ja" });
    await page.getByText("記録を開く・貼り付ける").click();
    await page.getByLabel("数譜").fill(THROWN.replaceAll("Bob", "Bot 1"));
    await use(page, "検討する");
    await shows(page, "6手で ボット1 の勝ち");
    assert.doesNotMatch(await page.locator(".split").innerText(), /Bot/);
  }));

test("one's own list is drilled, kept, and used for advice", () =>
  onSite(async ({ open }) => {
    const page = await open("#/quiz?practice=1", PHONE);
    await page.getByLabel("The primes that I know").fill("2Q9");
    await page.keyboard.press("Tab");
    await use(page, "I don't know");
    await shows(page, "Remember this");
    await page.reload();
    await shows(page, /1 being learnt/);
    await page.evaluate(() => (location.hash = "#/hand?hand=29QK"));
    await page.getByLabel("Advise with the primes of").selectOption("My own list");
    await shows(page, "None that you know");
  }));

test("a field calculates, factors and reduces; an octal game is solved", () =>
  onSite(async ({ open }) => {
    const page = await open("#/field?order=2^61-1&view=calc&calc=1/2", PHONE);
    await shows(page, "1152921504606846976");
    await page.evaluate(() => (location.hash = "#/field?order=2&view=factor&factor=0x11B"));
    await shows(page, "is irreducible.");
    await page.getByText("Row reduction").click();
    await shows(page, "Determinant");
    await assertFits(page);
    await page.evaluate(() => (location.hash = "#/octal?heaps=5"));
    await shows(page, "take 1 from 5, leaving 2 and 2");
  }));
