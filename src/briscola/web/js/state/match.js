/** Games won, drawn and lost by the player's side: in a match, or since the tab opened. */

/** @import { SavedGame } from "../game/check.js" */

/** @typedef {{ win: number, draw: number, loss: number }} Count */
/**
 * @typedef {Count & { target: number, games?: SavedGame[] }} Match `target` wins take it, and a target of 1 means
 *   single games. `games` are those that were played to the end, for the review.
 */

/** @type {Count} */
export const NO_GAMES = { win: 0, draw: 0, loss: 0 };

/** @param {Count} count */
export const gamesIn = ({ win, draw, loss }) => win + draw + loss;

/**
 * @template {Count} Counted
 * @param {Counted} count
 * @param {keyof Count} outcome
 * @returns {Counted}
 */
export const counted = (count, outcome) => ({ ...count, [outcome]: count[outcome] + 1 });

/**
 * @param {number} target
 * @returns {Match}
 */
export const newMatch = (target) => ({ ...NO_GAMES, target });

/**
 * Where a match stands. A drawn game counts for neither side.
 * @param {Match} match
 */
export function stageOf(match) {
  if (match.target === 1) return "none";
  if (match.win >= match.target) return "won";
  if (match.loss >= match.target) return "lost";
  return gamesIn(match) === 0 ? "new" : "under_way";
}

/** @param {Match} match */
export const isDecided = (match) => stageOf(match) === "won" || stageOf(match) === "lost";

/**
 * @param {Match} match
 * @param {keyof Count} outcome
 * @param {SavedGame | null} game Null if it was forfeited.
 * @returns {Match}
 */
export function afterGame(match, outcome, game) {
  return { ...counted(match, outcome), games: [...(match.games ?? []), ...(game ? [game] : [])] };
}

/**
 * Whether a match can go on to another target with its score: it can't if a side is there already.
 * @param {Match} match
 * @param {number} target
 */
export const carriesOver = (match, target) => target > Math.max(1, match.win, match.loss);

/**
 * The match after its length is changed. One that is decided stays so, and the next has the new length.
 * @param {Match} match
 * @param {number} target
 */
export function withTarget(match, target) {
  if (isDecided(match)) return match;
  return carriesOver(match, target) ? { ...match, target } : newMatch(target);
}
