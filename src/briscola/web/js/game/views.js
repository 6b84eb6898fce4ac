/** What one seat sees of a game: made from the dealer's position, or from a view that came from elsewhere. */

import { draw, drawerOf, due, follow, gather, HIDDEN, handOf, openPartnerOf, play } from "./rules.js";

/** @import { Card } from "./cards.js" */
/** @import { Position, Rules, View } from "./rules.js" */

/** @typedef {View & { rules: Rules, seat: number }} SeatView Its hand may be incomplete, or empty. */

/**
 * Hides all but a seat's own cards, its partner's once the deck is empty, and those taken by an exchange.
 * @param {Position} position
 * @param {number} seat
 * @returns {Position}
 */
export function seenFrom(position, seat) {
  const open = [seat, openPartnerOf(position, seat)];
  const hands = position.hands.map((hand, holder) =>
    hand.map((card) => (card === null || open.includes(holder) || position.taken.includes(card) ? card : HIDDEN)),
  );
  return { ...position, hands };
}

/**
 * Turns a seat's hidden cards into those of `cards` that aren't yet in sight.
 * @param {Position} position
 * @param {number} seat
 * @param {Card[]} cards
 * @returns {Position}
 */
function reveal(position, seat, cards) {
  const unseen = cards.filter((card) => !position.hands[seat].includes(card));
  const hand = position.hands[seat].map((card) => (card === HIDDEN ? (unseen.shift() ?? HIDDEN) : card));
  return { ...position, hands: position.hands.with(seat, hand) };
}

/**
 * @param {Position} position It has reached the view's last move.
 * @param {SeatView} view
 */
export function withHands(position, { seat, hand, partner }) {
  const partnersSeat = openPartnerOf(position, seat);
  const own = reveal(position, seat, hand);
  return seenFrom(partner && partnersSeat !== null ? reveal(own, partnersSeat, partner) : own, seat);
}

/** @param {SeatView} view */
export const positionOf = (view) => withHands(follow(view.rules, view.briscola, view.moves), view);

/**
 * The position one visible step nearer to a later view of the same game, or null when there is no step left.
 * @param {Position} position
 * @param {SeatView} view
 */
export function stepTowards(position, view) {
  const step = due(position);
  if (step === "gather") return gather(position);
  if (step !== "draw") {
    const move = view.moves[position.moves.length];
    return move ? play(position, move) : null;
  }
  // The view's new card is the one drawn now, unless the seat has moved again since.
  const laterMovers = follow(view.rules, view.briscola, view.moves).movers.slice(position.moves.length);
  const known = drawerOf(position) === view.seat && !laterMovers.includes(view.seat);
  const held = handOf(position, view.seat);
  const fresh = view.hand.filter((card) => !held.includes(card) && !position.taken.includes(card));
  return seenFrom(draw(position, known ? fresh[0] : HIDDEN), view.seat);
}
