/** The last three tricks, solved exactly. With the deck gone, the cards not yet seen are the other hand. */

import { DECK, pointsOf, sorted, suitOf } from "./cards.js";
import { answerWins } from "./rules.js";

/** @import { Card, Suit } from "./cards.js" */
/** @import { View } from "./rules.js" */

/** @param {Card[]} cards */
const total = (cards) => cards.reduce((sum, card) => sum + pointsOf(card), 0);

/**
 * The mover's best card, and the points that it takes from here on. Ties go to the first card of the hand.
 * @param {Card[]} hand
 * @param {Card[]} other
 * @param {Card | null} lead The card to answer, if any.
 * @param {Suit} trump
 * @returns {{ card: Card, points: number }}
 */
function best(hand, other, lead, trump) {
  if (hand.length === 0) return { card: "", points: 0 };
  const options = hand.map((card) => {
    const rest = hand.filter((held) => held !== card);
    if (lead === null) return { card, points: total([...hand, ...other]) - best(other, rest, card, trump).points };
    if (answerWins(lead, card, trump)) {
      return { card, points: total([lead, card]) + best(rest, other, null, trump).points };
    }
    return { card, points: total([...rest, ...other]) - best(other, rest, null, trump).points };
  });
  return options.reduce((kept, option) => (option.points > kept.points ? option : kept));
}

/**
 * The card that takes the most of the points still in play, and those points. Ties go to the lowest card id.
 * @param {View} view A view from after the last draw.
 */
export function solveEndgame({ hand, briscola, moves }) {
  const other = DECK.filter((card) => !hand.includes(card) && !moves.includes(card));
  const lead = moves.length % 2 === 1 ? moves[moves.length - 1] : null;
  return best(sorted(hand), other, lead, suitOf(briscola));
}
