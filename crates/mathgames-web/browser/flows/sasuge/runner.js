// A player of SASUGE: by touch on a phone, and by keys and mouse on a desktop.

import assert from "node:assert/strict";
import { ask, unhurried } from "../../harness.js";
import { tapInk } from "../ink.js";
import { call, cover, object, romaji, words } from "./solvers.js";

/**
 * @import {
 *   BasketView as Basket, GhostView as Ghost, RobotsView as Robots, SpotView as Spot,
 *   TilingView as Tiling
 * } from "../../../page/api.js"
 */
/** @import { CDPSession, Locator, Page } from "playwright-core" */
/** @import { View as Salad } from "../../../page/pages/sasuge/salad.js" */
/** @import { View } from "../../../page/pages/sasuge/types.js" */

/** @typedef {{ x: number, y: number }} Point */

export class Runner {
  #version = -1;

  /**
   * @param {Page} page
   * @param {CDPSession} device For what Playwright lacks: a moving finger, and an IME.
   * @param {boolean} isTouch
   */
  constructor(page, device, isTouch) {
    this.page = page;
    this.device = device;
    this.isTouch = isTouch;
  }

  /**
   * The run, once the page shows a change since the last look.
   * @returns {Promise<View>}
   */
  async look() {
    const root = this.page.locator(`.sasuge[data-version]:not([data-version="${this.#version}"])`);
    this.#version = Number(await root.getAttribute("data-version"));
    const { hash } = new URL(this.page.url());
    const room = new URLSearchParams(hash.split("?")[1]).get("room");
    return (await ask(this.page, `rooms/${room}`)).view;
  }

  /** Fails if a part of the stage is outside the window. */
  async assertFits() {
    const strays = await this.page
      .locator(".playing :is(.button, .answer, .spot-card, .place, .news)")
      .evaluateAll((parts) =>
        parts.flatMap((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          return isInside ? [] : part.className;
        }),
      );
    assert.deepEqual(strays, []);
  }

  /**
   * Clears the stage in play, which must fit the window.
   * @param {View} view
   * @returns {Promise<View>}
   */
  async clear(view) {
    const { current } = view;
    await this.assertFits();
    while (view.current === current && !view.ending) {
      await this.move(view);
      view = await this.look();
    }
    return view;
  }

  /**
   * Makes one right move.
   * @param {View} view
   */
  move({ table }) {
    if ("spot_it" in table) return this.#spot(table.spot_it);
    if ("word_basket" in table) return this.#word(table.word_basket);
    if ("tiling" in table) return this.#piece(table.tiling);
    if ("ghost_blitz" in table) return this.#grab(table.ghost_blitz);
    if ("cockroach_salad" in table) return this.#call(table.cockroach_salad);
    return this.#robots(table.ricochet);
  }

  /**
   * Taps a button, or presses its key.
   * @param {Locator | string} button
   * @param {string} key
   */
  async #use(button, key) {
    if (!this.isTouch) return this.page.keyboard.press(key);
    const found =
      typeof button === "string"
        ? this.page.getByRole("button", { name: button, exact: true })
        : button;
    await unhurried(this.page, await found.boundingBox());
    return found.tap();
  }

  /** @param {Spot} view */
  async #spot({ centre, top }) {
    const cards = [centre, top].map((card) =>
      this.page.locator(`[data-card="${card.toSorted()}"]`),
    );
    await cards[0].waitFor();
    await cards[1].waitFor();
    const [shared] = top.filter((symbol) => centre.includes(symbol));
    if (this.isTouch) return this.settle().then(() => tapInk(cards[1], shared));
    if (!(await this.page.locator(".numbered").count())) await this.page.keyboard.press("1");
    return this.page.keyboard.press(await cards[1].locator(`[value="${shared}"]`).innerText());
  }

  /** @param {Basket} view */
  async #word(view) {
    const field = this.page.getByLabel("Your word");
    await field.focus();
    if (view.may_reach) return this.#use("Call reach!", "Space");
    const [[card, word]] = words(view);
    const place = view.hand.findIndex((shown) => shown.card === card);
    if (this.isTouch) await this.page.locator(".hand button").nth(place).tap();
    else await field.pressSequentially(`${card} `);
    if (view.language === "japanese" && view.hand.length % 2) {
      await this.device.send("Input.imeSetComposition", {
        text: word,
        selectionStart: 0,
        selectionEnd: 0,
      });
      await this.device.send("Input.insertText", { text: word });
    } else await this.page.keyboard.type(romaji(word) ?? "");
    await this.page.locator("output").getByText(word, { exact: true }).waitFor();
    return this.#use("Play", "Enter");
  }

  /** @param {Tiling} view */
  async #piece({ cards: [, card], grid }) {
    const piece = card.placed.length;
    const { way, cells } = cover(card)?.[piece] ?? assert.fail("the card has no cover");
    if (!piece) await this.#use("Card 2", "2");
    const slot = this.page.locator(`.slot[data-piece="${piece}"]`);
    const shape = this.page.locator(`.piece[data-piece="${piece}"]`);
    await this.settle();
    const start = await middle(slot);
    const tap = () => this.page.touchscreen.tap(start.x, start.y);
    if (piece) await (this.isTouch ? tap() : this.page.keyboard.press(card.pieces[piece].letter));
    for (let turns = 0; (await shape.getAttribute("data-way")) !== String(way); turns += 1) {
      assert.ok(turns < 13, "the piece never came round");
      if (turns === 6) await this.#use("Flip", "v");
      else await (this.isTouch ? tap() : this.page.keyboard.press("x"));
    }
    if (!this.isTouch && grid === "hexagons") return this.#steer(cells);
    await this.settle();
    const centres = await this.page.locator(".cell").evaluateAll((all) =>
      all.map((cell) => {
        const corners = [.../** @type {SVGPolygonElement} */ (cell).points];
        const along = (/** @type {"x" | "y"} */ axis) =>
          corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
        return { x: along("x"), y: along("y") };
      }),
    );
    const origin = (await this.page.locator(".place").boundingBox()) ?? assert.fail();
    const along = (/** @type {"x" | "y"} */ axis) =>
      origin[axis] + cells.reduce((sum, cell) => sum + centres[cell - 1][axis], 0) / cells.length;
    const grip = await shape.evaluate((piece) => {
      const { e, f } = /** @type {SVGGElement} */ (piece).getScreenCTM() ?? new DOMMatrix();
      return { x: e, y: f };
    });
    // A little off, so that the piece has to snap.
    return this.drag(grip, { x: along("x") + 7, y: along("y") - 6 });
  }

  /** Ends every glide. */
  settle() {
    return this.page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      document.getAnimations().forEach((animation) => animation.finish());
    });
  }

  /** @param {number[]} cells */
  async #steer(cells) {
    const status = this.page.locator(".stage [role=status]");
    for (
      let steps = 0;
      !(await status.textContent())?.endsWith(`on ${cells.join(", ")}`);
      steps += 1
    ) {
      assert.ok(steps < 40, "the arrow keys never reached the place");
      await this.page.keyboard.press("ArrowRight");
    }
    return this.page.keyboard.press("Enter");
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  async drag(from, to) {
    const { mouse } = this.page;
    if (!this.isTouch) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      return mouse.up();
    }
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    await this.device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const point of [halfway, to]) {
      await this.device.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [point],
      });
    }
    await this.device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** @param {Ghost} view */
  #grab(view) {
    const { index, isSaid } = object(view);
    const button = this.page.locator(isSaid ? ".answer.say" : ".answer.grab").nth(index);
    return this.#use(button, (isSaid ? "qwert" : "12345")[index]);
  }

  /** @param {Salad} view */
  #call(view) {
    const name = call(view);
    return this.#use(name, name === "cockroach" ? "Space" : name[0]);
  }

  /** @param {Robots} view */
  async #robots({ puzzle }) {
    const { moves } = await ask(this.page, "ricochet/solution", { puzzle });
    for (const [robot, direction] of moves) {
      const way = ["Up", "Right", "Down", "Left"]["NESW".indexOf(direction)];
      await this.#use(["Red", "Green", "Blue", "Yellow"][robot], "rgby"[robot]);
      await this.#use(way.toLowerCase(), `Arrow${way}`);
    }
    return this.#use(`Submit ${moves.length} moves`, "Enter");
  }
}

/**
 * @param {Locator} element
 * @returns {Promise<Point>}
 */
export async function middle(element) {
  const { x, y, width, height } = (await element.boundingBox()) ?? assert.fail("it is not shown");
  return { x: x + width / 2, y: y + height / 2 };
}
