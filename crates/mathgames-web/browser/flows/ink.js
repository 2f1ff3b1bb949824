// Pictures on a round card nest, so the middle of one may belong to another.

import { unhurried } from "../harness.js";

/**
 * Taps the picture's ink that is nearest to its middle.
 * @param {import("playwright-core").Locator} card
 * @param {string} symbol
 */
export async function tapInk(card, symbol) {
  const spot = card.locator(`[data-symbol="${symbol}"]`);
  const position = await spot.evaluate((spot) => {
    const image = /** @type {HTMLImageElement} */ (spot.querySelector("img"));
    const { offsetLeft, offsetTop, offsetWidth: side } = /** @type {HTMLElement} */ (spot);
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen?.translate(side / 2, side / 2);
    pen?.rotate((parseFloat(getComputedStyle(image).rotate) * Math.PI) / 180);
    pen?.drawImage(image, -side / 2, -side / 2, side, side);
    const channels = pen?.getImageData(0, 0, side, side).data ?? [];
    const ink = [...Array(side * side).keys()].filter((pixel) => channels[4 * pixel + 3] === 255);
    const points = ink.map((pixel) => [pixel % side, Math.floor(pixel / side)]);
    const away = (/** @type {number[]} */ [x, y]) => Math.hypot(x - side / 2, y - side / 2);
    const [[x, y]] = points.sort((a, b) => away(a) - away(b));
    return { x: offsetLeft + x, y: offsetTop + y };
  });
  const { x = 0, y = 0 } = (await card.boundingBox()) ?? {};
  await unhurried(card.page(), { x: x + position.x, y: y + position.y });
  await card.tap({ position });
}
