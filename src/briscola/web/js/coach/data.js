/** The files that `briscola derive` writes. Each is fetched when it is first needed. */

import { fetchText } from "../view/parts.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Rules } from "../game/rules.js" */

/** @typedef {{ mean: number, interval: number[] }} Estimate */
/** @typedef {{ turn: string, when: string[], end: string, kind: string, effect: string, worth: Estimate }} Rule */
/** @typedef {{ exchange: { worth: Estimate } | null, rules: Rule[], scores: Record<string, Estimate> }} Chart */
/** @typedef {{ rules: Rules, briscola: Card, moves: string, hand: string, partner?: string }} SetHand The mover's view. */
/**
 * @typedef {object} Solution
 * @property {string} id
 * @property {string} theme
 * @property {number} difficulty
 * @property {Card} answer
 * @property {Card} tempting The wrong card that is chosen most.
 * @property {Record<Card, number>} chances
 * @property {Record<Card, { code: string, card: Card, points: number, odds: number | null }>} reasons Why the answer is
 *   better than each other card.
 */
/** @typedef {SetHand & Solution} Puzzle */

/** @type {Map<string, any>} */
const files = new Map();

/**
 * Rejects with a RequestError.
 * @param {"charts" | "puzzles"} name
 */
async function read(name) {
  if (!files.has(name)) files.set(name, JSON.parse(await fetchText(`/data/${name}.json`))[name]);
  return files.get(name);
}

/** @returns {Promise<Record<Rules, Chart>>} */
export const fetchCharts = () => read("charts");

/** @returns {Promise<Puzzle[]>} */
export const fetchPuzzles = () => read("puzzles");
