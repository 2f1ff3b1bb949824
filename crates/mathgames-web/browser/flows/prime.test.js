// The judges, the tools for practice and the games against bots, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SERVED, ask, assertFits, onSite } from "../harness.js";

/** @import { Page } from "playwright-core" */

/** @type {(page: Page, ...names: string[]) => Promise<void>} */
async function tap(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).first().tap();
}

/** @type {(page: Page, place: string, text: string | RegExp) => Promise<void>} */
async function see(page, place, text) {
  await page.locator(place, { hasText: text }).first().waitFor();
  await assertFits(page);
}

/** @type {Record<string, (page: Page) => Promise<void>>} */
const FLOWS = {
  async judge(page) {
    await see(page, ".verdict", "Composite play1312 = 25 × 41");
    await tap(page, "Next", "9", "7");
    await see(page, ".verdict", "It must be greater than 1312.");
    await tap(page, "Clear the field", "A", "2", "3");
    await see(page, ".verdict", /draw 3 cards.*123 = 3 × 41.*add up to 6/);
    await tap(page, "Clear", "10", "Joker", "0", "9");
    await see(page, ".verdict", "Prime1009");
    await page.reload();
    await see(page, ".verdict", "Prime1009");
    await page.getByLabel("The play", { exact: true }).fill("<i>");
    await see(page, ".verdict", "“<” is not a card");
    await page.getByLabel("The play", { exact: true }).fill("１７２９");
    await see(page, ".verdict", "Smaller numbers are now the stronger.");
    await tap(page, "Next", "A", "2", "2", "3");
    await see(page, ".verdict", "Prime1223");
  },

  async "chinchiro-judge"(page) {
    await see(page, ".verdict", "371 = 7 × 53");
    await tap(page, "0", "1", "3", "Throw again");
    await see(page, ".verdict", /Overlooked.*103/);
    await page.getByLabel("A call may start with 0").check();
    await tap(page, "031");
    await see(page, ".verdict", "31 is prime");
  },

  async hand(page) {
    await tap(page, "Clear", "2", "Q", "K");
    await see(page, ".primes", "1213");
    await page.getByText("The field and the opponent").tap();
    await page.getByLabel("The play to beat").fill("97");
    await page.getByLabel("Opponent's cards").fill("３");
    await see(page, ".ways[aria-busy=false] li", /Forced win.*1213keeps the lead.*2wins/);
    await page.getByLabel("Or type the hand").fill("22222");
    await see(page, ".notice", "2 too many");
  },

  async "quiz?seed=1"(page) {
    for (let question = 1; question <= 10; question += 1) {
      const data = { seed: "1", cards: 3, question, answer: "?" };
      const { drill, marking } = await ask(page, "prime/question", data);
      await page.getByRole("button", { name: "I don't know" }).waitFor();
      if (question === 6) await tap(page, "I don't know");
      else if (drill === "judge") await tap(page, marking.answer === "yes" ? "Prime" : "Not prime");
      else if (drill === "composite")
        await tap(page, ...marking.numbers[0].factors.join("×"), "Answer");
      else {
        for (const card of marking.answer)
          await page.locator(`[data-card="${card}"][aria-pressed=false]`).first().tap();
        await tap(page, "Answer");
      }
      await see(page, ".ruling", question === 6 ? "Remember this" : "Right!");
      await tap(page, question < 10 ? "Next" : "See the score");
    }
    await see(page, ".score", "9 / 10");
  },

  async review(page) {
    await tap(page, "Forward");
    await see(page, ".chance", "Ann could have won with");
    await tap(page, "The end");
    await see(page, ".story", "Bob went out");
    const text = "\uFEFF花子:(257)\r\n<i>太郎:(468)\r\n花子:57[GC]\r\n花子:3#\r\n";
    const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") };
    await page.locator("form [type=file]").setInputFiles(file);
    await see(page, ".notice", /Line 4 .*lacks 3/);
    await page.reload();
    await see(page, ".seat", "<i>太郎");
  },

  async chinchiro(page) {
    await page.getByRole("radio", { name: "2", exact: true }).check();
    await page.getByLabel("A call may start with 0").check();
    await tap(page, "Play against bots");
    for (const index of [2, 1, 0]) await page.locator(".bowl button").nth(index).tap();
    const call = (await page.locator(".bowl text").allTextContents()).reverse().join("");
    await tap(page, `Call ${call}`);
    await see(page, ".showdown li:first-child", new RegExp(`You.*${Number(call)} (is|=)`));
  },

  async "prime-daifugo"(page) {
    await tap(page, "Play against bots");
    const cards = page.locator('.hand [data-card]:not([data-card="X"])');
    await cards.first().waitFor();
    // Each factor is at least the number, so this is a foul with any hand.
    const count = await cards.count();
    await cards.nth(0).tap();
    await tap(page, "equals");
    await cards.nth(count - 1).tap();
    await tap(page, "times");
    await cards.nth(count - 2).tap();
    await tap(page, "Play");
    await see(page, ".log", /You fouled with .* and drew 3 cards/);
    assert.equal(await page.locator(".hand [data-card]").count(), 14);
  },
};

/**
 * The casual game's discards: the host, who is no browser, fouls for more than the stock has.
 * @param {Page} page
 * @param {string} url
 */
async function discard(page, url) {
  const rules = { deal: 26, discard_shortfall: true, study_seconds: 86_400, turn_seconds: 86_400 };
  const data = { game: "prime-daifugo", rules, name: "Ann" };
  const { room, token } = await (await page.request.post(`${url}api/v1/rooms`, { data })).json();
  /** @type {(route: string, data: object) => Promise<{ view: { hand: string } }>} */
  const host = async (route, data) => {
    const headers = { authorization: `Bearer ${token}` };
    return (
      await page.request.post(`${url}api/v1/rooms/${room}/${route}`, { data, headers })
    ).json();
  };
  await page.goto(`${url}#/prime-daifugo?room=${room}`);
  await page.getByLabel("Your name").fill("Bob");
  await tap(page, "Take a seat");
  await page.getByText("Waiting for Ann to start").waitFor();
  const { hand } = (await host("start", {})).view;
  await host("moves", { action: "ready" });
  await see(page, ".timer", /\d:\d\d/);
  await tap(page, "Ready");
  await see(page, ".prompt", "Waiting for Ann");
  await host("moves", { action: `${hand[0]}=${hand[20]}*${hand[21]}` });
  await see(page, ".prompt", "Choose 1 card to discard.");
  await page.locator(".hand button").first().tap();
  await tap(page, "Discard");
  await see(page, ".recent", "Bob discarded a card");
  assert.equal(await page.locator(".hand button").count(), 25);
}

test("the pages of the prime games", (context) =>
  onSite(async ({ open, url }) => {
    for (const [address, flow] of Object.entries(FLOWS)) {
      await context.test(address, async () => {
        const page = await open(`#/${address}`, PHONE);
        await flow(page).finally(() => page.close());
      });
    }
    await context.test("discards", SERVED, async () => discard(await open("", PHONE), url));
  }));
