// Lights Out, N-Queens and Ricochet Robots: played to the end, edited, and opened from their links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOOR, PHONE, assertFits, onSite, says, use } from "../harness.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "../harness.js" */

/** @type {(page: Page, row: number, column: number) => Promise<void>} */
const press = (page, row, column) => page.getByLabel(`row ${row}, column ${column}:`).click();
/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
const type = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** @param {Site} site */
async function lightsOut({ open }) {
  const page = await open("#/lights-out?board=100/111/100");
  await says(page, "Turn every light off");
  await type(page, "ArrowDown", "ArrowRight", "Space");
  assert.equal(await page.getByLabel(/: on$/).count(), 5);
  await page.getByLabel("row 2, column 2: off").waitFor();
  await type(page, "u", "h");
  await says(page, "Press row 1, column 1. From here it can be done in 3.");
  await press(page, 1, 1);
  await page.reload();
  await use(page, "Solution");
  await says(page, "2 to go");
  await press(page, 3, 1);
  await press(page, 2, 2);
  await says(page, "Lights out in 3 presses: none can do better!");

  const phone = await open("#/lights-out?board=00000/00000/00000/00000/00000&edit=1", PHONE);
  await press(phone, 1, 1);
  await says(phone, "No solution");
  await phone.getByLabel("row 1, column 1: on, weight 1").waitFor();
  await use(phone, "All on");
  await says(phone, "Solvable in 15 presses");
  await use(phone, "Play it");
  await says(phone, "Turn every light off");
  await phone.getByLabel("Shape").selectOption("Ring");
  await phone.getByLabel("row 3, column 3: hole").waitFor();
  await phone.getByLabel("Colours").selectOption("3");
  await phone.waitForURL(/board=.*_.*colors=3/);
  await assertFits(phone);
}

/** @param {Site} site */
async function queens({ open }) {
  const page = await open("#/queens?n=4&queens=1-2", PHONE);
  await press(page, 2, 2);
  await says(page, "attack each other");
  await use(page, "Check");
  await says(page, "A dead end");
  await use(page, "Hint");
  await says(page, "Take off the queen at row 2, column 2");
  await use(page, "Undo");
  await says(page, "Place 3 more");
  await use(page, "Hint");
  await says(page, "A queen fits at row 2, column 4");
  await press(page, 2, 4);
  await press(page, 3, 1);
  await press(page, 4, 3);
  await says(page, "Solved");

  await page.getByLabel("Edit").check();
  await says(page, "exactly one way");
  await page.getByLabel("Size").selectOption("8 × 8");
  await says(page, "in 8 ways");
  await use(page, "Clear");
  await says(page, "in 92 ways");
  await page.getByLabel("Blocked squares").check();
  await press(page, 1, 1);
  await says(page, "in 88 ways");
  await use(page, "New puzzle");
  await says(page, /Place \d more/);
  await use(page, "Solution");
  await says(page, "Here is a solution");
  assert.equal(await page.getByLabel(/: (given )?queen$/).count(), 8);
  await assertFits(page);
}

/** @param {Site} site */
async function ricochet({ open, url }) {
  const link = "#/ricochet?puzzle=3x3-a1c1-Rb3--0";
  const page = await open(link);
  await says(page, "Stop the red robot on the star");
  await type(page, "ArrowUp");
  await says(page, "Red is blocked");
  await type(page, "g", "ArrowDown", "ArrowLeft", "u", "u", "h");
  await says(page, "it takes 2 moves");

  const board = page.locator(".ricochet-board");
  const { x, y, width } = (await board.boundingBox()) ?? assert.fail("there is no board");
  /** @type {(column: number, row: number) => [number, number]} */
  const at = (column, row) => [x + (width * (column + 0.5)) / 3, y + (width * (row + 0.5)) / 3];
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  await page.mouse.move(...at(2, 0));
  await page.mouse.up();
  await page.waitForURL(/moves=0E$/);
  await page.mouse.click(...at(1, 2));
  await says(page, "Solved in 2 moves: none can do better!");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await use(page, "Copy link");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), url + link);

  const phone = await open("#/ricochet?puzzle=3x3-a1c1", PHONE);
  await says(phone, "a new puzzle instead");
  await use(phone, "Solution");
  await says(phone, "A shortest solution: 5 moves");
  await assertFits(phone);
}

/** @param {Site} site */
async function nothingIsLost({ open }) {
  const lights = await open("#/lights-out?board=100/111/100&moves=0", PHONE);
  await lights.getByLabel("Edit").check();
  await says(lights, "Solvable");
  await lights.getByLabel("Play", { exact: true }).check();
  await says(lights, "Turn every light off");
  await use(lights, "Restart");
  await use(lights, "Undo");
  await lights.waitForURL(/moves=0/);
  await lights.getByLabel("Edit").check();
  await use(lights, "Clear");
  await use(lights, "Undo");
  await lights.getByLabel("Width").selectOption("4");
  await lights.waitForURL(/board=1000\/1110\/1000/);
  await lights.getByLabel("Play", { exact: true }).check();
  await lights.getByLabel("Torus").check();
  await lights.waitForURL(/board=1000\/1110\/1000.*torus=1/);
  await lights.getByLabel("Hard").check();
  await lights.waitForURL((url) => !url.hash.includes("drawn"));
  await use(lights, "↶ Bring back the last board");
  await lights.waitForURL(/board=1000\/1110\/1000/);

  const queens = await open("#/queens?n=4&queens=1-2&placed=2-4");
  await queens.getByLabel("Edit").check();
  await says(queens, "exactly one way");
  await queens.getByLabel("Play", { exact: true }).check();
  await says(queens, "Place 2 more");
  if (DOOR === "serve") {
    await queens.route(/nqueens/, (route) => route.abort(), { times: 1 });
    await press(queens, 3, 1);
    await says(queens, "does not answer");
  } else await press(queens, 3, 1);
  await use(queens, "Solution");
  await says(queens, "Here is a solution");
  await queens.reload();
  await says(queens, "Here is a solution");
  await use(queens, "Undo");
  await says(queens, "Place 1 more");

  const small = { ...PHONE, viewport: { width: 390, height: 720 } };
  const robots = await open("#/ricochet?puzzle=3x3-a1c1-Rb3--0&moves=1S", small);
  await use(robots, "Hint");
  await says(robots, "From here");
  const { y = NaN, height = 0 } = (await robots.locator(".desk .notice").boundingBox()) ?? {};
  assert.ok(y >= 0 && y + height <= 720);
  await use(robots, "Solution");
  await says(robots, "A shortest solution: 2 moves");
  await robots.reload();
  await says(robots, "A shortest solution: 2 moves");
  await use(robots, "Undo");
  await robots.waitForURL(/moves=1S$/);
  await robots.locator("[data-key=robots]").focus();
  await robots.locator("[data-key=robots]").selectOption("3");
  await robots.waitForURL((url) => !url.hash.includes("3x3"));
  await type(robots, "ArrowDown", "ArrowUp", "ArrowUp");
  assert.equal(await robots.locator("[data-key=robots]").inputValue(), "3");
}

/** @param {Site} site */
async function anUndoneStrokeKeepsTheGame({ open }) {
  for (const [board, game, cell] of [
    ["lights-out?board=100/111/100", "moves=0,1", /^row 3, column 3:/],
    ["queens?n=5&queens=1-2", "placed=2-4", /^row 5, column 5:/],
    ["regions?regions=AABB/CABB/CCCD/CCDD", "queens=1&crosses=0", /^row 3, column 1:/],
    ["switches?effects=10/11&lights=01&goal=00&colors=2", "moves=A", /^A adds 0 to light 2/],
    ["ricochet?puzzle=3x3-a1c1-Rb3--0", "moves=1S", /^b2$/],
  ]) {
    const page = await open(`#/${board}&${game}`, PHONE);
    const hasGame = (/** @type {URL} */ url) => url.hash.includes(`${game}`);
    await page.getByLabel("Edit").check();
    await page.waitForURL(/edit=1/);
    await use(page, cell);
    await page.waitForURL((url) => !hasGame(url));
    await use(page, "Undo");
    await page.waitForURL(hasGame);
    await page.getByLabel("Play", { exact: true }).check();
    await page.waitForURL((url) => hasGame(url) && !url.hash.includes("edit"));
    await use(page, "Restart");
    await page.waitForURL((url) => !hasGame(url));
    await use(page, "Undo");
    await page.waitForURL(hasGame);
  }
}

test("the puzzles", (context) =>
  onSite(async (site) => {
    for (const flow of [lightsOut, queens, ricochet, nothingIsLost, anUndoneStrokeKeepsTheGame])
      await context.test(flow.name, () => flow(site));
  }));
