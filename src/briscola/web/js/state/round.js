/** One game at the table: its position, where it came from, and whether its result may be sent. */

import { replay, scoreOf, settle, start } from "../game/rules.js";

/** @import { Card } from "../game/cards.js" */
/** @import { SavedGame } from "../game/check.js" */
/** @import { Position } from "../game/rules.js" */
/** @import { Result } from "../net/api.js" */
/** @import { ReviewedMove } from "./review.js" */

/**
 * @typedef {object} Round
 * @property {Position} position
 * @property {number} seat The player's. Seat 0 leads the first trick.
 * @property {"fresh" | "deal" | "opened" | "retry"} origin
 * @property {number} inherited How many moves had been played when it came to the table.
 * @property {"level" | "hint" | "known" | "retry" | null} unrated Why it sends no result, if it doesn't.
 * @property {boolean} peeked Whether Show hand was on at any time.
 * @property {ReviewedMove | null} mistake The move being tried again.
 */

/**
 * @param {SavedGame} game
 * @param {Round["origin"]} origin
 * @param {ReviewedMove | null} mistake
 * @returns {Round}
 */
export function newRound({ deal, moves, seat }, origin, mistake = null) {
  const position = moves.length > 0 ? replay(deal, moves) : start(deal);
  const unrated = /** @type {const} */ ({ fresh: null, deal: "known", opened: "known", retry: "retry" })[origin];
  return { position, seat, origin, inherited: moves.length, unrated, peeked: false, mistake };
}

/**
 * @param {Round} round
 * @returns {SavedGame}
 */
export const savedGame = ({ position, seat }) => ({ deal: position.deal, moves: position.moves, seat });

/**
 * Whether the game counts in the match and in the tab's tally.
 * @param {Round} round
 */
export const counts = ({ origin }) => origin === "fresh" || origin === "deal";

/**
 * The five fields that a finished game sends.
 * @param {Round} round
 * @param {number} tab
 * @returns {Result}
 */
export function resultOf({ position, seat, peeked }, tab) {
  const end = settle(position);
  return {
    player_points: scoreOf(end, seat),
    ai_points: scoreOf(end, 1 - seat),
    first_leader: seat === 0 ? "player" : "ai",
    show_hand: peeked,
    tab,
  };
}

/**
 * How a second try at a move compares with the first.
 * @param {ReviewedMove} mistake
 * @param {Card} card
 */
export function judgeRetry({ card: first, best, chances }, card) {
  if (card === first) return "same";
  if (chances[card] >= chances[best]) return "best";
  return chances[card] > chances[first] ? "better" : "no_better";
}
