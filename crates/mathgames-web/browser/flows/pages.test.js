// What every page promises alike.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertFits, onSite } from "../harness.js";

const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;

test("every page opens at 360 px in both languages, explains itself and names its controls", () =>
  onSite(async ({ url, open }) => {
    for (const locale of ["en", "ja"]) {
      const page = await open("", { ...PHONE, locale });
      /** @type {string[]} */
      const strays = [];
      page.on(
        "request",
        (request) =>
          request.url().includes(new URL(url).origin) ||
          request.url().startsWith("data:") ||
          strays.push(request.url()),
      );
      page.on("response", (answer) => answer.status() >= 400 && strays.push(answer.url()));
      await page.locator(".tile").first().waitFor();
      await assertFits(page);
      const links = await page
        .locator(".tile")
        .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute("href")));
      assert.equal(links.length, 26);
      for (const link of links) {
        await page.goto("about:blank");
        await page.goto(`${url}${link}`);
        await page.locator("main > .how + *").waitFor();
        await page.waitForLoadState("networkidle");
        await assertFits(page);
        const help = String(await page.locator(".how ul").textContent());
        assert.ok(help.length > 40 && (locale === "en" || JAPANESE.test(help)), `${link}: ${help}`);
        assert.deepEqual(
          await page.locator('.notice[data-tone="bad"]:not(:empty)').allTextContents(),
          [],
          `${link}`,
        );
        const nameless =
          /^\s*- (button|textbox|combobox|checkbox|radio|slider|spinbutton)(?! ").*/gm;
        assert.deepEqual(
          (await page.locator("main").ariaSnapshot()).match(nameless),
          null,
          `${link}`,
        );
      }
      assert.deepEqual(strays, []);
    }
  }));

test("the language and the theme are switched, and remembered", () =>
  onSite(async ({ open }) => {
    const page = await open("#/judge");
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await page.getByRole("button", { name: "日本語" }).click();
    const light = await paper();
    await page.getByRole("button", { name: "ダークテーマ" }).click();
    await page.reload();
    await page.getByRole("heading", { name: "素数大富豪の判定" }).waitFor();
    assert.notEqual(await paper(), light);
  }));

test("the Japanese page words its refusals in Japanese", () =>
  onSite(async ({ open }) => {
    for (const hash of [
      "#/schedule?players=999",
      "#/lights-out?board=%3F",
      "#/ricochet?puzzle=%3F",
      "#/quadruplet?room=222222222222",
      "#/sasuge?course={}",
    ]) {
      const page = await open(hash, { ...PHONE, locale: "ja" });
      const words = await page.locator('.notice[data-tone="bad"]:not(:empty)').textContent();
      assert.match(String(words), JAPANESE, hash);
      assert.doesNotMatch(String(words), /[a-z]/i, hash);
    }
  }));
