// Has the server prepare a deck's photos.

import { post, request } from "../../lib/api.js";
import { lighten, painted, tellsTales } from "./photos.js";

/** @import { PictureLimits as Limits } from "../../api.js" */
/** @import { Page } from "../../lib/page.js" */

/** @typedef {{ id: string, bytes: number }} Prepared */

/** How many photos are prepared at once. */
const LANES = 3;

/**
 * @param {Page} page
 * @param {string} name
 * @param {Blob} file
 * @returns {Promise<Prepared>}
 */
export function upload(page, name, file) {
  return post(`dobble/pictures?${new URLSearchParams({ name })}`, file, page);
}

/**
 * @param {Page} page
 * @param {File} file
 * @param {Limits} limits
 * @returns {Promise<[Prepared, Blob]>} With what is kept of the file: no more of a photo than shows.
 */
export async function prepareFile(page, file, limits) {
  let light = await lighten(file, limits);
  const isSvg = light.type.includes("svg");
  const prepared = await upload(page, file.name, light).catch(async (error) => {
    const isBeyondUs = isSvg && ["undrawable", "character"].includes(error.detail?.cause);
    if (!isBeyondUs) throw error;
    light = await painted(light).catch(() => Promise.reject(error));
    return upload(page, file.name, light);
  });
  if (light.size === file.size && (await tellsTales(light)))
    light = await request(`dobble/pictures/${prepared.id}`, undefined, page);
  return [prepared, light];
}

/**
 * Prepares a few items at once, and records each outcome in their order.
 * @template T
 * @param {Page} page
 * @param {T[]} items
 * @param {(item: T, index: number) => Promise<() => unknown>} prepare Never rejects.
 * @param {(done: number) => void} progress
 */
export async function inLanes(page, items, prepare, progress) {
  /** @type {Promise<() => unknown>[]} */
  const outcomes = [];
  for (const [index, item] of items.entries())
    outcomes.push(Promise.resolve(outcomes[index - LANES]).then(() => prepare(item, index)));
  for (const [index, outcome] of outcomes.entries()) {
    const record = await outcome;
    page.signal.throwIfAborted();
    await record();
    progress(index + 1);
  }
}
