// Rule-adding Daifugo between three devices: games, new rules, a race, and play by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SERVED, assertFits, onSite, unhurried } from "../harness.js";

/** @import { Page } from "playwright-core" */

/**
 * Makes a move, and waits until every device has heard of it.
 * @param {Page[]} pages
 * @param {Page} page
 * @param {string} name The button's.
 * @returns {Promise<void>}
 */
async function press(pages, page, name) {
  const before = await page.locator(".log").textContent();
  const button = page.getByRole("button", { name, exact: true });
  await unhurried(page, await button.boundingBox());
  await button.click();
  for (const each of pages) {
    await each.waitForFunction(
      (old) => document.querySelector(".log")?.textContent !== old,
      before,
    );
  }
}

/**
 * @param {Page[]} pages
 * @returns {Promise<Page>} The first that the table waits for.
 */
async function awaited(pages) {
  for (const page of pages) if (await page.locator(".prompt[data-yours]").count()) return page;
  throw new Error("the table waits for nobody");
}

/**
 * Three people at one table, once it is dealt.
 * @param {import("../harness.js").Site["open"]} open
 * @param {string} options
 * @returns {Promise<Page[]>}
 */
async function seat(open, options) {
  const host = await open(`#/daifugo?players=3&clock=600&${options}`);
  await host.getByRole("button", { name: "Invite friends" }).click();
  const link = new URL(String(await host.locator(".link").textContent())).hash;
  const pages = [host];
  for (const name of ["Bob", "Cy"]) {
    const guest = await open(link, { ...PHONE, reducedMotion: "reduce" });
    await guest.getByLabel("Your name").fill(name);
    await guest.getByRole("button", { name: "Take a seat" }).click();
    await host.locator(".player", { hasText: name }).waitFor();
    pages.push(guest);
  }
  await host.getByRole("button", { name: "Start the game" }).click();
  for (const page of pages) await page.locator(".hand button").first().waitFor();
  return pages;
}

/**
 * @param {Page} page
 * @param {string} keys With spaces between.
 * @returns {Promise<void>}
 */
async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("the winner adds the real-time rule, under which a wrong play costs a spin", SERVED, () =>
  onSite(async ({ open }) => {
    const pages = await seat(open, "games=3");
    const [host] = pages;

    // The others always pass, so the starter sheds a rank at a time.
    const winner = await awaited(pages);
    const others = pages.filter((page) => page !== winner);
    while (await winner.locator(".hand").count()) {
      const page = await awaited(pages);
      if (page === winner) {
        const rank = String(
          await page.locator(".hand button").first().getAttribute("data-card"),
        ).replace(/[♠♥♦♣]/, "");
        for (const card of await page.locator(`.hand [data-card^="${rank}"]`).all())
          await card.click();
      }
      await press(pages, page, page === winner ? "Play" : "Pass");
    }

    await winner.getByRole("radio", { name: "2. Word Basket" }).check();
    await winner.getByLabel("Give it a name").fill("<i>Rush</i>");
    await press(pages, winner, "Propose");
    await press(pages, others[0], "Object");
    await press(pages, others[1], "Accept");
    await host.locator(".rule b", { hasText: "2. <i>Rush</i>" }).waitFor();

    const leader = await awaited(pages);
    const [early] = pages.filter((page) => page !== leader);
    // The leader's press on a card outlasts the news of the wrong play.
    await leader.locator(".hand button").first().focus();
    await leader.keyboard.down("Space");
    await early.locator(".hand button").first().click();
    await press(pages, early, "Play");
    await leader.locator(".log", { hasText: "and spun. It is another player's lead." }).waitFor();
    await leader.keyboard.up("Space");
    await leader.getByRole("button", { name: /^Word Basket/ }).click();
    await press(pages, leader, "Play");
    for (const page of pages) {
      assert.equal(await page.locator(".prompt").textContent(), "First come, first served!");
      await assertFits(page);
    }
  }),
);

test(
  "by keyboard alone: hands go on, a free-text rule is added, and the winner names the game",
  SERVED,
  () =>
    onSite(async ({ open }) => {
      const rules = "always-my-turn,triple,selection,reverse-selection,always-two";
      const pages = await seat(open, `games=3&self_clear=1&rules=${rules}`);
      const win = async () => {
        for (const page of pages) {
          await page.getByRole("button", { name: "Hand on 0 of 3" }).waitFor();
          await type(page, "ArrowRight Space ArrowRight Space ArrowRight Space Enter");
        }
        for (const page of pages) await page.getByRole("button", { name: "Pass" }).waitFor();
        const winner = await awaited(pages);
        for (const left of [2, 1, 0]) {
          await type(winner, "ArrowRight Space Enter");
          if (!left) break;
          await winner.getByRole("button", { name: "Clear the table" }).waitFor();
          await winner.locator(".hand button").nth(left).waitFor({ state: "detached" });
          await type(winner, "c");
          await winner.locator(".vacancy").waitFor();
        }
        return winner;
      };
      /** @type {(proposer: Page, keys: string) => Promise<void>} */
      const vote = async (proposer, keys) => {
        const [voter, other] = pages.filter((page) => page !== proposer);
        await other.getByRole("button", { name: "Accept" }).waitFor();
        await voter.locator("section:focus", { hasText: "A new rule" }).waitFor();
        await type(voter, keys);
        // One Accept settles it.
        await other.getByRole("button", { name: "Accept" }).waitFor({ state: "detached" });
      };

      const first = pages.indexOf(await win());
      const [winner, left, right] = [0, 1, 2].map((place) => pages[(first + place) % 3]);
      await winner.locator("form:focus").waitFor();
      await type(winner, "Tab ArrowUp Tab < b > Tab H u s h Enter");
      await vote(winner, "Tab Tab Enter");
      await right.locator(".rule", { hasText: "Hush<b> (The players enforce this.)" }).waitFor();
      await left.getByRole("radio", { name: "12. Reach" }).press("Space");
      await type(left, "Tab Enter");
      await vote(left, "Tab Tab Enter");
      await right.getByRole("button", { name: "Add none" }).press("Enter");

      const last = await win();
      await last.locator("form:focus").waitFor();
      await type(last, "Tab F i n Enter");
      for (const page of pages) await page.getByText("This game is now called “Fin”.").waitFor();
    }),
);

test("Enter asks for the word before it throws a card, and a mark makes a call", SERVED, () =>
  onSite(async ({ open }) => {
    const rules = "word-basket,word-cards";
    const leader = await awaited(await seat(open, `games=1&rules=${rules}`));
    assert.equal(await leader.locator(".player.acting").count(), 1);
    const field = leader.locator(".saying input:focus");
    await leader.locator('.hand [data-card="3♦"]').press("Space");
    await type(leader, "Enter");
    await field.waitFor();
    await leader.keyboard.type("suika!");
    assert.equal(await field.inputValue(), "suika");
    await type(leader, "Enter");
    await leader.locator(".lying", { hasText: "すいか" }).waitFor();
    await leader.locator(".hand button:focus").waitFor();
    assert.doesNotMatch(String(await leader.locator(".log").textContent()), /spun/);
  }),
);
