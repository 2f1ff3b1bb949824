// A real server and a real browser, for the flows and the screenshots.
//
// MATHGAMES names the binary that serves, and CHROMIUM the browser, if they are not the debug build
// and the one on the PATH. DOOR says what the pages come from: `serve`, a plain host of the `site` in
// the folder SITE, or that site `offline` after one visit. BROWSER=firefox drives Firefox, and
// PATIENCE is how many milliseconds a step may take.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";
import { equip } from "./firefox.js";
import { host } from "./host.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

export const BINARY =
  process.env.MATHGAMES ??
  fileURLToPath(new URL("../../../target/debug/mathgames", import.meta.url));
export const DOOR = process.env.DOOR ?? "serve";
/** The options of a test that has several devices at one table. */
export const SERVED = { skip: DOOR !== "serve" && "it needs the server" };
const IS_FIREFOX = process.env.BROWSER === "firefox";
export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: !IS_FIREFOX,
};
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/**
 * @param {string[]} options
 * @returns {Promise<{ url: string, kill: () => Promise<unknown> }>}
 */
export async function serve(options = ["--port", "0"]) {
  const server = spawn(BINARY, ["serve", "--json", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  for await (const line of createInterface(server.stdout)) {
    return { url: JSON.parse(line).url, kill: () => (server.kill("SIGKILL"), ended) };
  }
  throw new Error("the server did not start");
}

/** @returns {Promise<Browser>} */
export function launch() {
  if (IS_FIREFOX) {
    const found = execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" });
    return firefox.launch({ channel: "moz-firefox", executablePath: found.trim() });
  }
  // The shell is Chromium without its windows, and starts a page in a fraction of the time.
  const search = "command -v chromium-headless-shell || command -v chromium";
  const executablePath = process.env.CHROMIUM ?? execSync(search, { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * @typedef {object} Site
 * @property {string} url
 * @property {(hash: string, device?: BrowserContextOptions) => Promise<Page>} open Opens a page on a device of its own.
 * @property {(meanwhile: () => Promise<unknown>) => Promise<void>} restart Kills the server, and starts it on the same port.
 */

/**
 * Runs a flow on a fresh server. It fails if any page throws or breaks its content policy.
 * @param {(site: Site) => Promise<void>} flow
 * @param {string[]} [options] The server's.
 * @returns {Promise<void>}
 */
export async function onSite(flow, options = ["--port", "0"]) {
  const files = DOOR === "serve" ? undefined : await host();
  let server = files ?? (await serve(options));
  const { url } = server;
  /** @type {string[]} */
  const faults = [];
  try {
    const browser = await launch();
    /** @type {Site["open"]} */
    const open = async (hash, device = DESKTOP) => {
      const page = await (await browser.newContext({ locale: "en-GB", ...device })).newPage();
      if (IS_FIREFOX) await equip(page);
      page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
      page.on("pageerror", (error) => faults.push(String(error.stack)));
      page.on(
        "console",
        (line) => line.text().includes("Content Security") && faults.push(line.text()),
      );
      if (files && DOOR === "offline") {
        files.isUp = true;
        await page.goto(url);
        await page.getByText(/^✓ (Ready|オフライン)/).waitFor();
        await page.goto("about:blank");
        files.isUp = false;
      }
      await page.goto(`${url}${hash}`);
      return page;
    };
    /** @type {Site["restart"]} */
    const restart = async (meanwhile) => {
      await server.kill();
      await meanwhile();
      server = await serve(options.with(options.indexOf("--port") + 1, new URL(server.url).port));
    };
    await flow({ url, open, restart }).finally(() => browser.close());
  } finally {
    await server.kill();
    assert.deepEqual(faults, []);
  }
}

/**
 * Fails if a page is wider than its window.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function assertFits(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= (page.viewportSize()?.width ?? 0), `${page.url()} is ${width} px wide`);
}

/**
 * What a route answers through the page's own door.
 * @param {Page} page
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export function ask(page, path, body) {
  return page.evaluate(
    async ({ path, body }) => {
      const app = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
      const { request } = await import(new URL("lib/api.js", app.src).href);
      return JSON.parse(await (await request(path, body)).text());
    },
    { path, body },
  );
}

/** @type {WeakMap<Page, { x: number, y: number, at: number }>} */
const lastTaps = new WeakMap();

/**
 * Comes before a tap that makes a move, and waits until the page cannot take it for a double tap.
 * @param {Page} page
 * @param {{ x: number, y: number } | null} point
 * @returns {Promise<void>}
 */
export async function unhurried(page, point) {
  const [last, { x, y }] = [lastTaps.get(page), point ?? { x: 0, y: 0 }];
  if (last && Math.hypot(x - last.x, y - last.y) < 40 && Date.now() - last.at < 3000)
    await page.waitForTimeout(460);
  lastTaps.set(page, { x, y, at: Date.now() });
}

/**
 * Presses the button of exactly this name.
 * @type {(page: import("playwright-core").Page, name: string | RegExp) => Promise<void>}
 */
export const use = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * Waits for some text anywhere on the page.
 * @type {(page: Page, text: string | RegExp) => Promise<void>}
 */
export const shows = (page, text) => page.getByText(text).first().waitFor();

/**
 * Waits for some text in a puzzle's notice.
 * @type {(page: Page, text: string | RegExp) => Promise<void>}
 */
export const says = (page, text) => page.locator(".desk .notice").getByText(text).waitFor();
