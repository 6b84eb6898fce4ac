/** The server's review of a game, and what it means from the player's seat. */

/** @import { Card } from "../game/cards.js" */

/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */
/**
 * @typedef {object} ReviewedMove
 * @property {number} seat
 * @property {number} trick From 1.
 * @property {Card} card
 * @property {Card} best
 * @property {number} loss
 * @property {Grade | null} grade Null when the move was forced.
 * @property {boolean} exact
 * @property {Record<Card, number>} chances The mover's, from its own view.
 * @property {{ code: string, card: Card, points: number, text: string } | null} reason
 * @property {number} chance Seat 0's after the move.
 */
/** @typedef {{ trick: number, cards: Card[][], luck: number, chance: number }} Draw Trick 0 is the deal. */
/**
 * @typedef {object} Review Its result, luck and chances are seat 0's.
 * @property {{ deal: Card[], moves: Card[] }} game
 * @property {boolean} finished
 * @property {number[]} points
 * @property {number | null} result
 * @property {number} expected
 * @property {number} luck
 * @property {number | null} adjusted
 * @property {(number | null)[]} accuracy
 * @property {number[]} loss
 * @property {ReviewedMove[]} moves
 * @property {Draw[]} draws
 * @property {Draw} luckiest
 * @property {Draw} unluckiest
 */

/** The total luck, and the total given up, from which the verdict speaks of them. Both are in expected score. */
const TELLING_LUCK = 0.15;
const TELLING_LOSS = 0.15;

/**
 * @param {number} seat
 * @param {number} chance Seat 0's.
 */
export const chanceFor = (seat, chance) => (seat === 0 ? chance : 1 - chance);

/**
 * @param {number} seat
 * @param {number} luck Seat 0's.
 */
export const luckFor = (seat, luck) => (seat === 0 ? luck : -luck);

/** @param {ReviewedMove} move */
export const isSlip = ({ grade }) => grade === "inaccuracy" || grade === "mistake" || grade === "blunder";

/** @param {Review} review */
export const lastTrick = (review) => review.moves.at(-1)?.trick ?? 0;

/**
 * @param {Review} review
 * @param {number} seat
 */
export function extremeDraws({ luckiest, unluckiest }, seat) {
  return seat === 0 ? { luckiest, unluckiest } : { luckiest: unluckiest, unluckiest: luckiest };
}

/**
 * Was it me, or the cards?
 * @param {Review} review
 * @param {number} seat
 */
export function verdictOf(review, seat) {
  if (review.result === null) return "unfinished";
  const luck = luckFor(seat, review.luck);
  const [lucky, unlucky] = [luck >= TELLING_LUCK, luck <= -TELLING_LUCK];
  const erred = review.moves.some((move) => move.seat === seat && isSlip(move) && move.grade !== "inaccuracy");
  const slipped = erred || review.loss[seat] >= TELLING_LOSS;
  const result = chanceFor(seat, review.result);
  if (result === 1) {
    if (lucky) return slipped ? "won_by_cards" : "won_with_cards";
    return unlucky ? "won_against_cards" : "won_even";
  }
  if (result === 0) {
    if (unlucky) return slipped ? "lost_by_both" : "lost_by_cards";
    return slipped ? "lost_by_play" : "lost_even";
  }
  if (lucky) return "drew_lucky";
  return unlucky ? "drew_unlucky" : "drew_even";
}
