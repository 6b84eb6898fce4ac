/** How far the player has come with the lessons and the puzzles. It lives in the tab's history entry. */

import { oneOf, slot, whole } from "../state/entry.js";
import { LESSONS, STEPS } from "./lessons.js";

/** @import { Card } from "../game/cards.js" */

/**
 * @typedef {object} Progress
 * @property {number} step Of the course, the one on the table.
 * @property {string[]} lessons Those finished.
 * @property {number} level From 0 to 1: the share of the puzzles that are easier than those now set.
 * @property {number | null} seats Of the puzzles asked for, if the player has chosen.
 * @property {string} theme The one asked for, or "" for any.
 * @property {string[]} seen The puzzles that were answered.
 * @property {number} solved How many of them at the first try.
 * @property {string | null} puzzle The one on the table.
 * @property {Card | null} picked The player's answer to it.
 */

/** @type {Progress} */
const START = {
  step: 0,
  lessons: [],
  level: 0.15,
  seats: null,
  theme: "",
  seen: [],
  solved: 0,
  puzzle: null,
  picked: null,
};

/**
 * @param {Progress} saved
 * @returns {Progress}
 */
const read = (saved) => ({
  step: whole(saved.step, 0, STEPS.length - 1),
  lessons: saved.lessons.filter((lesson) => LESSONS.includes(lesson)),
  level: whole(Math.round(100 * saved.level), 0, 100) / 100,
  seats: oneOf(saved.seats, [null, 2, 4]),
  theme: String(saved.theme),
  seen: saved.seen.map(String),
  solved: whole(saved.solved, 0, saved.seen.length),
  puzzle: saved.puzzle && String(saved.puzzle),
  picked: saved.picked && String(saved.picked),
});

const kept = slot("coach", 1);
let current = START;

/** Takes up what the entry holds, if anything. Throws a DamagedEntry. */
export function restore() {
  current = kept.load(read) ?? START;
}

export const progress = () => current;

/** @param {Partial<Progress>} changes */
export function keep(changes) {
  current = { ...current, ...changes };
  kept.save(current);
}
