/**
 * What lies on the table, in terms that hold for any game of tricks with any number of seats. The table draws this, and
 * asks no rules. A game other than the four of `rules.js` makes its own.
 */

import { suitOf } from "./cards.js";
import * as rules from "./rules.js";

/** @import { Card, Suit } from "./cards.js" */
/** @import { Move, Position, Trick } from "./rules.js" */

/**
 * @typedef {object} Holding What one seat has.
 * @property {(Card | null)[]} hand Its places, from the left: a card, HIDDEN for one face down, or null for a gap.
 * @property {"ours" | "theirs" | null} side As seen from the bottom seat; null while that isn't known.
 * @property {number} points Its side's, or its own if the points go by seat.
 */
/**
 * @typedef {object} Tableau
 * @property {Holding[]} seats In order of play.
 * @property {"sides" | "seats"} scoring Whether two sides have a plate each, or every seat shows its own points.
 * @property {Move[]} moves All so far.
 * @property {number | null} mover Null while cards are drawn or gathered, and at the end.
 * @property {Move[]} legal The mover's, as far as they are known.
 * @property {Trick | null} trick The cards in the middle, if there are any, judged as they stand.
 * @property {Trick[]} tricks Those gathered so far.
 * @property {boolean} dealt Whether the deal is over.
 * @property {Suit | null} trump
 * @property {{ count: number, faceUp: Card | null } | null} deck Null in a game with no draw.
 */

/**
 * @param {Position} position
 * @param {number} bottom The seat that it is seen from.
 * @returns {Tableau}
 */
export function tableauOf(position, bottom) {
  const { hands, moves, table, tricks, briscola, faceUp, drawn } = position;
  const dealt = rules.isDealt(position);
  const turnedUp = dealt && briscola !== rules.HIDDEN;
  return {
    seats: hands.map((hand, seat) => ({
      hand,
      side: rules.sameSide(seat, bottom) ? "ours" : "theirs",
      points: rules.scoreOf(position, seat),
    })),
    scoring: "sides",
    moves,
    mover: rules.due(position) === "play" ? rules.moverOf(position) : null,
    legal: rules.legalMoves(position),
    trick: table.length > 0 ? rules.judge(position) : null,
    tricks,
    dealt,
    trump: turnedUp ? suitOf(briscola) : null,
    deck: { count: rules.CARDS - drawn, faceUp: turnedUp && !rules.isDeckEmpty(position) ? faceUp : null },
  };
}

/**
 * Who played each card of a trick.
 * @param {Tableau} tableau
 * @param {Trick} trick
 */
export const playsOf = ({ seats }, { leader, cards }) =>
  cards.map((card, order) => ({ card, seat: (leader + order) % seats.length }));

/**
 * The trick in the middle, once every seat has played to it.
 * @param {Tableau} tableau
 */
export const fullTrickOf = ({ trick, seats }) => (trick?.cards.length === seats.length ? trick : undefined);

/**
 * The latest trick to be finished, even if it still lies on the table.
 * @param {Tableau} tableau
 */
export const lastTrickOf = (tableau) => fullTrickOf(tableau) ?? tableau.tricks.at(-1);

/**
 * The cards of a seat that lie face up.
 * @param {Tableau} tableau
 * @param {number} seat
 */
export const shownCardsOf = ({ seats }, seat) =>
  seats[seat].hand.filter((card) => card !== null).filter((card) => card !== rules.HIDDEN);
