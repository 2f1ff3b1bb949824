// Vocabulary decks and worksheets, as a teacher makes them.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, assertFits, onSite, use } from "../harness.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "../harness.js" */

/** @type {(name: string, text: string, mimeType?: string) => { name: string, mimeType: string, buffer: Buffer }} */
const file = (name, text, mimeType = "image/svg+xml") => ({
  name,
  mimeType,
  buffer: Buffer.from(text),
});
/** @type {(name: string, hue: number) => ReturnType<typeof file>} */
const ball = (name, hue) =>
  file(
    name,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="hsl(${hue}deg 100% 40%)"/></svg>`,
  );

/**
 * What each card shows, once the deck is drawn.
 * @param {Page} page
 * @param {string} headline
 */
async function cards(page, headline) {
  await page.getByRole("heading", { name: headline, exact: true }).waitFor();
  await page.waitForFunction(() => !document.querySelector('.deck-card:not([aria-busy="false"])'));
  const labels = await page
    .locator(".deck-card")
    .evaluateAll((all) => all.map((card) => String(card.ariaLabel)));
  return labels.map((label) => label.split(": ")[1].split(", "));
}

/** @type {(page: Page, words: string) => Promise<void>} */
async function addWords(page, words) {
  await page.locator(".deck-words textarea").fill(words);
  await use(page, "Add");
}

/** @param {Page} page */
async function pdfPages(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    use(page, "Download the PDF"),
  ]);
  return (await readFile(await download.path(), "latin1")).match(/\/Type\s*\/Page\b/g)?.length;
}

/** @type {Record<string, (site: Site) => Promise<void>>} */
const flows = {
  async "captions are typed or listed, in any script, and outlast a reload"({ open }) {
    const page = await open("#/deck", PHONE);
    await page
      .locator(".deck-drop input")
      .setInputFiles([0, 120, 240].map((hue) => ball(`IMG_${hue}.svg`, hue)));
    await page.getByLabel("Caption of IMG_0.svg").fill("빨강");
    await page.keyboard.press("Enter");
    const list = file(
      "captions.csv",
      "File;Caption\nimg_120;أخضر\nIMG_240.svg;蓝色\nIMG_9.svg;x",
      "text/csv",
    );
    await page.locator(".deck-extras .text-file input").setInputFiles(list);
    await page.getByText("IMG_9.svg is not among the photos").waitFor();
    await page.getByLabel(/^Reshuffle.*蓝色/).waitFor();
    const made = await cards(page, "3 pictures make 3 cards");
    assert.deepEqual(made.flat().sort(), [
      "IMG_0.svg",
      "IMG_120.svg",
      "IMG_240.svg",
      "أخضر",
      "蓝色",
      "빨강",
    ]);
    await page.getByLabel("Oblong").check();
    await page.getByText("9 cards to a sheet").waitFor();
    await assertFits(page);
    await page.reload();
    assert.deepEqual(await cards(page, "3 pictures make 3 cards"), made);
    assert.equal(await pdfPages(page), 1);
  },

  async "a font file sets the words that it has"({ open }) {
    const page = await open("#/deck");
    await addWords(page, "قطة, كلب, cat");
    await cards(page, "3 words make 3 cards");
    const vectors = async () => {
      const ids = await page
        .locator(".spot")
        .evaluateAll((all) => [...new Set(all.map((it) => it.getAttribute("data-symbol")))]);
      return page.evaluate(async (ids) => {
        const app = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
        const { request } = await import(new URL("lib/api.js", app.src).href);
        const drawn = await Promise.all(
          ids.map(async (id) => (await request(`dobble/pictures/${id}`)).text()),
        );
        return drawn.filter((svg) => !svg.includes("<image")).length;
      }, ids);
    };
    assert.deepEqual(await vectors(), 1);
    await page
      .locator(".deck-extras > input")
      .setInputFiles("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    await page.getByRole("button", { name: "Stop using DejaVuSans.ttf" }).waitFor();
    await page.reload();
    await cards(page, "3 words make 3 cards");
    assert.deepEqual(await vectors(), 3);
  },

  async "the user chooses what is left out, and filling delivers"({ open }) {
    const page = await open("#/deck");
    await addWords(page, "Apple, Dolphin, Essen, essen, e, f, g, h");
    await cards(page, "8 words make 7 cards");
    await use(page, "Leave out: Apple");
    await page.getByRole("button", { name: "Remove Apple (not used)" }).waitFor();
    assert.ok((await cards(page, "8 words make 7 cards")).flat().includes("h"));
    await use(page, "Add 5 built-in");
    const names = (await cards(page, "13 pictures make 13 cards")).flat();
    assert.ok(names.includes("Apple") && !names.includes("apple") && !names.includes("dolphin"));
  },

  async "a double click removes one, which comes back; a copy may stay"({ open }) {
    const page = await open("#/deck?builtin=7");
    await page.getByRole("button", { name: "Remove apple" }).dblclick({ delay: 100 });
    await cards(page, "6 pictures make 4 cards");
    await use(page, "Undo");
    await cards(page, "7 pictures make 7 cards");
    await page.locator(".deck-drop input").setInputFiles([ball("a.svg", 0), ball("b.svg", 0)]);
    await use(page, "Keep it anyway");
    await cards(page, "9 pictures make 7 cards");
    await page.reload();
    await cards(page, "9 pictures make 7 cards");
  },

  async "an upload outlasts a change of language and a link, and namesakes are told apart"({
    open,
  }) {
    const page = await open("#/deck");
    await cards(page, "31 pictures make 31 cards");
    await page.evaluate(() => {
      const translate = () =>
        document.querySelector('[data-key="language"]')?.closest("button")?.click();
      document
        .querySelector(".deck-drop input")
        ?.addEventListener("change", () => setTimeout(translate));
    });
    await page
      .locator(".deck-drop input")
      .setInputFiles([0, 120, 240].map((hue) => ball("image.svg", hue)));
    await page.getByRole("heading", { name: "3個の絵で3枚のカード" }).waitFor();
    await use(page, "English");
    await page.getByLabel("Backs").selectOption("image.svg (3)");
    const back = page.getByAltText("The back of a card");
    await back.waitFor();
    const middle = await back.evaluate(async (/** @type {HTMLImageElement} */ image) => {
      await image.decode();
      const pen = /** @type {CanvasRenderingContext2D} */ (
        document.createElement("canvas").getContext("2d")
      );
      pen.drawImage(image, 0, 0, 100, 100);
      return [...pen.getImageData(50, 50, 1, 1).data];
    });
    assert.deepEqual(middle, [0, 0, 204, 255]);
    await page.evaluate(() => (location.hash = "#/deck?builtin=7"));
    await cards(page, "7 pictures make 7 cards");
    await page.goBack();
    await cards(page, "3 pictures make 3 cards");
  },

  async "a saved project has nothing of a photo but what shows"({ open }) {
    const page = await open("#/deck");
    const sample = new URL("../stored/deck-project.v1.json", import.meta.url);
    const jpeg = Buffer.from(JSON.parse(await readFile(sample, "utf8")).photos[1].data, "base64");
    const place = Buffer.from(
      "\xff\xe1\x00\x20Exif\0\0MM\0*\0\0\0\x08\0\0\0\0\0\0N 35 E 139",
      "latin1",
    );
    const buffer = Buffer.concat([jpeg.subarray(0, 2), place, jpeg.subarray(2)]);
    const image = `<image width="2" height="2" href="data:image/jpeg;base64,${buffer.toString("base64")}"/>`;
    await page
      .locator(".deck-drop input")
      .setInputFiles([
        { name: "photo.jpg", mimeType: "image/jpeg", buffer },
        file(
          "half.svg",
          `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 2">${image}</svg>`,
        ),
        ball("ball.svg", 0),
      ]);
    await cards(page, "3 pictures make 3 cards");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      use(page, "Save the project"),
    ]);
    for (const { data } of JSON.parse(await readFile(await download.path(), "utf8")).photos)
      assert.ok(!["N 35", buffer.toString("base64")].some((tale) => atob(data).includes(tale)));
  },

  async "every kind of worksheet is previewed and printed"({ open }) {
    const page = await open("#/worksheets?lights=3&presses=1&count=12", PHONE);
    await page.getByText("There are only 9 different puzzles").waitFor();
    assert.equal(await pdfPages(page), 4);
    await assertFits(page);
    for (const [kind, pages] of Object.entries({ Queens: 4, Robots: 4, "Take-away": 2 })) {
      await page.getByRole("radio", { name: kind }).check();
      await page.locator('.sheet-samples[aria-busy="false"] img').nth(1).waitFor();
      assert.equal(await pdfPages(page), pages, kind);
    }
  },

  async "each puzzle's page prints its puzzle"({ open, url }) {
    const page = await open("");
    for (const puzzle of [
      "lights-out?board=102/1_1/100&colors=3",
      "queens?n=4&queens=1-2",
      "ricochet?puzzle=3x3-a1c1-Rb3--0",
    ]) {
      await page.goto(`${url}#/${puzzle}`);
      await use(page, "Print");
      await page.getByText("2 pages").waitFor();
      await page.getByLabel("With answers").uncheck();
      await page.getByText("1 page", { exact: true }).waitFor();
    }
  },
};

test("the print shop", (suite) =>
  onSite(async (site) => {
    for (const [name, flow] of Object.entries(flows)) await suite.test(name, () => flow(site));
  }));
