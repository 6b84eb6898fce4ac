/** Checks on a game that comes from outside, in a file or a link. */

import { CARDS, canPlay, cardOf, isExchange, play, replay, settle } from "./rules.js";

/** @import { Level } from "../state/settings.js" */
/** @import { Card } from "./cards.js" */
/** @import { Move, Rules } from "./rules.js" */

/**
 * @typedef {object} SavedGame
 * @property {Rules} rules
 * @property {Card[]} deal
 * @property {Move[]} moves
 * @property {number} seat The player's.
 * @property {Level} [level] The opponents', where that is known.
 * @property {boolean} [friends] Whether it was played at a friends' table, and not against BriscolAI.
 * @property {string[]} [players] Their names, by seat. One may be empty.
 * @property {number[]} [stand_in] The places in `moves` of those that BriscolAI made for someone who was away.
 */
/**
 * @typedef {"too_large" | "empty" | "cut_off" | "not_record" | "newer" | "rules" | "spelling" | "deal_size" | "twice"
 *   | "too_many_moves" | "not_in_hand" | "exchange" | "illegal" | "seat" | "unreadable" | "link_damaged"
 *   | "link_newer"} Cause
 */

/** Input that isn't a game. The page puts the cause into the player's language. */
export class InputError extends Error {
  /**
   * @param {Cause} code
   * @param {{ card?: Card, text?: string, count?: number, trick?: number }} values
   */
  constructor(code, values = {}) {
    super(code);
    this.code = code;
    this.values = values;
  }
}

/**
 * @param {unknown} seat
 * @param {number} seats
 */
export function checkedSeat(seat, seats) {
  if (typeof seat === "number" && Number.isInteger(seat) && seat >= 0 && seat < seats) return seat;
  throw new InputError("seat", { count: seats - 1 });
}

/** @param {Card[]} deal */
export function checkDeal(deal) {
  if (deal.length !== CARDS) throw new InputError("deal_size", { count: deal.length });
  const twice = deal.find((card, index) => deal.indexOf(card) !== index);
  if (twice) throw new InputError("twice", { card: twice });
}

/**
 * Returns the game if it could have been played, and throws the cause if not.
 * @param {SavedGame} game
 */
export function checked(game) {
  const { rules, deal, moves } = game;
  checkDeal(deal);
  const count = moves.filter((move) => !isExchange(move)).length;
  if (count > CARDS) throw new InputError("too_many_moves", { count });
  let position = replay(deal, [], rules);
  for (const move of moves) {
    const place = { card: cardOf(move), trick: position.tricks.length + 1 };
    if (!canPlay(position, move)) throw new InputError(isExchange(move) ? "exchange" : "not_in_hand", place);
    position = settle(play(position, move), deal);
  }
  return game;
}
