/** Which puzzle comes next. */

import { seatsOf } from "../game/rules.js";

/** @import { Puzzle } from "./data.js" */
/** @import { Progress } from "./progress.js" */

const DAY_MS = 86_400_000;
/** A miss costs twice what a solution gains, so the level settles where two puzzles in three are solved. */
const [STEP_UP, STEP_DOWN] = [0.06, 0.12];
/** The next puzzle is drawn from this share of them, those nearest the level. */
const NEAREST = 1 / 6;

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
 * Those that meet the wishes, from the most important. A wish that nothing meets is dropped.
 * @param {Puzzle[]} puzzles
 * @param {((one: Puzzle) => boolean)[]} wishes
 */
const meeting = (puzzles, ...wishes) =>
  wishes.reduce((some, wish) => (some.some(wish) ? some.filter(wish) : some), puzzles);

/**
 * A new puzzle near the player's level. Where there is a choice, a miss brings the same theme, and a solution another.
 * @param {Puzzle[]} puzzles
 * @param {Progress} progress
 */
export function nextPuzzle(puzzles, { level, seats, theme, seen, puzzle, picked }) {
  const open = meeting(
    puzzles,
    (one) => !theme || one.theme === theme,
    (one) => seatsOf(one) === seats,
    (one) => one.id !== puzzle,
    (one) => !seen.includes(one.id),
  );
  const difficulties = puzzles.map(({ difficulty }) => difficulty).sort((one, other) => one - other);
  const wanted = difficulties[Math.round(level * (puzzles.length - 1))];
  const distance = (/** @type {Puzzle} */ { difficulty }) => Math.abs(difficulty - wanted);
  const bar = open.map(distance).sort((one, other) => one - other)[Math.floor(NEAREST * open.length)];
  const last = picked ? puzzles.find(({ id }) => id === puzzle) : undefined;
  const fitting = meeting(
    open,
    (one) => distance(one) <= bar,
    (one) => !last || (one.theme === last.theme) === (picked !== last.answer),
  );
  return fitting[Math.floor(Math.random() * fitting.length)];
}
