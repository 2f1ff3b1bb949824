// Several people on one device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertFits, onSite, use } from "../harness.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "../harness.js" */

/** @type {(page: Page) => Promise<string[]>} */
const players = (page) => page.locator(".player > b").allTextContents();
/** @type {(page: Page) => Promise<string>} */
const handOf = (page) =>
  page
    .locator(".hand [data-card]")
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card")).join());

/**
 * @param {Page} page
 * @param {string[]} names
 */
async function name(page, [first, ...others]) {
  await page.getByLabel("Your name").fill(first);
  for (const [at, other] of others.entries()) {
    await use(page, /Another person/);
    await page.getByRole("textbox", { name: `Player ${at + 2}` }).fill(other);
  }
}

/**
 * Waits for the cover, and lifts it as the person whom it names.
 * @param {Page} page
 * @returns {Promise<string>} That person.
 */
async function take(page) {
  const title = await page.getByRole("heading", { name: "Pass the device to" }).innerText();
  const who = title.replace("Pass the device to ", "");
  await page.locator(".log").waitFor();
  assert.equal(await page.locator(".hand").count(), 0);
  await use(page, `I am ${who}`);
  await page.getByText(`For ${who}'s eyes only`).waitFor();
  return who;
}

/**
 * Calls the dice as they lie, so the rules must let a call start with 0.
 * @param {Page} page
 * @param {string} who
 */
async function call(page, who) {
  await page.getByText(`${who} throws`).waitFor();
  for (const die of await page.locator(".bowl button").all()) await die.click();
  await use(page, /^Call/);
}

/** @type {Record<string, (site: Site) => Promise<void>>} */
const flows = {
  async "Prime Daifugo shows a hand and its draws only to their owner"({ open }) {
    const page = await open("#/prime-daifugo", PHONE);
    await name(page, ["Ann", "<b>Bob"]);
    await page.getByRole("group", { name: "Players" }).getByLabel("3").check();
    await assertFits(page);
    await use(page, "Play on this device");
    const log = () => page.locator(".log").innerText();

    assert.equal(await take(page), "Ann");
    assert.deepEqual(await players(page), ["Ann", "<b>Bob", "Bot 1"]);
    await use(page, "Draw");
    await page.locator(".log", { hasText: "Ann drew a card (" }).waitFor();
    const annHolds = await handOf(page);
    await use(page, "Cover");
    assert.equal(await take(page), "Ann");
    await page.reload();
    assert.equal(await take(page), "Ann");
    assert.equal(await handOf(page), annHolds);

    // The rest of a double tap must not lift the next cover.
    await page.evaluate(() => {
      const tap = () => document.querySelector(".cover .primary")?.closest("button")?.click();
      new MutationObserver((_, observer) => {
        if (document.querySelector(".cover .primary")) (observer.disconnect(), tap());
      }).observe(document.body, { childList: true, subtree: true });
    });
    await use(page, "Pass");
    await page.locator(".log", { hasText: "Ann drew a card." }).waitFor();
    await assertFits(page);
    assert.equal(await take(page), "<b>Bob");
    assert.equal((await handOf(page)).split(",").length, 11);
    await use(page, "Draw");
    await page.locator(".log", { hasText: "Bob drew a card (" }).waitFor();
    assert.doesNotMatch(await log(), /Ann drew a card \(/);
    await use(page, "Pass");
    await page.getByRole("heading", { name: "Waiting for Bot 1" }).waitFor();
    assert.equal(await take(page), "Ann");
    assert.equal(await handOf(page), annHolds);
    assert.doesNotMatch(await log(), /Bob drew a card \(/);
  },

  async "Daifugo goes round for exchanges and votes, and a rematch keeps everybody"({ open }) {
    const rules = "always-my-turn,triple,selection,reverse-selection,always-two";
    const page = await open(`#/daifugo?players=3&games=2&self_clear=1&rules=${rules}`, PHONE);
    const names = ["Ann", "Bob", "Cy"];
    await name(page, names);
    await use(page, "Play on this device");
    /** The last to act keeps the device if the next move is theirs too. */
    const holder = async (/** @type {import("playwright-core").Locator} */ next) => {
      const cover = page.getByRole("heading", { name: "Pass the device to" });
      await cover.or(next).waitFor();
      if (await cover.count()) await take(page);
    };
    const win = async (/** @type {number} */ game) => {
      const chosen = new Set();
      const choosing = page.getByRole("button", { name: "Hand on 0 of 3" });
      while (chosen.size < names.length) {
        await holder(choosing);
        chosen.add(await page.locator(".cover b").innerText());
        for (const at of [0, 1, 2]) await page.locator(".hand button").nth(at).press("Space");
        await use(page, "Hand on 3 of 3");
        await page.locator(".hand button").nth(3).waitFor({ state: "detached" });
      }
      await holder(page.getByRole("button", { name: "Pass", exact: true }));
      for (const left of [2, 1, 0]) {
        await page.locator(".hand button").first().press("Space");
        await use(page, "Play");
        if (!left) break;
        await use(page, "Clear the table");
        await page.locator(".vacancy").waitFor();
      }
      await page
        .locator(".log li", { hasText: `won game ${game}` })
        .first()
        .waitFor();
    };

    await win(1);
    await page.getByRole("radio", { name: "12. Reach" }).check();
    await use(page, "Propose");
    const voters = [await take(page)];
    await use(page, "Object");
    voters.push(await take(page));
    await use(page, "Accept");
    assert.equal(new Set(voters).size, 2);
    for (const said of [1, 2]) {
      await holder(page.getByRole("button", { name: "Add none" }));
      await use(page, "Add none");
      await page
        .locator(".log li", { hasText: "proposed nothing" })
        .nth(said - 1)
        .waitFor();
    }
    await win(2);
    const naming = page.getByLabel("What is this game called?");
    await holder(naming);
    await naming.fill("Fin");
    await use(page, "Name it");
    await page.getByText("This game is now called “Fin”.").waitFor();
    assert.ok(await page.locator(".cover").isHidden());

    await use(page, "Play again");
    assert.equal(await take(page), "Ann");
    assert.deepEqual(await players(page), names);
    await use(page, "Cover");
    assert.equal(await page.getByRole("button", { name: /^I am/ }).count(), 3);
  },

  async "games with nothing to hide have no cover"({ open }) {
    const page = await open("#/chinchiro", PHONE);
    await page.getByLabel("A call may start with 0").check();
    const names = ["Ann", "Bob", "Cy", "ann"];
    await name(page, names);
    const sizes = page.getByRole("group", { name: "Players" });
    assert.ok(await sizes.getByLabel("4").isChecked());
    assert.ok(await sizes.getByLabel("3").isDisabled());
    await use(page, "Play on this device");
    await page.getByText("has that name already").waitFor();
    await use(page, "Remove player 4");
    await sizes.getByLabel("3").check();
    await use(page, "Play on this device");
    await call(page, "Ann");
    await page.getByText("Bob throws").waitFor();
    await page.reload();
    await call(page, "Bob");
    await call(page, "Cy");
    await use(page, "Play again");
    await call(page, "Ann");
    await page.getByText("Bob throws").waitFor();
    assert.deepEqual(await players(page), names.slice(0, 3));
    assert.equal(await page.locator(".cover").count(), 0);

    await page.goto(new URL("#/quadruplet", page.url()).href);
    await use(page, /Another person/);
    await use(page, "Play on this device");
    await page.getByText("Ann: turn a card").waitFor();
    for (let turned = 0; !(await page.getByText("Remember these cards").count()); turned += 1) {
      const version = Number(await page.locator(".quad").getAttribute("data-version"));
      await page.locator(".quad-card").nth(turned).tap();
      await page.locator(`.quad[data-version="${version + 1}"]`).waitFor();
    }
    // A tap that comes too soon leaves the last cards up.
    await page.locator(".quad-card").last().tap({ force: true });
    await page.getByText("Bob: turn a card").waitFor();
    await page.locator(".quad-card").last().tap();
    await page.getByText("Turn a second card").waitFor();
  },

  async "the race says that it needs a device each"({ open }) {
    const page = await open("#/race", PHONE);
    await page.getByText("each person needs a device").waitFor();
    assert.equal(await page.getByRole("button", { name: "Another person" }).count(), 0);
  },

  async "a shared device plays with another under serve; the site says what that needs"({
    open,
    url,
  }) {
    const page = await open("#/chinchiro", PHONE);
    await page.getByLabel("A call may start with 0").check();
    await name(page, ["Ann", "Bob"]);
    const invite = page.getByRole("button", { name: "Invite friends" });
    if ((await page.locator("html").getAttribute("data-door")) === "worker") {
      await page.getByText("mathgames serve --lan").waitFor();
      assert.equal(await invite.count(), 0);
      await use(page, "Play on this device");
      await page.getByText("Ann throws").waitFor();
      const stranger = await open(new URL(page.url()).hash, PHONE);
      await stranger.getByRole("heading", { name: "This game is not on this device" }).waitFor();
      return stranger.getByText("mathgames serve --lan").waitFor();
    }
    await invite.click();
    const cy = await open((await page.locator(".link").innerText()).replace(url, ""));
    await cy.getByLabel("Your name").fill("Cy");
    await use(cy, "Take a seat");
    await page.locator(".player", { hasText: "Cy" }).waitFor();
    await use(page, "Start the game");
    await call(page, "Ann");
    await call(page, "Bob");
    await cy.getByText("Your throw").waitFor();
    for (const die of await cy.locator(".bowl button").all()) await die.click();
    await use(cy, /^Call/);
    await use(cy, "Play again");
    await use(page, "Join the next game");
    await cy.locator(".player:not(.vacant)").nth(2).waitFor();
    await use(cy, "Start the game");
    await page.getByText("Cy throws").waitFor();
    assert.deepEqual(await players(page), ["Cy", "Ann", "Bob"]);
  },
};

test("sharing a device", (suite) =>
  onSite(async (site) => {
    for (const [name, flow] of Object.entries(flows)) await suite.test(name, () => flow(site));
  }));
