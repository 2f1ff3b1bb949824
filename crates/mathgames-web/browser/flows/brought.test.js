// The puzzles that people bring: queens in regions, linked switches, and their own Ricochet board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertFits, onSite, says, use } from "../harness.js";

test("regions are painted, judged, hinted at, solved and printed", () =>
  onSite(async ({ open }) => {
    const page = await open("#/regions?regions=AABB/CABB/CCCC/CCCC&edit=1", PHONE);
    await says(page, "It needs 4 regions");
    await page.locator(".swatch", { hasText: "D" }).click({ force: true });
    await page.getByLabel("row 4, column 3:").click();
    await says(page, "It has exactly one solution");
    await use(page, "Play it");
    await says(page, "Put 1 in each row");
    await use(page, "Hint");
    await says(page, "without it, region D has no room");
    await assertFits(page);
    for (const [row, column] of [2, 4, 1, 3].entries())
      await page.getByLabel(`row ${row + 1}, column ${column}:`).dblclick();
    await says(page, "Solved!");
    await use(page, "Print");
    await page.getByAltText("The first page of answers").waitFor();
  }));

test("a pasted grid can be brought back, and a drawn Ricochet board outlasts a change of rule", () =>
  onSite(async ({ open }) => {
    const page = await open("#/regions");
    await page.getByLabel("Edit").check();
    await page.getByLabel("Or paste a grid").fill("AABB\nCABB\nCCCD\nCCDD");
    await use(page, "Read it");
    await page.waitForURL(/AABB\/CABB/);
    await use(page, "New puzzle");
    await use(page, "↶ Bring back the last board");
    await page.waitForURL(/AABB\/CABB/);

    const robots = await open("#/ricochet?puzzle=6x6-a1a6-Rc6--0&drawn=1");
    await robots.getByLabel("It must turn on its way").check();
    await says(robots, "It must turn on its way.");
    assert.match(robots.url(), /6x6r-a1a6-Rc6--0/);
  }));

test("a lesson is on the puzzle that is shown, or says why there is none", () =>
  onSite(async ({ open }) => {
    const page = await open("#/switches");
    await page.getByText("Solve it with equations").click();
    await use(page, "The end");
    await page.getByText("gives the presses").waitFor();
    await use(page, "A adds 0 to light 4");
    await page.getByText("gives the presses").waitFor({ state: "hidden" });

    const large = await open(`#/lights-out?board=${Array(7).fill("1000001").join("/")}`);
    await large.getByText("Solve it with equations").click();
    await large.getByText("at most 36 lights").waitFor();
  }));

test("switches are tapped in, solved, explained and printed", () =>
  onSite(async ({ open }) => {
    const page = await open("#/switches?effects=10/00&lights=01&goal=00&colors=2&edit=1", PHONE);
    await says(page, "No solution");
    await use(page, "B adds 0 to light 1");
    await use(page, "B adds 0 to light 2");
    await says(page, "Press A ×1, B ×1");
    await page.getByText("Solve it with equations").click();
    await use(page, "The end");
    await page.getByText("gives the presses: 1 1").waitFor();
    await assertFits(page);
    await use(page, "Play it");
    await use(page, "A");
    await use(page, "B");
    await says(page, "Solved in 2 presses");
    await use(page, "Print");
    await page.getByAltText("The first page of answers").waitFor();
  }));

test("a Ricochet board is copied, and the next round starts where the robots stopped", () =>
  onSite(async ({ open }) => {
    const page = await open("#/ricochet?puzzle=6x6-a1a6-Rc6--0&edit=1", PHONE);
    /** @type {(brush: string, colour: string, ...cells: string[]) => Promise<void>} */
    const set = async (brush, colour, ...cells) => {
      for (const name of [brush, colour])
        await page.getByRole("radio", { name, exact: true }).check({ force: true });
      for (const cell of cells) await use(page, cell);
    };
    await set("Diagonal", "Green", "c1", "c1");
    await set("Target", "Green", "b6");
    await page.waitForURL(/TGb6DGc1/);
    await assertFits(page);
    await use(page, "Play it");
    await use(page, "right");
    await says(page, "Solved in 1 move");
    await use(page, "Next round from here");
    await use(page, "b6");
    await says(page, "Stop the green robot");
    assert.match(page.url(), /6x6-c6a6-Gb6/);
  }));
