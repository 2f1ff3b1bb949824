// What the server tells of a run, and what each kind of stage gives to it.

/** @import { SasugeSplit as Split } from "../../api.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Table } from "../../lib/room/table.js" */

/** @typedef {{ kind: string, seconds?: number, hesitation?: number }} Entry A stage's rules. */
/** @typedef {{ name: string, seconds: number, stages: Entry[] }} Course */
/** @typedef {{ course: Course, stage?: number }} Rules */

/**
 * @typedef {object} View
 * @property {string} course
 * @property {number} best_key
 * @property {number} limit
 * @property {Split[]} splits
 * @property {number} current
 * @property {number} since
 * @property {number} until
 * @property {number | null} act_by
 * @property {Record<string, never>} table The stage in play, under its kind.
 * @property {{ finished?: number, timed_out?: number } | null} ending
 */

/** @typedef {{ cleared?: Split } & Record<string, never>} Event A stage's own is under its kind. */
/** @typedef {Table<Rules, View, Event>} Run */

/**
 * @typedef {object} Context
 * @property {Run} table
 * @property {Entry} rules
 * @property {AbortSignal} signal Aborts when the stage is over.
 * @property {(action: string) => void} answer Answers the card that is showing, once.
 * @property {string} draft What the stage kept before a reload, if anything.
 * @property {(text: string) => void} keepDraft Keeps work that the server has not been told of.
 */

/**
 * A stage on the screen.
 * @template V, E
 * @typedef {object} Stage
 * @property {Child} content
 * @property {string} how How it is played, in a line or two.
 * @property {string} keys
 * @property {(view: V, news: E[]) => void} draw
 * @property {(view: V) => [done: number, all: number]} [progress]
 * @property {boolean} [isPlanned] Whether a move may be made before the last has been answered.
 * @property {() => void} [tick]
 */

/**
 * What the module of a kind of stage exports.
 * @typedef {object} Kind
 * @property {(context: Context, view: never) => Stage<never, never>} open
 * @property {(event: never) => string | undefined} [mistake] Words for an event, if it is one.
 * @property {(refusal: never) => string | undefined} [refusal]
 */

export {};
