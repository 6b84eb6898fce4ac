/** Games won, drawn and lost by the player: in a match, or since the tab opened. */

/** @typedef {{ win: number, draw: number, loss: number }} Count */

/** @type {Count} */
export const NO_GAMES = { win: 0, draw: 0, loss: 0 };

/**
 * @param {Count} count
 * @param {keyof Count} outcome
 * @returns {Count}
 */
export const counted = (count, outcome) => ({ ...count, [outcome]: count[outcome] + 1 });

/**
 * How the match ended for the player, or null while it goes on. A drawn game counts for neither side.
 * @param {Count} match
 * @param {number} target The wins needed.
 */
export function matchOutcome(match, target) {
  if (match.win >= target) return "win";
  return match.loss >= target ? "loss" : null;
}
