// What only the static site promises: its weight, its updates, and work that stays off the page.

import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE, ask, assertFits, launch } from "../harness.js";
import { SITE, host } from "../host.js";

/** @import { BrowserContext, Page } from "playwright-core" */
/** @import { Host } from "../host.js" */

const READY = "✓ Ready to use offline.";

/**
 * @param {string} name
 * @param {(files: Host, open: (hash: string) => Promise<Page>, device: BrowserContext) => Promise<void>} flow
 */
function onHost(name, flow) {
  test(name, async (context) => {
    const [files, browser] = await Promise.all([host(), launch()]);
    context.after(() => Promise.all([files.kill(), browser.close()]));
    const device = await browser.newContext({ ...PHONE, locale: "en-GB" });
    device.setDefaultTimeout(60_000);
    const open = async (/** @type {string} */ hash) => {
      const page = await device.newPage();
      await page.goto(`${files.url}${hash}`);
      return page;
    };
    await flow(files, open, device);
  });
}

/** @type {(files: Host, ending: string) => Buffer[]} */
const sent = (files, ending) =>
  [...files.sent].filter(([name]) => name.endsWith(ending)).flatMap(([, all]) => all);

onHost("the home page needs no module, and a verdict under 2.5 MB", async (files, open, device) => {
  // This stands for the time before the rest is fetched.
  await device.addInitScript(
    () => (navigator.serviceWorker.register = () => new Promise(() => {})),
  );
  const page = await open("");
  await page.locator(".tile").first().waitFor();
  assert.equal(sent(files, ".bin").length, 0);
  await page.locator('.tile[href="#/judge"]').click();
  assert.equal((await ask(page, "prime/verdict", { play: "QK" })).verdict, "prime");
  const bytes = sent(files, "").reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`# ${bytes} bytes, gzipped, until the first verdict`);
  assert.ok(bytes <= 2.5e6 && sent(files, ".bin").length === 1);
});

onHost("the font is fetched once, for the headings and for print", async (files, open) => {
  const page = await open("");
  await page.getByText(READY).waitFor();
  await page.waitForFunction(() => [...document.fonts].some(({ status }) => status === "loaded"));
  assert.ok((await ask(page, "dobble/words", { words: ["猫"] })).words[0].id);
  assert.equal(sent(files, "font.bin").length, 1);
});

onHost("a search shows, holds up nothing, and can be cancelled", async (_, open) => {
  const page = await open("");
  const search = ask(page, "ricochet/puzzle", { moves: [30, 30], seed: "1" }).catch(String);
  const cancel = page.getByRole("button", { name: "Cancel" });
  await cancel.waitFor();
  await ask(page, "prime/verdict", { play: "QK" });
  await ask(page, "rooms", { game: "prime-daifugo", rules: {}, name: "Ann", start: true });
  await cancel.click();
  assert.match(await search, /cancelled/);
  assert.equal((await ask(page, "nqueens/solution", { n: 8 })).count, "92");
});

onHost("a game goes on in the tab that opened it last", async (_, open) => {
  const first = await open("#/quadruplet");
  await first.getByRole("button", { name: "Play against bots" }).click();
  await first.locator(".room .player").first().waitFor();
  const second = await open(new URL(first.url()).hash);
  await second.locator(".room .player").first().waitFor();
  await first.getByText("now open in another tab").waitFor();
  await first.reload();
  await second.getByText("now open in another tab").waitFor();
});

onHost("the guides are in the reader's language, and no link is dead", async (files, open) => {
  const page = await open("");
  /** @type {string[]} */
  const faults = [];
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  await page.getByText(READY).waitFor();
  assert.ok(![...files.sent.keys()].some((name) => name.startsWith("manual/")));
  await page.getByRole("link", { name: "For a class", exact: true }).click();
  await page.getByRole("heading", { name: "For a class", exact: true }).waitFor();
  await page.locator("header a").click();
  await page.getByRole("button", { name: "日本語" }).click();
  await page.getByRole("link", { name: "ゲーム会で使う", exact: true }).click();
  await page.getByRole("heading", { name: "ゲーム会で使う", exact: true }).waitFor();

  /** @type {Map<string, string[]>} */
  const anchors = new Map();
  const links = new Set([page.url()]);
  for (const link of links) {
    const [file, anchor] = link.split("#");
    if (!file.endsWith(".html")) assert.ok((await fetch(file)).ok, link);
    else if (!anchors.has(file)) {
      assert.ok((await page.goto(file))?.ok(), link);
      await assertFits(page);
      anchors.set(file, await page.$$eval("[id]", (all) => all.map(({ id }) => id)));
      const found = await page.evaluate(() => [...document.links].map(({ href }) => href));
      found
        .filter((href) => href.startsWith(new URL(file).origin))
        .forEach((href) => links.add(href));
    }
    assert.ok(!anchor || anchors.get(file)?.includes(decodeURIComponent(anchor)), link);
  }
  assert.ok(anchors.size > 30);
  // A missing picture is among these, and so is a breach of the content policy.
  assert.deepEqual(faults, []);
});

onHost(
  "an update waits for the home page, and replaces every file at once",
  async (files, open) => {
    const page = await open("#/judge");
    await page.getByText(READY).waitFor();
    const [old] = /v-\w+/.exec(await readFile(join(SITE, "index.html"), "utf8")) ?? [""];
    files.folder = await mkdtemp(join(tmpdir(), "site-"));
    await cp(SITE, files.folder, { recursive: true });
    await rename(join(files.folder, old), join(files.folder, "v-next"));
    for (const name of ["index.html", "service-worker.js", "v-next/front.txt"]) {
      const path = join(files.folder, name);
      await writeFile(path, (await readFile(path, "utf8")).replaceAll(old, "v-next"));
    }
    const version = () => page.locator("script[src]").getAttribute("src");

    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await page.goto(`${files.url}#/lights-out`);
    await page.reload();
    await page.locator("main > .how + *").waitFor();
    assert.ok((await version())?.startsWith(old));
    const update = page.getByRole("button", { name: "Update" });
    assert.equal(await update.count(), 0);

    const other = await open("#/judge");
    await page.goto(`${files.url}#/`);
    await update.click();
    await page.getByText("Close the site's other tabs first.").waitFor();
    await other.close();
    await open("manual/docs/web.html");
    await Promise.all([page.waitForEvent("load"), update.click()]);
    files.isUp = false;
    assert.ok((await version())?.startsWith("v-next"));
    assert.equal((await ask(page, "nqueens/solution", { n: 8 })).count, "92");
    await rm(files.folder, { recursive: true });
  },
);
