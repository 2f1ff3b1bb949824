// People who go away, answers that are lost, and taps that come late.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SERVED, ask, assertFits, onSite, shows } from "../harness.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "../harness.js" */

/** @type {(page: Page, name: string) => Promise<void>} */
const use = (page, name) => page.getByRole("button", { name }).click();
const roomOf = (/** @type {Page} */ page) => `rooms/${/room=(\w+)/.exec(page.url())?.[1]}`;

/**
 * Ann's lobby, and Bob with his name typed.
 * @param {Site["open"]} open
 * @param {string} hash
 */
async function invite(open, hash) {
  const ann = await open(hash);
  await ann.getByLabel("Your name").fill("Ann");
  await use(ann, "Invite friends");
  await ann.waitForURL(/room=/);
  const bob = await open(new URL(ann.url()).hash, PHONE);
  await bob.getByLabel("Your name").fill("Bob");
  return [ann, bob];
}

/** @param {Site} site */
async function lobby({ open }) {
  const [ann, bob] = await invite(open, "#/chinchiro");
  await bob.getByRole("heading", { name: "Prime Chinchiro: at the table" }).waitFor();
  await ask(ann, `${roomOf(ann)}/seats`, { name: "Cy" });
  await shows(bob, "Cy");
  await bob.keyboard.type("by");

  // The seat is taken, but Bobby is not told.
  const lost = async (/** @type {import("playwright-core").Route} */ route) => {
    await route.fetch();
    await route.abort();
  };
  await bob.route(/seats$/, lost, { times: 1 });
  await use(bob, "Take a seat");
  await shows(bob, "The server does not answer");
  await bob.reload();
  await bob.locator(".player", { hasText: "Bobby" }).getByText("you").waitFor();

  await ann.locator(".player", { hasText: "Cy" }).getByRole("button").click();
  await shows(bob, "Empty");
  await use(ann, "Leave");
  await use(bob, "Start the game");
  await shows(bob, "What happened");
  await assertFits(bob);
}

/** @param {Site} site */
async function away({ open }) {
  const [ann, bob] = await invite(open, "#/subtraction?set=1,2&stones=6");
  await use(bob, "Take a seat");
  await shows(bob, "Waiting for Ann");
  await use(ann, "Start the game");
  await shows(bob, "Ann to move");
  const link = bob.url();
  await bob.goto("about:blank");
  await use(ann, "Take 1");
  await ann.getByText("Bob is away.").waitFor({ timeout: 40_000 });
  await use(ann, "Let a bot play for Bob");
  await shows(ann, "Bob took");
  await bob.goto(link);
  await assertFits(bob);
  await use(bob, "Take the seat back");
  await shows(ann, "Bob came back.");
  const left = async () => (await ask(ann, roomOf(ann))).view.heaps[0];
  for (let turn = 0; (await left()) > 0; turn += 1) {
    const page = [ann, bob][turn % 2];
    await page.waitForTimeout(460);
    await use(page, "Take 1");
    await shows(page, turn % 2 ? "Bob took 1" : "Ann took 1");
    await page
      .locator(".log li")
      .nth(turn + 4 - (turn % 2))
      .waitFor();
  }
  const { moves } = await ask(ann, `${roomOf(ann)}/record`);
  assert.deepEqual(
    moves.slice(1, 4).map((/** @type {{ bot?: string }} */ { bot }) => bot),
    [undefined, "fallible", undefined],
  );

  // A rematch waits for Bob, and keeps his seat if it is started all the same.
  await use(ann, "Play again");
  await shows(ann, "Waiting for Bob");
  await use(ann, "Start without waiting");
  await use(bob, "Join the next game");
  await shows(bob, "Bob (you)");
  await use(bob, "Leave, and let a bot play on");
  await shows(ann, "A bot took over for Bob.");
}

/** @param {Site} site */
async function offline({ open }) {
  const page = await open("#/prime-daifugo");
  await use(page, "Play against bots");
  await shows(page, "Your turn");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.route(/\/rooms\//, (route) => route.abort());
  await page.evaluate(() => stop());
  await use(page, "Pass");
  await use(other, "Pass");
  await other
    .locator(".log li", { hasText: /^Bot 1 (played|passed|fouled)/ })
    .first()
    .waitFor();
  await shows(other, "Your turn");
  const { version } = await ask(other, roomOf(other));
  await page.unrouteAll();
  await shows(page, "that move was not made");
  assert.equal((await ask(other, roomOf(other))).version, version);
}

test("a table never sticks", SERVED, (suite) =>
  onSite(async (site) => {
    for (const flow of [lobby, away, offline]) await suite.test(flow.name, () => flow(site));
  }),
);

test("a large hand clears the buttons of a small phone after two fouls", SERVED, () =>
  onSite(async ({ open }) => {
    const [ann, bob] = await invite(open, "#/prime-daifugo");
    await use(bob, "Take a seat");
    await shows(bob, "Waiting for Ann");
    await use(ann, "Start the game");
    await ann.setViewportSize({ width: 360, height: 640 });
    for (const page of [ann, bob]) {
      await shows(page, "Your turn");
      const cards = page.locator('.hand button:not([data-card="X"])');
      const ranks = await cards.evaluateAll((all) => all.map((card) => `${card.dataset.card}`));
      // The last digit gives the number a factor of 2 or 5.
      ranks.sort((a, b) => Number("24568TQ".includes(a)) - Number("24568TQ".includes(b)));
      for (const key of [...ranks, "Enter"]) await page.keyboard.press(key);
    }
    await shows(ann, "Foul by Bob");
    const gap = await ann.evaluate(() => {
      scrollTo(0, 0);
      const box = (/** @type {string} */ name) =>
        document.querySelector(name)?.getBoundingClientRect();
      return Number(box(".controls")?.top) - Number(box(".hand")?.bottom);
    });
    assert.ok(gap >= 0, `the buttons cover ${-gap} px of the hand`);
  }),
);

test("a double tap throws the dice once", () =>
  onSite(async ({ open }) => {
    const page = await open("#/chinchiro", PHONE);
    await page.getByRole("group", { name: "Players" }).getByLabel("1", { exact: true }).check();
    await use(page, "Play against bots");
    // Most throws have a prime, and throwing those again ends the game.
    for (;;) {
      await page.getByRole("button", { name: "Throw again" }).dblclick({ delay: 60 });
      await page.waitForTimeout(300);
      const { version, status } = await ask(page, roomOf(page));
      assert.equal(version, 2);
      if (!status.over) break;
      await use(page, "Play again");
    }
  }));

test("the subtraction game explains itself afterwards", () =>
  onSite(async ({ open }) => {
    const page = await open("#/subtraction?set=1〜3&stones=5", PHONE);
    await use(page, "Play against bots");
    await use(page, "Hint");
    await shows(page, "Take 1, and you can win.");
    await use(page, "Take 2");
    await shows(page, "At 5, You took 2. Taking 1 would have won.");
    await shows(page, "The pattern repeats every 4.");
    await shows(page, "4 loses: its moves leave 3, 2 and 1");
    await use(page, "3: wins");
    await shows(page, "3 wins: take 3");
    await assertFits(page);
  }));

test("a leader who knows no Japanese is given a word", () =>
  onSite(async ({ open }) => {
    const page = await open("#/daifugo?rules=word-cards&players=3&games=1", PHONE);
    await use(page, "Play against bots");
    await shows(page, "Common nouns only");
    await use(page, "Hint");
    await page.getByText(/A move is laid out|No play comes to mind/).waitFor();
    const isLaid = await page.getByText("A move is laid out").isVisible();
    await page.getByRole("button", { name: isLaid ? "Play" : "Pass", exact: true }).click();
    await page.locator(".log li", { hasText: /^You (played|passed)/ }).waitFor();
  }));
