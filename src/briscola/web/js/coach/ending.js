/** The last three tricks of two seats, where counting shows both hands, played out in words. */

import { solveEndgame } from "../game/endgame.js";
import { due, HIDDEN, isDeckEmpty, play, scoreOf, seatsOf, settle, viewOf } from "../game/rules.js";
import { t } from "../lang/coach/index.js";
import { capitalised, cardName, theCard } from "../lang/index.js";
import { stillOut } from "./tracker.js";

/** @import { Move, Position } from "../game/rules.js" */

/** @param {Position} position */
export const isExact = (position) => seatsOf(position) === 2 && isDeckEmpty(position);

/**
 * @param {Position} position An exact one.
 * @returns {Position}
 */
export function withBothHands(position) {
  const counted = stillOut(position);
  const hands = position.hands.map((hand) => hand.map((card) => (card === HIDDEN ? (counted.pop() ?? card) : card)));
  return { ...position, hands };
}

/**
 * How the game ends after a card, if both play their best from there.
 * @param {Position} position With both hands.
 * @param {number} seat
 * @param {Move} card
 */
export function lineWords(position, seat, card) {
  let end = settle(play(position, card));
  while (due(end) !== "end") end = settle(play(end, solveEndgame(viewOf(end)).card));
  const tricks = end.tricks.slice(position.tricks.length).map(({ cards, winner, points }) => {
    const values = { first: cardName(cards[0]), second: cardName(cards[1]), points };
    return capitalised(t(winner === seat ? "ending.ours" : "ending.theirs", values));
  });
  return [t("ending.line", { card: theCard(card), points: scoreOf(end, seat) }), ...tricks].join(" ");
}
