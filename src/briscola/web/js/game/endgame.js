/** The last three tricks of two seats, solved exactly. With the deck gone, the cards not yet seen are the other hand. */

import { DECK, pointsOf, sorted, suitOf } from "./cards.js";
import { beats, isExchange, outcomeOf } from "./rules.js";

/** @import { Card, Suit } from "./cards.js" */
/** @import { View } from "./rules.js" */

/** @typedef {{ points: number, lead: Card | null, ourMove: boolean }} Table Our points, and the trick in play. */
/** @typedef {{ sure: number, hope: number }} Prospect Our sure points, and our twelfths of a win against random play. */

const HOPE = { win: 12, draw: 6, loss: 0 };

/**
 * @param {Table} table
 * @param {Card} card
 * @param {Suit} trump
 * @returns {Table}
 */
function after({ points, lead, ourMove }, card, trump) {
  if (lead === null) return { points, lead: card, ourMove: !ourMove };
  const won = beats(lead, card, trump) === ourMove;
  return { points: points + (won ? pointsOf(lead) + pointsOf(card) : 0), lead: null, ourMove: won };
}

/**
 * How we stand, and our card if the move is ours. Full ties go to the first card of the hand.
 * @param {Card[]} ours
 * @param {Card[]} theirs
 * @param {Table} table
 * @param {Suit} trump
 * @returns {Prospect & { card?: Card }}
 */
function prospect(ours, theirs, table, trump) {
  const hand = table.ourMove ? ours : theirs;
  if (hand.length === 0) return { sure: table.points, hope: HOPE[outcomeOf(table.points)] };
  const options = hand.map((card) => {
    const [ourRest, theirRest] = [ours, theirs].map((cards) => cards.filter((held) => held !== card));
    return { ...prospect(ourRest, theirRest, after(table, card, trump), trump), card };
  });
  if (table.ourMove) return options.sort((a, b) => b.sure - a.sure || b.hope - a.hope)[0];
  return {
    sure: Math.min(...options.map(({ sure }) => sure)),
    hope: options.reduce((sum, { hope }) => sum + hope, 0) / options.length,
  };
}

/**
 * The card that takes the most of the points still in play, and those points. Among equals, it is the one that
 * leaves the other seat most room to lose the game by a slip, and then the lowest card id.
 * @param {View} view A view from after the last draw.
 */
export function solveEndgame({ hand, briscola, moves }) {
  const other = DECK.filter((card) => !hand.includes(card) && !moves.includes(card));
  const trump = suitOf(briscola);
  const played = moves.filter((move) => !isExchange(move));
  const [asLeader, asFollower] = [true, false].map((ourMove) =>
    played.reduce(
      (table, card) => after(table, card, trump),
      /** @type {Table} */ ({ points: 0, lead: null, ourMove }),
    ),
  );
  const table = asLeader.ourMove ? asLeader : asFollower;
  const { card = "", sure } = prospect(sorted(hand), other, table, trump);
  return { card, points: sure - table.points };
}
