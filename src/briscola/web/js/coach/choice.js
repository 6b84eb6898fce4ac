/** Which puzzle comes next. */

import { seatsOf } from "../game/rules.js";

/** @import { Puzzle } from "./data.js" */
/** @import { Progress } from "./progress.js" */

const DAY_MS = 86_400_000;
/** A miss costs twice what a solution gains, so the level settles where two puzzles in three are solved. */
const [STEP_UP, STEP_DOWN] = [0.06, 0.12];
/** The next puzzle is drawn from so many that are nearest the level. */
const NEAREST = 12;

/**
 * The same for everyone: the day changes at midnight UTC.
 * @param {Puzzle[]} puzzles
 * @param {number} now
 */
export function ofTheDay(puzzles, now = Date.now()) {
  const forTwo = puzzles.filter((puzzle) => seatsOf(puzzle) === 2);
  return forTwo[Math.floor(now / DAY_MS) % forTwo.length];
}

/**
 * @param {number} level
 * @param {boolean} solved
 */
export const levelAfter = (level, solved) => Math.max(0, Math.min(1, level + (solved ? STEP_UP : -STEP_DOWN)));

/**
 * The share of the puzzles that are easier than this one.
 * @param {Puzzle[]} puzzles
 * @param {Puzzle} puzzle
 */
export const levelOf = (puzzles, { difficulty }) =>
  puzzles.filter((other) => other.difficulty < difficulty).length / puzzles.length;

/**
 * A new puzzle near the player's level. After a miss it has the same theme, and after a solution another.
 * @param {Puzzle[]} puzzles
 * @param {Progress} progress
 */
export function nextPuzzle(puzzles, { level, seats, theme, seen, puzzle, picked }) {
  const last = picked ? puzzles.find(({ id }) => id === puzzle) : undefined;
  /** @type {((one: Puzzle) => boolean)[]} From the most important. One that nothing meets is dropped. */
  const wishes = [
    (one) => !theme || one.theme === theme,
    (one) => seatsOf(one) === seats,
    (one) => one.id !== puzzle,
    (one) => !seen.includes(one.id),
    (one) => !last || (one.theme === last.theme) === (picked !== last.answer),
  ];
  const open = wishes.reduce((some, wish) => (some.some(wish) ? some.filter(wish) : some), puzzles);
  const difficulties = puzzles.map(({ difficulty }) => difficulty).sort((one, other) => one - other);
  const wanted = difficulties[Math.round(level * (puzzles.length - 1))];
  const distance = (/** @type {Puzzle} */ { difficulty }) => Math.abs(difficulty - wanted);
  const bar = open.map(distance).sort((one, other) => one - other)[Math.min(NEAREST, open.length) - 1];
  const nearest = open.filter((one) => distance(one) <= bar);
  return nearest[Math.floor(Math.random() * nearest.length)];
}
